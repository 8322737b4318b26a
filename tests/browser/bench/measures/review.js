import { PAGE } from "../../support/pages.js";

export const title = "Reviewing a game of 40 moves";
export const unit = "ms";
export const budget = 10_000;
export const everySample = true;

/** Games between levels 3 and 4 that White won with move 40. */
const GAMES = [
  "moves=e13e12a10h9f11g9f9f8h10i9g8e10f12g11f14f13d11e8c11e11e9d12f10j10g7k11l12k10k9l10m10j11j12i12h13i11h11i10i8i13",
  "moves=j15k11k13m10m11l13l12n10k10h10i15j14l15k15h12k6i12l7f12g12l9m8n9j5i4m9k7m6m7j6l6j4j3k8j9j8j7l8n8i8",
  "rule=standard&moves=k8i9k13l10j8j10h8i8i10k10j9h11i7k5g9f10g5h6j7m6h5n10m10l9l7k7i5j5l8m8j11m5m7n7o6l5n5k4j3o8",
  "rule=standard&moves=i9g14e15e13h12k9l9e11e12i12h13e10h11h10f10e9f11e7e8f8g9d10c11f12g13g11d14h6g7i7j8c9b8d9b9d8b10d7d6d11",
  "rule=renju&moves=h10j9g8f7c8g9i9f10g11j8e11j7j6h11f9i10k8e10d10f12e8j11j10l13k12i12g12k10l9l11i8k11i11n11m11m12n13k14j15o10",
  "rule=renju&moves=l9g12f14m10i6k10l10h11l8l11j9k12j13j11k11e14f13h9i10h12h10f12e12g11i13m9g10n9o8f10i12e9d8i9l13f9g9f11i11f8",
];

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

/** @returns {Promise<number>} From the click on Review to the end of the frame with the verdict. */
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
