import { coordinates, scatteredGame } from "../../support/points.js";

export const title = "A pointer move, after a chooser of 500 games was dismissed";
export const unit = "ms";
export const budget = 1;
export const comparable = true;

const GAMES = 500;
const SWEEPS = 15;
/** The page's clock is too coarse to time a single move. */
const MOVES_A_SWEEP = 14;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${address}#moves=h8i9&black=human&white=human`);
  await page.waitForSelector("body[data-state=ready]");
  const buffer = Buffer.from(Array.from({ length: GAMES }, (_, index) => sgf(index)).join(""));
  await page.locator("#file-picker").setInputFiles({ name: "games.sgf", mimeType: "", buffer });
  const chooser = page.locator("#choose-game");
  await chooser
    .getByRole("button", { name: `${GAMES}` })
    .first()
    .waitFor();
  await page.keyboard.press("Escape");
  await chooser.waitFor({ state: "hidden" });

  const board = page.locator("#board");
  const box = await board.boundingBox();
  if (!box) throw new Error("There is no board.");
  const times = await board.evaluateHandle(timeMoves);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let move = 1; move <= MOVES_A_SWEEP; move++) {
      await page.mouse.move(box.x + (move * box.width) / 16, box.y + box.height / 4);
    }
    const taken = await times.evaluate((times) => times.splice(0));
    if (taken.length !== MOVES_A_SWEEP) throw new Error(`The board saw ${taken.length} moves.`);
    yield taken.reduce((sum, ms) => sum + ms) / taken.length;
  }
  await page.close();
}

/** @param {number} index */
function sgf(index) {
  const nodes = scatteredGame(index).map((point, move) => {
    const { x, y } = coordinates(point);
    return `;${"BW"[move % 2]}[${String.fromCharCode(97 + x, 97 + y)}]`;
  });
  return `(;GM[4]SZ[15]GN[Game ${index}]${nodes.join("")})`;
}

/**
 * Times each move over the board, from before the page's first listener to after its last.
 * @param {Element} board
 */
function timeMoves(board) {
  /** @type {number[]} */
  const times = [];
  let start = NaN;
  addEventListener("pointermove", () => (start = performance.now()), { capture: true });
  addEventListener("pointermove", ({ target }) => {
    if (target === board) times.push(performance.now() - start);
  });
  return times;
}
