import { expect, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";

const SCREENS = ["Gomoku", "Games", "Replay", "Set up a position"];

async function visitAll(game) {
  await game.open("moves=h8i9");
  await expectStored(game.page, "h8 i9");
  await game.tab("games");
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
  for (const title of ["Replay", "Games"]) {
    await game.press("Back");
    await expect(game.title).toHaveText(title);
  }
  await page.goBack();
  await expect(game.title).toHaveText("Gomoku");
});

test("the address of a missing game says so, and leads to the list", async ({ game }) => {
  await game.open("replay/none");
  await expect(game.notice).toContainText("not stored in this browser");
  await expect(game.title).toHaveText("Games");
  await game.tab("play");
  await game.playTurn("h8");
});

test("Back closes a dialog and stays on its screen", async ({ game, page }) => {
  await game.open("moves=h8i9");
  await game.openSettings();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.expectMoves("h8i9");

  await game.tab("games");
  await game.press("Study board");
  await game.press("Edit");
  await game.press("Share");
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(game.title).toHaveText("Set up a position");
});

test("a dialog that was closed another way costs no extra Back", async ({ game, page }) => {
  await game.open("moves=h8i9");
  await game.tab("games");
  await game.press("Import");
  await game.press("Close");
  await game.reload();
  await page.goBack();
  await expect(game.title).toHaveText("Gomoku");
  await game.openLadder();
  await game.openSettings();
  await page.keyboard.press("Escape");
  await game.press("Back");
  await expect(game.title).toHaveText("Gomoku");
});

test("Back from a dialog keeps what was edited since an earlier one", async ({ game, page }) => {
  await game.open("edit/");
  await game.click("h8");
  await game.press("Share");
  await game.press("Close");
  await game.click("a1");
  await game.press("Share");
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.reload();
  await expect(page.locator("#card")).toContainText("2 black");
});
