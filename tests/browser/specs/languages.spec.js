// The tour in access.spec.js checks every screen and dialog in the same way.

import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { textFaults, usePhoneFont } from "../support/texts.js";

test.use(SMALL_PHONE);

test("every lesson and opponent fits, in any language", async ({ game, page }) => {
  test.slow();
  await usePhoneFont(page);
  await game.open();
  const widths = await page.evaluate(() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const width = (font, text) => ((pen.font = `100px ${font}`), pen.measureText(text).width);
    return [width("Roboto, monospace", "i") < 30, Math.round(width("'Noto Sans CJK JP'", "棋"))];
  });
  expect(widths, "the fonts Roboto and Noto Sans CJK are installed").toEqual([true, 100]);
  const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const found = [];
  for (const address of [
    ...numbers(36).map((it) => `lesson/${it}`),
    ...numbers(8).flatMap((it) => [
      `white=level${it}`,
      `moves=h8a1i8a2j8a3k8a4l8&white=level${it}`,
    ]),
    "opening=soosyrv8,stay&rule=renju&moves=h8h9i9g7",
  ]) {
    await page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((it) => addEventListener("hashchange", it, { once: true }));
    }, address);
    found.push(...(await textFaults(page)).map((it) => `${address}, ${it}`));
  }
  expect(found).toEqual([]);
});
