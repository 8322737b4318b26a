import { LOST_GAMES } from "../lost-games.js";

export const title = "Reviewing a game of 40 moves";
export const unit = "ms";
export const budget = 2000;
export const everySample = true;
export const comparable = true;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  for (const game of LOST_GAMES) {
    // A new page each time, so that the review pays for starting the worker.
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(`${address}#${game}`);
    await page.locator("#why").waitFor();
    const time = await page.evaluate(timeReview);
    await page.close();
    yield time;
  }
}

/** @returns {Promise<number>} From the click on Review to the end of the frame with the verdict. */
function timeReview() {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The review did not end.")), 60_000);
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#review[aria-busy=false]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
    /** @type {HTMLElement} */ (document.querySelector("#why")).click();
  });
}
