import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";
import { pick } from "../support/transfer.js";
import { auditAccessibility } from "../support/watch.js";

const SCREENS = ["Gomoku", "My games", "Replay", "Set up a position"];

async function visitAll(game) {
  await game.open("moves=h8i9");
  await expectStored(game.page, "h8 i9");
  await game.menu("My games");
  await game.games.locator(".open").click();
  await game.press("Edit");
}

test("Back, Forward and a reload find every screen", async ({ game, page }) => {
  await visitAll(game);
  for (const title of SCREENS.toReversed().slice(1)) {
    await page.goBack();
    await expect(game.title).toHaveText(title);
  }
  await game.expectMoves("h8i9");
  for (const title of SCREENS.slice(1)) {
    await page.goForward();
    await game.reload();
    await expect(game.title).toHaveText(title);
  }
  await expectStored(page, "h8 i9");
});

test("the page's Back retraces the steps after Forward and a reload", async ({ game, page }) => {
  await visitAll(game);
  await page.goBack();
  await page.goForward();
  await game.reload();
  for (const title of SCREENS.toReversed().slice(1)) {
    await game.press("Back");
    await expect(game.title).toHaveText(title);
  }
});

test("the address of a missing game says so, and Back stays in the page", async ({ game }) => {
  await game.open("replay/none");
  await expect(game.notice).toContainText("not stored in this browser");
  await game.press("Back");
  await game.playTurn("h8");
});

for (const [name, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark desktop, in Chinese": { colorScheme: "dark", locale: "zh-CN" },
  "a light phone, in Chinese": { ...SMALL_PHONE, colorScheme: "light", locale: "zh-CN" },
  "a dark phone": { ...SMALL_PHONE, colorScheme: "dark" },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("every screen and its dialogs fit and pass axe-core", async ({ game, page }) => {
      const press = (command) => page.locator(`[data-command="${command}"]:visible`).click();
      const check = async (selector) => {
        await expect(page.locator(selector)).toBeVisible();
        await auditAccessibility(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width, selector).toBeLessThanOrEqual(options.viewport?.width ?? 1366);
      };
      await game.open("moves=h8a1i8a2j8a3k8a4l8&white=level2");
      await game.open("moves=h8");
      const names = `PB[${"W".repeat(40)}]PW[${"棋".repeat(40)}]`;
      await pick(page, `(;${names};B[hh]C[Hm](;W[aa])(;W[bb];B[cc])(;W[dd]))(;B[aa])`);
      await check("#choose-game");
      await press("choose:0");
      await press("step:-1");
      await check("#branches");
      await press("branch:1");
      await press("share");
      await check("#share");
      await page.keyboard.press("Escape");
      await check("#promote");
      await press("edit-position");
      await check("#editor");
      await expect(game.board).toBeInViewport({ ratio: 0.99 });
      await press("menu");
      await press("go:games");
      await page.locator("#results summary").click();
      await check("#result-rows");
      await press("import");
      await check("#import");
    });
  });
}
