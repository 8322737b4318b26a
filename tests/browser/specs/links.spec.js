import { expect, test } from "../support/fixtures.js";
import { seenAt } from "../support/colours.js";
import { expectStored } from "../support/store.js";

test("a link gives the moves, rule, size and players", async ({ game, page }) => {
  await game.open("moves=g7h8i9&rule=renju&size=13&black=human&white=level3");
  await game.expectMoves(/^g7h8i9[a-m]\d+$/);
  await expect(page.locator("#far-seat .who")).toHaveText("Cat Level 3 · Renju");
  await game.expectSize(13);
});

test("bare moves are a link, and a reload keeps what was played since", async ({ game, page }) => {
  await game.open("h8i9j10");
  await game.click("a1");
  await expectStored(page, "h8 i9 j10 a1");
  await game.reload();
  await game.expectMoves("h8i9j10a1");
});

test("a link can hold a start position and a pass", async ({ game }) => {
  await game.open("setup=h8i9/g7&turn=white&moves=pass");
  await game.expectMoves("pass");
  await expect(game.status).toHaveText("Black to move");
  expect([await seenAt(game, "i9"), await seenAt(game, "g7")]).toEqual(["black", "white"]);
});

for (const where of ["the same tab", "a new tab"]) {
  test(`a link opened in ${where} keeps the game in progress`, async ({ game, newTab }) => {
    await game.open("moves=h8i9");
    await expectStored(game.page, "h8 i9");
    const tab = where === "a new tab" ? await newTab() : game;
    await tab.open("moves=c3");
    await tab.expectMoves("c3");
    await tab.press("Resume");
    await tab.expectMoves("h8i9");
  });
}

test("a bad link says what is wrong and where, and changes nothing", async ({ game }) => {
  await game.open("moves=c3");
  for (const [link, words] of [
    ["moves=h8i9h8", "Move 3: h8 is already taken"],
    ["moves=h8p1", "Move 2: p1 is off the board"],
    ["moves=h8i9!", /Move 3: .* is not a point/],
    ["moves=h8a1i8a2j8a3k8a4l8a5", "Move 10: The game is over"],
    ["moves=f8a1g8a3h9a5h10a7h8&rule=renju", "Move 9: h8 is forbidden to Black: double three"],
    ["size=99", "“99” is not a possible value of size"],
    ["white=level99", "“level99” is not a possible value of white"],
    ["rule=<b>go</b>", "“<b>go</b>” is not a possible value of rule"],
    ["moves=%ff%", "Move 1:"],
  ]) {
    await game.open(link);
    await expect(game.notice).toContainText(words);
    await game.expectMoves("c3");
  }
});

test("a first visit by a bad link still gives a game", async ({ game }) => {
  await game.open("moves=h8h8");
  await expect(game.notice).toContainText("This link cannot be opened");
  await game.playTurn("h8");
});
