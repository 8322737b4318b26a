// What the specs of the coach share.

import { expect, PHONE, test } from "./fixtures.js";
import { auditAccessibility } from "./watch.js";

const POINT = /\b[a-t]\d+\b/;

/** Declares the tests once for a dark touch phone and once for a light desktop. */
export function onPhoneAndDesktop(declare) {
  const phone = { ...PHONE, colorScheme: "dark" };
  for (const [name, options] of Object.entries({ phone, desktop: {} })) {
    test.describe(`on a ${name}`, () => {
      test.use(options);
      declare();
    });
  }
}

/** The screen fits sideways and passes axe-core. */
export async function auditScreen(page) {
  await auditAccessibility(page);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Plays what the hints say until the exercise is solved. */
export async function solveByHints(game) {
  const words = game.page.locator("#practice-words");
  do {
    const before = await game.moves();
    await game.press("Hint");
    await expect(words).toHaveText(POINT);
    const [point] = POINT.exec(await words.textContent());
    await game.place(point);
    await game.expectMoves(new RegExp(`^${before.join("")}${point}`));
    await expect(game.status).toHaveText(/^Solved!| wins in | and win$/);
  } while ((await game.status.textContent()) !== "Solved!");
}
