// The `test` that every spec uses. Whatever else a test is about, it fails on a console error,
// an uncaught exception or a network request.

import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { Profile } from "./profile.js";
import { logWorkerErrors, Watch } from "./watch.js";

export { expect };

export const test = base.extend({
  /** Those that earlier tests have left clean, by their options. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  profiles: [({}, use) => use(new Map()), { scope: "worker" }],
  profile: async (
    { browser, profiles, locale, hasTouch, isMobile, deviceScaleFactor, permissions, timezoneId },
    use,
  ) => {
    const options = { locale, hasTouch, isMobile, deviceScaleFactor, permissions, timezoneId };
    const key = JSON.stringify(options);
    let profile = profiles.get(key);
    profiles.delete(key);
    if (!profile) {
      profile = new Profile(await browser.newContext(options));
      await profile.context.addInitScript(logWorkerErrors);
    }
    await use(profile);
    const isCommon = !deviceScaleFactor && !permissions;
    if (isCommon && (await profile.wipe())) profiles.set(key, profile);
    else await profile.context.close();
  },
  context: ({ profile }, use) => use(profile.context),
  /** Gives a tab the options that a profile leaves open. */
  dress: ({ viewport, colorScheme, reducedMotion }, use) =>
    use(async (page) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion });
      return page;
    }),
  page: async ({ profile, dress }, use) => use(await dress(await profile.firstTab())),
  watch: [
    async ({ profile }, use) => {
      const watch = new Watch(profile.context);
      await use(watch);
      await watch.end(profile.tabs());
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new Game(page)),
  /** Opens another tab of the same browser. */
  newTab: ({ context, dress }, use) =>
    use(async () => new Game(await dress(await context.newPage()))),
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
