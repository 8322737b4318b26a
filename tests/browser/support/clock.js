/**
 * Stops the page's `Date.now()` and returns a function that moves it on. Timers still run,
 * so no test depends on how long anything really takes.
 */
export async function stopClock(page) {
  // Ahead of the worker's clock, which runs on, so that the worker never sees its time run out.
  let now = Date.now() + 24 * 60 * 60 * 1000;
  await page.clock.setFixedTime(now);
  return async (ms) => {
    await page.clock.setFixedTime((now += ms));
    // Any event makes the page look at the clock; this one changes nothing else.
    await page.evaluate(() => window.dispatchEvent(new Event("languagechange")));
  };
}
