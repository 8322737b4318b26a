import { expect, test } from "../support/fixtures.js";
import { hasFoulMark } from "../support/colours.js";

const TWO_GROUPS = "c8a1d8a3e8a5g8a7h8a9";

const FOULS = [
  { reason: "double three", moves: "f8a1g8a3h9a5h10a7", at: "h8", causes: ["f8", "h10"] },
  { reason: "double four", moves: "e8a1f8a3g8a5h9a7h10a9h11a11", at: "h8", causes: ["e8", "h11"] },
  { reason: "overline", moves: TWO_GROUPS, at: "f8", causes: ["c8", "h8"] },
];

for (const { reason, moves, at, causes } of FOULS) {
  test(`a Renju ${reason} is marked, refused and explained`, async ({ game }) => {
    const marked = () => Promise.all(causes.map((point) => hasFoulMark(game, point)));
    await game.open(`moves=${moves}&rule=renju`);
    expect(await hasFoulMark(game, at)).toBe(true);
    expect(await marked()).toEqual([false, false]);
    await game.click(at);
    await expect(game.notice).toContainText(`${at} is forbidden to Black: ${reason}`);
    expect(await marked()).toEqual([true, true]);
    await game.expectMoves(moves);

    await game.play(`o15${at}`);
    await game.expectMoves(`${moves}o15${at}`);
  });
}

test("six in a row does not win under the standard rule", async ({ game }) => {
  await game.open(`moves=${TWO_GROUPS}&rule=standard`);
  await game.click("f8");
  await game.expectMoves(`${TWO_GROUPS}f8`);
  await game.expectResult("");
});

test("Renju does not leak into the next game, where six wins", async ({ game }) => {
  await game.open();
  await game.twoPlayers({ rule: "Renju" });
  await game.play(TWO_GROUPS);
  expect(await hasFoulMark(game, "f8")).toBe(true);
  await game.twoPlayers({ rule: "Freestyle" });
  await game.play(TWO_GROUPS);
  expect(await hasFoulMark(game, "f8")).toBe(false);
  await game.click("f8");
  await game.expectResult("black");
});

test("How to play explains the rule in use", async ({ game }) => {
  for (const [rule, words] of [
    ["freestyle", "Five or more"],
    ["standard", "Exactly five"],
    ["renju", "two open threes"],
  ]) {
    await game.open(`rule=${rule}`);
    await game.more("How to play");
    await expect(game.dialog).toContainText(words);
    await game.press("Close");
  }
});
