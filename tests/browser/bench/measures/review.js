import { PAGE } from "../../support/pages.js";

export const title = "Reviewing a game of 40 moves";
export const unit = "ms";
export const budget = 10_000;
export const everySample = true;

/** Each is 40 moves long. */
const GAMES = [];

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const times = [];
  for (const game of GAMES) {
    // A new page each time, so that the review pays for starting the worker.
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(`${PAGE.href}#${game}`);
    await page.locator("#why").waitFor();
    times.push(await page.evaluate(timeReview));
    await page.close();
  }
  return times;
}

/** @returns {Promise<number>} From the click on Why? to the end of the frame with the verdict. */
function timeReview() {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The review did not end.")), 60_000);
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#review:not([hidden]) #stop-review[hidden]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { subtree: true, attributeFilter: ["hidden"] });
    /** @type {HTMLElement} */ (document.querySelector("#why")).click();
  });
}
