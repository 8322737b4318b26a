import { expect, test } from "../support/fixtures.js";
import { hasAccent } from "../support/colours.js";

test("Tab reaches the board, whose cursor is shown and announced", async ({ game, page }) => {
  await game.open("moves=i8h8");
  for (const stop of [game.button("Opponents").first(), game.button("Settings")]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(game.board).toBeFocused();
  await expect(game.announcer).toHaveAttribute("aria-live", "polite");
  await expect(game.announcer).toHaveText("h8, White");
  await page.keyboard.press("ArrowRight");
  await expect(game.announcer).toHaveText("i8, Black");
  for (let step = 0; step < 10; step++) await page.keyboard.press("ArrowUp");
  await expect(game.announcer).toHaveText("i15, empty");
  expect(await hasAccent(game, "i15", 1.1)).toBe(true);
});

test("every move is announced, U undoes and R redoes", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("Enter");
  await expect(game.announcer).toHaveText("h8, empty");
  await page.keyboard.press("Enter");
  await game.expectMoveCount(2);
  const [, reply] = await game.moves();
  await expect(game.announcer).toHaveText(`White played ${reply}`);
  await expect(page.getByRole("status")).toHaveText("Your move");
  await page.keyboard.press("u");
  await game.expectMoves("");
  await page.keyboard.press("r");
  await game.expectMoves(`h8${reply}`);
});

test("a new game is set up without the mouse, and typing a name undoes nothing", async ({
  game,
  page,
}) => {
  await game.open("moves=h8");
  await expect(game.status).toHaveText("White to move");
  await page.keyboard.press("n");
  await game.button("Two players here").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await game.expectMoves("g8");
  await expect(game.announcer).toHaveText("Black played g8");
  await game.button("More").press("Enter");
  await game.button("Names and rules").press("Enter");
  await game.dialog.getByLabel("The other end").pressSequentially("Una");
  await page.keyboard.press("Enter");
  await expect(game.status).toHaveText("Una to move");
  await game.expectMoves("g8");
});
