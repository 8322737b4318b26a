import { expect, test } from "../support/fixtures.js";

test("when you play White, the computer opens in the centre", async ({ game }) => {
  await game.open();
  await game.newGame({ colour: "White" });
  await game.expectMoves("h8");
  await expect(game.button("Undo")).toBeDisabled();
  await game.playTurn("i9");
});

test("a colour can be handed to the computer mid-game, and taken back", async ({ game }) => {
  await game.open("moves=h8i9g7f6j8k7");
  await game.seat("Black", "3 · Cat");
  await game.expectMoves(/^h8i9g7f6j8k7[a-o]\d+$/);
  await game.seat("Black", "Person");
  await game.play("a1o15");
  await game.expectMoves(/^h8i9g7f6j8k7[a-o]\d+a1o15$/);
});

test("two computers play, pause and continue", async ({ game }) => {
  await game.open();
  await game.seat("Black", "3 · Cat");
  await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(1);
  await game.press("Pause");
  await expect(game.status).toHaveText("Paused");
  const moves = await game.moves();
  await game.click("a1");
  expect(await game.moves()).toEqual(moves);
  await game.press("Continue");
  await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(moves.length);
});

test("two computers finish a game", async ({ game }) => {
  await game.open("moves=h8a1i8a15j8o1&black=level3&white=level3");
  await game.expectResult("black");
  await game.expectMoveCount(9);
});

test("friends keep a running score, which undo corrects", async ({ game, page }) => {
  const score = (name) => page.locator(".seat", { hasText: name }).locator(".score");
  await game.open();
  await game.twoPlayers({ names: ["Ann", "<b>Bo</b>"] });
  await expect(game.status).toHaveText("Ann to move");
  await game.play("h8a1i8a2j8a3k8a4l8");
  await expect(game.status).toHaveText("Ann wins");
  await expect(score("Ann")).toHaveText("1 win");

  await game.press("Play again");
  await expect(game.status).toHaveText("<b>Bo</b> to move");
  await game.confirm("Resign");
  await expect(score("Ann")).toHaveText("2 wins");
  await expect(score("Bo")).toHaveText("0 wins");
  await game.press("Undo");
  await expect(score("Ann")).toHaveText("1 win");
});
