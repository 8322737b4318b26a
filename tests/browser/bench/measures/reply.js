import { challenge, playTurn, QUIET_POINTS } from "../dragon.js";

export const title = "Level 8's reply, past its limit of 1 s";
export const unit = "ms";
export const budget = 100;
export const everySample = true;

const TURNS = 3;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const times = [];
  for (const rule of ["freestyle", "standard", "renju"]) {
    // A new page each time, so that the first move pays for starting the worker.
    const page = await browser.newPage();
    await challenge(page, { seconds: 1, rule });
    for (let turn = 0; turn < TURNS; turn++) times.push(await playTurn(page, QUIET_POINTS));
    await page.close();
  }
  return times.map((time) => time - 1000);
}
