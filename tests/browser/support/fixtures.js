// The `test` that every spec uses. Whatever else a test is about, it fails on a console error,
// an uncaught exception or a network request.

import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { logWorkerErrors, Watch } from "./watch.js";

export { expect };

export const test = base.extend({
  watch: [
    async ({ context }, use) => {
      const watch = new Watch(context);
      await context.addInitScript(logWorkerErrors);
      await use(watch);
      expect(watch.surprises(), "errors and requests").toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new Game(page)),
  /** Opens another tab of the same browser. */
  newTab: ({ context }, use) => use(async () => new Game(await context.newPage())),
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
