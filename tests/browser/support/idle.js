import { expect } from "@playwright/test";

/** Returns a function that waits until the page has no animation, frame or timer left to run. */
export async function watchIdleness(page) {
  await page.addInitScript(() => {
    // The time played is shown in minutes, so one timer may wait for the next.
    const LONG_MS = 20_000;
    window.pending = new Set();
    for (const [start, cancel] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [realStart, realCancel] = [window[start], window[cancel]];
      window[start] = (run, ms = 0) => {
        const id = realStart((...args) => {
          if (start !== "setInterval") window.pending.delete(`${start} ${id}`);
          run(...args);
        }, ms);
        if (ms < LONG_MS) window.pending.add(`${start} ${id}`);
        return id;
      };
      window[cancel] = (id) => {
        window.pending.delete(`${start} ${id}`);
        realCancel(id);
      };
    }
  });
  const running = () => [
    ...window.pending,
    ...document.getAnimations().map((it) => it.animationName ?? it.transitionProperty),
  ];
  return () => expect.poll(() => page.evaluate(running), { intervals: [100] }).toEqual([]);
}
