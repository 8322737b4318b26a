import { expect, PHONE, test } from "../support/fixtures.js";
import { seenAt } from "../support/colours.js";
import { coordinates, drawnGame, harmlessPoint, split } from "../support/points.js";
import { recordMessages } from "../support/workers.js";

test.use({ reducedMotion: "no-preference" });

/** Each way to play gives a function that places a stone. */
const HANDS = {
  mouse: (game) => (point) => game.click(point),
  touch: (game) => async (point) => {
    await game.tap(point);
    await game.tap(point);
  },
  keyboard: ({ page }) => {
    let cursor;
    return async (point) => {
      // The first press only shows the cursor.
      if (!cursor) await page.keyboard.press("Enter");
      cursor ??= coordinates("h8");
      const target = coordinates(point);
      const steps = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
      const across = steps(target.x - cursor.x, "ArrowLeft", "ArrowRight");
      const up = steps(target.y - cursor.y, "ArrowDown", "ArrowUp");
      for (const key of [...across, ...up, "Enter"]) await page.keyboard.press(key);
      cursor = target;
    };
  },
};

for (const [hand, deviceScaleFactor] of Object.entries({ keyboard: 1, mouse: 1.5, touch: 3 })) {
  test.describe(`by ${hand} at DPR ${deviceScaleFactor}`, () => {
    test.use({ ...(hand === "touch" && PHONE), deviceScaleFactor });

    test("a first visit is a game against the computer, played to its end", async ({ game }) => {
      await game.open();
      const place = HANDS[hand](game);
      while (!(await game.result())) {
        const before = await game.moves();
        await expect(game.status).toHaveText(before.length ? "Your move" : /to place a stone$/);
        const point = harmlessPoint(before);
        await place(point);
        await game.expectMoves(new RegExp(`^${before.join("")}${point}[a-o]\\d+$`));
      }
      await game.expectResult("white");
      await expect(game.status).toHaveText("Chick wins this one");
      const moves = await game.moves();
      expect(await seenAt(game, moves.at(-2))).toBe("black");
      expect(await seenAt(game, moves.at(-3))).toBe("white");
    });
  });
}

test("the computer does not reply to a five, and the board takes no more", async ({ game }) => {
  const messages = await recordMessages(game.page);
  await game.open("moves=h8a1i8a2j8a3k8a4&white=level3");
  await game.click("l8");
  await game.expectResult("black");
  await expect(game.status).toHaveText("You beat Cat");
  await game.click("a5");
  await game.expectMoves("h8a1i8a2j8a3k8a4l8");
  await expect(game.button("Play again")).toBeVisible();
  expect((await messages()).requests.filter((it) => it.Think)).toEqual([]);
});

test("a full board is a draw, and the next game starts normally", async ({ game }) => {
  const moves = drawnGame();
  await game.open(`moves=${moves.slice(0, -2).join("")}`);
  await game.play(moves.slice(-2).join(""));
  await game.expectResult("draw");
  await expect(game.status).toHaveText("Draw: the board is full");
  await game.press("Play again");
  await game.click("h8");
  await game.expectMoves("h8");
  await game.expectResult("");
});

for (const [size, moves] of [
  [9, "e9a1f9a2g9a3h9a4i9"],
  [20, "t20a1t19a2t18a3t17a4t16"],
]) {
  test(`a game on ${size} lines is won along the far edge`, async ({ game }) => {
    await game.open();
    await game.twoPlayers({ size });
    await game.play(moves);
    await game.expectMoves(moves);
    await game.expectResult("black");
    await expect(game.page.locator("#moves .point")).toHaveText(split(moves));
  });
}
