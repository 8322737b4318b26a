import { nativeBench, wasmBench } from "../../support/engine.js";
import { PAGE } from "../../support/pages.js";

export const title = "The engine in a worker, against native";
export const unit = "%";
export const budget = 60;
export const atLeast = true;

const ROUNDS = 7;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage();
  await page.goto(PAGE.href);
  const runWasm = await wasmBench(page);
  // The browser optimises a function only once it has run for a while.
  await runWasm();
  const shares = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [native, wasm] = [await nativeBench(), await runWasm()];
    if (wasm.signature !== native.signature) throw new Error("The two did different work.");
    shares.push((100 * wasm.nodesPerSecond) / native.nodesPerSecond);
  }
  await page.close();
  return shares;
}
