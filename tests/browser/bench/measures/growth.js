import { PAGE } from "../../support/pages.js";
import { fractions, harmlessPoint, split } from "../../support/points.js";
import { exposeMemory, plant } from "../probes.js";

export const title = "Memory gained over 200 games against level 4";
export const unit = "KB";
/** Under 2% of what the page and its worker hold. */
export const budget = 1000;

/** Until the browser has compiled and cached what it is going to. */
const WARM_UP = 20;
const GAMES = 200;

/** @typedef {import("@playwright/test").Page} Page */

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await plant(page, exposeMemory);
  await page.addInitScript(hurry);
  await page.goto(`${PAGE.href}#white=level4`);
  await lose(page, WARM_UP);
  const before = await bytesHeld(page);
  await lose(page, GAMES);
  const after = await bytesHeld(page);
  await page.close();
  return [(after - before) / 1000];
}

/**
 * @param {Page} page
 * @param {number} games
 */
async function lose(page, games) {
  await page.locator("#board").waitFor();
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("There is no board.");
  for (let game = 0; game < games; game++) {
    for (let count = 0; ; count += 2) {
      const [moves, result] = await page.evaluate(boardAt, count);
      if (result) break;
      const { across, down } = fractions(harmlessPoint(split(moves)));
      await page.mouse.click(box.x + across * box.width, box.y + down * box.height);
    }
    await page.locator("#again").dispatchEvent("click");
  }
}

/**
 * The moves and the result, once there are so many moves. A locator would itself hold memory.
 * @param {number} count
 */
async function boardAt(count) {
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  while ((board.dataset.moves?.match(/\d+/g)?.length ?? 0) !== count) {
    await new Promise(requestAnimationFrame);
  }
  return [board.dataset.moves ?? "", board.dataset.result ?? ""];
}

/**
 * The page's script heap and DOM after a collection, and both wasm memories.
 * @param {Page} page
 */
async function bytesHeld(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  const size = "wasmMemory.buffer.byteLength";
  const wasm = [await page.evaluate(size), await page.workers()[0]?.evaluate(size)];
  return usedSize + embedderHeapUsedSize + Number(wasm[0]) + Number(wasm[1]);
}

/** Runs the page's clock ten times as fast, to skip the computer's pauses. */
function hurry() {
  const SPEED = 10;
  const [start, now, later] = [Date.now(), Date.now, window.setTimeout];
  Date.now = () => start + (now() - start) * SPEED;
  const steady = performance.now.bind(performance);
  performance.now = () => steady() * SPEED;
  Reflect.set(window, "setTimeout", (/** @type {TimerHandler} */ run, ms = 0) =>
    later(run, ms / SPEED),
  );
}
