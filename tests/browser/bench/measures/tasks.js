import { challenge, playTurn, QUIET_POINTS } from "../dragon.js";

export const title = "Longest main-thread task while level 8 thinks";
export const unit = "ms";
export const budget = 50;
export const everySample = true;

const TURNS = 3;

/** @typedef {{name: string, pid: number, tid: number, dur?: number}} TraceEvent */

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage();
  await challenge(page, { seconds: 3, rule: "renju" });
  const longest = [];
  for (let turn = 0; turn < TURNS; turn++) {
    // A trace has every task; the Long Tasks API has only those that are already too long.
    await browser.startTracing(page, {
      categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
    });
    await page.evaluate(() => void performance.mark("main thread"));
    await playTurn(page, QUIET_POINTS);
    longest.push(longestTask(JSON.parse(`${await browser.stopTracing()}`).traceEvents));
  }
  await page.close();
  return longest;
}

/** @param {TraceEvent[]} events */
function longestTask(events) {
  const main = events.find(({ name }) => name === "main thread");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error("The trace has no task on the page's main thread.");
  return Math.max(...tasks.map(({ dur = 0 }) => dur / 1000));
}
