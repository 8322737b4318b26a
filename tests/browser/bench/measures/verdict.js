import { LOST_GAMES } from "../lost-games.js";

export const title = "From a loss to the sentence that says why";
export const unit = "ms";
export const budget = 1000;
export const everySample = true;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  for (const game of LOST_GAMES) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    // The computer makes the last move itself, so its worker is running, as after any game.
    const unfinished = game.replace(/[a-t]\d+$/, "");
    await page.addInitScript(timeVerdict);
    await page.goto(`${address}#${unfinished}&white=level4`);
    const time = await page.waitForFunction(() => Number(document.body.dataset.verdict));
    yield await time.jsonValue();
    await page.close();
  }
}

/** From the result to the end of the frame in which the move can be tried again. */
function timeVerdict() {
  let ended = 0;
  new MutationObserver((_, observer) => {
    if (!document.querySelector("#board[data-result=white]")) return;
    ended ||= performance.now();
    if (!document.querySelector("#main-action:enabled")) return;
    observer.disconnect();
    const note = () => (document.body.dataset.verdict = `${performance.now() - ended}`);
    requestAnimationFrame(() => setTimeout(note));
  }).observe(document, { subtree: true, attributeFilter: ["data-result", "disabled"] });
}
