/**
 * Stops the page's `Date.now()` and returns a function that moves it on. Timers still run,
 * so no test depends on how long anything really takes.
 */
export async function stopClock(page) {
  let now = Date.UTC(2030, 0, 1);
  await page.clock.setFixedTime(now);
  return async (ms) => {
    await page.clock.setFixedTime((now += ms));
    // Any event makes the page look at the clock; this one changes nothing else.
    await page.evaluate(() => window.dispatchEvent(new Event("languagechange")));
  };
}
