import { onPhoneAndDesktop } from "../support/coach.js";
import { expect, test } from "../support/fixtures.js";
import { paste } from "../support/transfer.js";

async function analyse(game, moves) {
  await game.open();
  await paste(game.page, moves);
  await game.expectMoves(moves);
  await game.press("Analyse");
}

onPhoneAndDesktop(() => {
  test("analysis lists the best one to ten moves, and one can be played", async ({
    game,
    page,
  }) => {
    const lines = page.locator("#best-lines .line");
    await analyse(game, "h8h9j10");
    await expect(page.locator("#analysis-status")).toContainText(
      "Best moves and chances for White, at depth",
    );
    for (const count of [1, 2, 3, 4, 5, 10]) {
      await page.getByLabel("Moves to show").selectOption(`${count}`);
      await expect(lines).toHaveCount(count);
    }
    const firstMoves = (await lines.allTextContents()).map((line) => line.split(" ")[0]);
    expect(new Set(firstMoves).size).toBe(10);
    await expect(page.locator("#best-lines .chance").first()).toHaveText(/^about \d+%$/);
    await page.locator("#best-lines button").first().click();
    await game.expectMoveCount(4);
    await game.press("Analyse");
    await expect(page.locator("#analysis")).toBeHidden();
  });
});

test("a double three is a win by threats, and none by fours", async ({ game, page }) => {
  const status = page.locator("#analysis-status");
  await analyse(game, "f8a1g8o1h9a15h10o15");
  await game.press("Find a win by fours");
  await expect(status).toHaveText("Black has no win by fours alone.");
  await game.press("Find a win by threats");
  await expect(status).toContainText("Black has a forced win in at most 3 moves: h8 ");
});

test("a chain of fours is found", async ({ game, page }) => {
  await analyse(game, "e8d8f8a1g8o1h9a15h10o15h11h12");
  await game.press("Find a win by fours");
  await expect(page.locator("#analysis-status")).toContainText("Black has a forced win in");
});

test("the study board finds all defences, previews a line, and outlasts a reload", async ({
  game,
  page,
}) => {
  await game.open("games");
  await game.press("Study board");
  await game.play("h8h9h7g9i7i9");
  await game.press("Analyse");
  await page.getByLabel("What to look for").selectOption("All defences");
  await expect(page.locator("#analysis-status")).toContainText(
    /^Not shown to lose for Black: .*j9/,
  );
  await game.play("j9f9e9");
  await page.getByLabel("What to look for").selectOption("Balance");
  await expect(page.locator("#analysis-status")).toContainText("most even", { timeout: 60_000 });
  const line = page.locator("#best-lines button").first();
  const point = await line.getAttribute("data-preview");
  const labelled = await game.pixels(point);
  await line.hover();
  await expect.poll(() => game.pixels(point)).not.toEqual(labelled);
  await game.reload();
  await game.expectMoves("h8h9h7g9i7i9j9f9e9");
});
