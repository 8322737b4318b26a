import { expect, test } from "../support/fixtures.js";
import { expectStored, records } from "../support/store.js";

test("the game, its players, redo and the settings survive a reload", async ({ game, page }) => {
  await game.open();
  await game.twoPlayers({ names: ["Ann", "Bo"], rule: "Renju", size: 13 });
  await game.setSwitch("Move numbers", true);
  await game.play("g7h8a1");
  await game.press("Undo");
  await expectStored(page, "g7 h8");
  expect(JSON.parse((await records(page))[0].value).version).toBe(2);

  await game.reload();
  await expect(game.status).toHaveText("Ann to move");
  await expect(page.locator("#mode")).toContainText("Renju");
  await game.expectSize(13);
  await game.press("Redo");
  await game.expectMoves("g7h8a1");
  await game.openSettings();
  await expect(page.getByRole("switch", { name: "Move numbers" })).toBeChecked();
});

test("a closed tab's game comes back, and the computer makes its move", async ({
  game,
  newTab,
}) => {
  await game.open();
  await game.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await game.click("h8");
  await expectStored(game.page, "h8");
  await game.page.close();
  const next = await newTab();
  await next.open();
  await next.expectMoves(/^h8[a-o]\d+$/);
});

test("two tabs with their own games each reload their own", async ({ game, newTab }) => {
  await game.open("moves=h8");
  await expectStored(game.page, "h8");
  const other = await newTab();
  await other.open("moves=c3");
  await game.click("i9");
  await other.click("d4");
  await expectStored(game.page, "h8 i9", "c3 d4");
  await game.reload();
  await other.reload();
  await game.expectMoves("h8i9");
  await other.expectMoves("c3d4");
});

test("two tabs that play on in one game keep both lines", async ({ game, newTab }) => {
  await game.open("moves=h8");
  await expectStored(game.page, "h8");
  const other = await newTab();
  await other.open();
  await other.click("a1");
  await expectStored(game.page, "h8 a1");
  await game.click("o15");
  await expect(game.notice).toContainText("Another tab changed this game");
  await expectStored(game.page, "h8 a1", "h8 o15");
  await game.reload();
  await game.expectMoves("h8o15");
});
