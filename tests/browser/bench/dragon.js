// A game against level 8, for the measures that watch it think.

import { PAGE } from "../support/pages.js";
import { fractions, split } from "../support/points.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Starts a game as Black, with the worker not yet running.
 * @param {Page} page
 * @param {{seconds: number, rule: string}} game
 */
export async function challenge(page, { seconds, rule }) {
  await page.goto(`${PAGE.href}#opponents`);
  await page.locator('[data-command="pick:level8"]').click();
  await page.locator("#choose-terms").click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("[name=think]").selectOption(`${seconds}`);
  await dialog.locator("[name=rule]").selectOption(rule);
  await dialog.locator("button.primary").click();
  await page.locator("#challenge").click();
  await page.locator("#board").waitFor();
}

/**
 * Plays the first free point of `choices`, and returns the milliseconds from the click to the
 * end of the frame that shows the reply. Nothing polls the page meanwhile.
 * @param {Page} page
 * @param {string[]} choices
 * @returns {Promise<number>}
 */
export async function playTurn(page, choices) {
  const board = page.locator("#board");
  const taken = split((await board.getAttribute("data-moves")) ?? "");
  const point = choices.find((point) => !taken.includes(point));
  const box = await board.boundingBox();
  if (!point || !box) throw new Error("There is no point to click.");
  const turn = await board.evaluateHandle(timeTurn, taken.length + 2);
  const { across, down } = fractions(point);
  await page.mouse.click(box.x + across * box.width, box.y + down * box.height);
  return turn.evaluate(({ time }) => time);
}

/**
 * @param {Element} board
 * @param {number} moves How many there are once the reply is in.
 */
function timeTurn(board, moves) {
  const GIVE_UP_MS = 60_000;
  let clicked = NaN;
  board.addEventListener("pointerdown", (event) => (clicked = event.timeStamp), { once: true });
  /** @type {Promise<number>} */
  const time = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The computer did not reply.")), GIVE_UP_MS);
    new MutationObserver((_, observer) => {
      if (board.getAttribute("data-moves")?.match(/\d+/g)?.length !== moves) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
    }).observe(board, { attributeFilter: ["data-moves"] });
  });
  return { time };
}

/** Near the centre and sharing no line, so that neither side's early moves are forced. */
export const QUIET_POINTS = ["h8", "j9", "g10", "i6", "f7", "k12"];
