/**
 * Stops the page's clocks and returns a function that moves them on. Timers still run,
 * so no test depends on how long anything really takes.
 */
export async function stopClock(page) {
  await page.addInitScript(
    // Ahead of the worker's clock, which runs on, so that the worker never sees its time run out.
    (start) => {
      const passed = () => Number(sessionStorage.getItem("test.passed"));
      Date.now = () => start + passed();
      performance.now = passed;
    },
    Date.now() + 24 * 60 * 60 * 1000,
  );
  return (ms) =>
    page.evaluate((ms) => {
      sessionStorage.setItem("test.passed", String(performance.now() + ms));
      // Any event makes the page look at the clock; this one changes nothing else.
      window.dispatchEvent(new Event("languagechange"));
    }, ms);
}
