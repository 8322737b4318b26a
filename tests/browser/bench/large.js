// The two large stores that several measures share. Each is made, and measured, once.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { renLib } from "../support/library.js";
import { scatteredGame } from "../support/points.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

const GAMES = 50_000;
const PATIENCE = { timeout: 300_000 };

/** @type {ReturnType<typeof useLibrary> | undefined} */
let library;
/** @type {ReturnType<typeof useCollection> | undefined} */
let collection;

/** @type {typeof useLibrary} */
export const libraryFigures = (browser, address) => (library ??= useLibrary(browser, address));
/** @type {typeof useCollection} */
export const collectionFigures = (browser, address) =>
  (collection ??= useCollection(browser, address));

/**
 * Imports a library of 2,504,491 labelled moves, opens it again after a reload, and edits it.
 * @param {Browser} browser
 * @param {string} address
 */
async function useLibrary(browser, address) {
  const page = await openGames(browser, address);
  const before = await memory(browser);
  let most = 0;
  const watch = setInterval(async () => (most = Math.max(most, await memory(browser))), 100);
  const shown = () => page.locator("#line button").first().waitFor(PATIENCE);
  const opening = [await importing(page, renLib([15, 15, 15, 13, 14, 3]), shown)];
  await page.waitForTimeout(3000);
  clearInterval(watch);
  const start = Date.now();
  await page.reload();
  await shown();
  opening.push(Date.now() - start);

  // The first click of any visit starts the sound, which is no cost of the library.
  await page.locator("#title").click();
  await page.waitForTimeout(1000);
  const tasks = [];
  const steps = ["#step-on", "#step-on", "#branches :last-child", ".fold", "#step-on", "#to-last"];
  const edits = ["#promote", "#prune", "#undo-edit", "#redo-edit"];
  for (const button of [...steps, ...edits]) {
    tasks.push(await page.evaluate(longestTask, button));
  }
  await page.close();
  return { opening, megabytes: [(most - before) / 1e6], tasks };
}

/**
 * Imports the games as one file. Then, in fresh pages, opens Games, searches and explores.
 * @param {Browser} browser
 * @param {string} address
 */
async function useCollection(browser, address) {
  const page = await openGames(browser, address);
  const game = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const moves = ["h8", ...scatteredGame(index % 5000).filter((it) => it !== "h8")];
    const nodes = moves.map((at, turn) => {
      return `;${"BW"[turn % 2]}[${at[0]}${String.fromCharCode(112 - Number(at.slice(1)))}]`;
    });
    const head = `RU[Freestyle]PB[Player ${index}]PW[Rival ${index % 997}]GN[Cup ${index % 89}]`;
    return `(;${head}RE[${"BW"[index % 2]}+R]${nodes.join("")}C[Comment ${index}])`;
  };
  await importing(page, Array.from({ length: GAMES }, game).join("\n"), async () => {
    await page.locator("#choose-all").click(PATIENCE);
    await page.getByText(`Games added: ${GAMES}.`).first().waitFor(PATIENCE);
  });
  const [opening, answers] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let visit = 0; visit < 7; visit++) {
    await page.goto(address);
    await page.waitForSelector("body[data-state=ready]");
    await page.waitForTimeout(500);
    opening.push(await page.evaluate(time, ["#tab-games", "", "#shelves", `${GAMES}`]));
    answers.push(await page.evaluate(time, ["#search", "player 49999", "#shelves", "large 1"]));
    await page.evaluate(() => (location.hash = "study/h8"));
    await page.waitForSelector("#start-explorer");
    answers.push(await page.evaluate(time, ["#start-explorer", "", "#explorer", `${GAMES} games`]));
  }
  await page.close();
  return { opening, answers };
}

/**
 * @param {Browser} browser
 * @param {string} address
 */
async function openGames(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${address}#games`);
  await page.waitForSelector("#no-games");
  return page;
}

/**
 * The milliseconds from picking a file until `done` ends.
 * @param {Page} page
 * @param {string | Buffer} content
 * @param {() => Promise<unknown>} done
 */
async function importing(page, content, done) {
  const folder = await mkdtemp(join(tmpdir(), "gomoku-"));
  await writeFile(join(folder, "large"), content);
  const start = Date.now();
  await page.locator("#file-picker").setInputFiles(join(folder, "large"));
  await done();
  const took = Date.now() - start;
  await rm(folder, { recursive: true });
  return took;
}

/**
 * The resident bytes of the browser's pages, with their workers.
 * @param {Browser} browser
 */
async function memory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const ids = processInfo.filter((it) => it.type === "renderer").map((it) => it.id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return sizes.split("\n").reduce((sum, kilobytes) => sum + 1024 * Number(kilobytes), 0);
}

/**
 * Presses a button, and gives the longest that the main thread is then busy, the save included.
 * @param {string} selector
 */
async function longestTask(selector) {
  const button = /** @type {HTMLElement | null} */ (document.querySelector(selector));
  if (!button?.offsetWidth) throw new Error(`${selector} is not shown`);
  let [longest, last] = [0, performance.now()];
  button.click();
  for (const end = last + 700; last < end; last = performance.now()) {
    longest = Math.max(longest, performance.now() - last);
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

/**
 * From a press, or typing, to the end of the frame in which an element has some words.
 * @param {string[]} step
 */
async function time([selector, typed, watched, words]) {
  const control = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const start = performance.now();
  if (typed) {
    control.value = typed;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    control.click();
  }
  const text = () => document.querySelector(watched)?.textContent?.replace(/\s+/g, " ");
  do await new Promise(requestAnimationFrame);
  while (!text()?.includes(words));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
