export const title = "Opening to playable, CPU throttled 4x";
export const unit = "ms";
export const budget = 1000;
export const comparable = true;

const VISITS = 21;
/** A new window loads the browser's own interface, which would compete with the page. */
const WINDOW_SETTLES_MS = 1500;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  for (let visit = 0; visit < VISITS; visit++) {
    // A new page has a profile of its own: every visit is a first one.
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.waitForTimeout(WINDOW_SETTLES_MS);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(markPlayable);
    await page.goto(address);
    const time = await page.waitForFunction(
      () => performance.getEntriesByName("playable")[0]?.startTime,
      undefined,
      { polling: 250 },
    );
    const ms = Number(await time.jsonValue());
    await page.close();
    yield ms;
  }
}

/** Marks the end of the first frame in which the page is ready, so the board has been drawn. */
function markPlayable() {
  new MutationObserver((_, observer) => {
    if (document.body?.dataset.state !== "ready") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}
