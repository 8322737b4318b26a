import { challenge, playTurn, QUIET_POINTS } from "../dragon.js";
import { exposeMemory, plant } from "../probes.js";

export const title = "The worker's wasm memory after level 8 thinks twice at 10 s under Renju";
export const unit = "MB";
export const budget = 64;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage();
  await plant(page, exposeMemory);
  await challenge(page, { seconds: 10, rule: "renju" });
  await playTurn(page, QUIET_POINTS);
  await playTurn(page, QUIET_POINTS);
  const bytes = await page.workers()[0]?.evaluate("wasmMemory.buffer.byteLength");
  await page.close();
  return [Number(bytes) / 1e6];
}
