import { expect, SMALL_PHONE, test } from "../support/fixtures.js";

const BOARDS = ["Wood", "Paper", "Slate", "High contrast"];
const STONES = ["Glass", "Shell", "Flat", "High contrast"];

test.use({ ...SMALL_PHONE, deviceScaleFactor: 2 });

const pick = (game, group, name) =>
  game.dialog.getByRole("group", { name: group }).getByRole("radio", { name }).check();

async function picture(game, id) {
  await game.frames();
  return game.page.locator(id).evaluate((canvas) => canvas.toDataURL());
}

test("each skin shows at once in the preview and on the board, and is kept", async ({
  game,
  page,
}) => {
  await game.open("moves=h8i9");
  await game.openSettings();
  for (const [group, names] of Object.entries({ Board: BOARDS, Stones: STONES })) {
    const seen = new Set();
    for (const name of names) {
      await pick(game, group, name);
      await expect(page.locator("#preview")).toBeInViewport({ ratio: 1 });
      seen.add(await picture(game, "#preview")).add(await picture(game, "#board"));
    }
    expect(seen.size).toBe(2 * names.length);
  }
  const chosen = await picture(game, "#board");
  await game.reload();
  expect((await picture(game, "#board")) === chosen, "the same board after a reload").toBe(true);
});

test("high contrast keeps lines and both stones 7:1 from the board", async ({ game }) => {
  await game.open("moves=h8j10a1");
  await game.openSettings();
  for (const group of ["Board", "Stones"]) await pick(game, group, "High contrast");
  await game.press("Close");
  const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const [ground] = await game.pixels("c3", { width: 0.1, right: 0.5, down: 0.5 });
  // Off the lines, White's darkest pixel is its rim.
  const spots = { c3: {}, h8: { right: 0.2, down: 0.2 }, j10: { right: 0.29, down: 0.29 } };
  for (const [point, offset] of Object.entries(spots)) {
    const pixels = await game.pixels(point, { width: 0.2, ...offset });
    expect(light(ground) / Math.min(...pixels.map(light)), point).toBeGreaterThan(7);
  }
});
