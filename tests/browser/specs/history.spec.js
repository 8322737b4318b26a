import { expect, test } from "../support/fixtures.js";
import { stopClock } from "../support/clock.js";

test("undo and redo step through a hot-seat game, and a new move ends redo", async ({ game }) => {
  await game.openHotSeat();
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("h8i9j10");
  await game.press("Undo");
  await game.press("Undo");
  await game.expectMoves("h8");
  await game.press("Redo");
  await game.expectMoves("h8i9");
  await game.click("a1");
  await game.expectMoves("h8i9a1");
  await expect(game.button("Redo")).toBeHidden();
});

test("undone stones do not count towards a five", async ({ game }) => {
  await game.open("moves=h8a1i8a3j8a5k8");
  await game.press("Undo");
  await game.click("l8");
  await game.expectMoves("h8a1i8a3j8a5l8");
  await game.expectResult("");
});

test("undo against the computer returns to your turn", async ({ game }) => {
  await game.open("moves=h8i9g7f6&white=level3");
  await game.press("Undo");
  await game.expectMoves("h8i9");
  await expect(game.status).toHaveText("Your move");
  await game.press("Redo");
  await game.expectMoves("h8i9g7f6");
});

test("resigning ends the game, and undo takes it back", async ({ game }) => {
  await game.open("moves=h8i9&white=level3");
  await game.confirm("Resign");
  await game.expectResult("white");
  await expect(game.status).toHaveText("You resigned");
  await game.press("Undo");
  await game.expectResult("");
  await game.expectMoves("h8i9");
});

test("move count and time are shown, and time stops at the end", async ({ game, page }) => {
  const advance = await stopClock(page);
  await game.open("moves=h8a1i8a2j8a3k8a4");
  await expect(page.locator("#progress")).toHaveText("8 moves · <1 min");
  await advance(60_000);
  await expect(page.locator("#progress")).toHaveText("8 moves · 1 min");
  await game.click("l8");
  await advance(60_000);
  await expect(page.locator("#progress")).toHaveText("9 moves · 1 min");
});

test("a new game keeps the unfinished one, and says so", async ({ game }) => {
  await game.open("moves=h8i9");
  await game.newGame();
  await game.expectMoves("");
  await expect(game.notice).toContainText("Your unfinished game is kept");
  await game.reload();
  await game.tab("games");
  await game.games.filter({ hasText: "2 moves" }).getByRole("button", { name: "Continue" }).click();
  await game.expectMoves("h8i9");
});
