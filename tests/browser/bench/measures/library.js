import { scatteredGame } from "../../support/points.js";

export const title = "Opening Games with 5,000 games";
export const unit = "ms";
export const budget = 300;
export const comparable = true;

const GAMES = 5000;
const VISITS = 9;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(address);
  await page.waitForSelector("body[data-state=ready]");
  await page.evaluate(
    store,
    Array.from({ length: GAMES }, (_, index) => record(index)),
  );
  for (let visit = 0; visit < VISITS; visit++) {
    // A page that has read the games once shows them at once the next time.
    await page.goto(address);
    await page.waitForSelector("body[data-state=ready]");
    await page.waitForTimeout(500);
    yield await page.evaluate(timeOpening);
  }
  await page.close();
}

/**
 * A game of 40 scattered moves and a resignation, against one of the levels.
 * @param {number} index
 */
function record(index) {
  const time = Date.UTC(2025, 0) + index * 3_600_000;
  return JSON.stringify({
    version: 1,
    stamp: [index, 41],
    created: time,
    updated: time,
    start: "rule=renju&size=15",
    actions: `${scatteredGame(index).join(" ")} resign-black`,
    undone: "",
    result: "white",
    seats: ["human", `level${1 + (index % 8)}`].map((player) => {
      return { player, name: "", earlier_wins: 0, spent_ms: 60_000 };
    }),
    help: { undos: 0, hints: 0, head_start: false },
  });
}

/** @param {string[]} records */
async function store(records) {
  // The page makes it after its first frame.
  while ((await indexedDB.databases()).length === 0) await new Promise((it) => setTimeout(it, 20));
  const opening = indexedDB.open("gomoku.games");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(opening.result.objectStoreNames, "readwrite");
  // Without these, the page lists the games anew.
  if (transaction.objectStoreNames.contains("cards")) transaction.objectStore("cards").clear();
  records.forEach((record, index) => {
    transaction.objectStore("games").put(record, `${index}`.padStart(11, "0") + "-0000beef");
  });
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** From the address, which every build knows, to the end of the first frame with a full list. */
async function timeOpening() {
  const start = performance.now();
  location.hash = "games";
  const listed = "#game-list[aria-busy=false] + #show-more:not([hidden])";
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(listed));
  await new Promise((resolve) => setTimeout(resolve));
  if (document.querySelector("#game-list")?.textContent?.includes("Damaged")) {
    throw new Error("the measure's games are not legal");
  }
  return performance.now() - start;
}
