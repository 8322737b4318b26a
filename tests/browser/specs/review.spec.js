import { auditScreen, onPhoneAndDesktop } from "../support/coach.js";
import { expect, test } from "../support/fixtures.js";
import { paste } from "../support/transfer.js";
import { holdAdvice } from "../support/workers.js";

/** Black ignores the three g9-i9 with move 7, and White misses a five with move 10. */
const CARELESS = "h8h9h7g9i7i9a1f9a2o15a3e9";
const VERDICT = "Move 7 lost the game for Black: after it, White had a forced win.";

async function plotted(page) {
  const path = await page.locator("#graph .black").getAttribute("d");
  // One more line closes the shape.
  return path.match(/L/g).length - 1;
}

onPhoneAndDesktop(() => {
  test("Review opens on the losing move, which can be tried again, and has a graph", async ({
    game,
    page,
    hasTouch,
  }) => {
    await game.open(`moves=${CARELESS}&white=level3`);
    await game.review();
    await expect(page.locator("#mode")).toHaveText(VERDICT);
    await expect(page.locator("#moment")).toContainText(
      "Your move 7 (a1) left White's open three g9–i9 unanswered.",
    );
    await game.expectMoves("h8h9h7g9i7i9a1");
    expect(await plotted(page)).toBe(13);

    await game.press("Try again");
    await expect(game.status).toHaveText("Black to play and defend");
    await game.expectMoves("h8h9h7g9i7i9");
    await game.place("o1");
    await expect(page.locator("#practice-words")).toContainText("White now has a forced win");
    await auditScreen(page);
    await game.press("Try again");
    await game.expectMoves("h8h9h7g9i7i9");
    await game.place("j9");
    await expect(game.status).toHaveText("Solved!");
    await game.press("Back");
    await expect(page.locator("#mode")).toHaveText(VERDICT);
    await expect(page.locator("#moment")).toContainText("Your move 7 (a1)");
    await game.expectMoves("h8h9h7g9i7i9a1");

    const graph = page.locator("#graph input");
    const { width, height } = await graph.boundingBox();
    const pick = (moves) =>
      graph[hasTouch ? "tap" : "click"]({ position: { x: (width * moves) / 12, y: height / 2 } });
    await pick(3);
    await game.expectMoves("h8h9h7");
    await pick(10);
    await expect(page.locator("#moment")).toContainText("White's move 10 (o15) missed a win");
  });
});

test("the graph fills in step by step, and Stop ends the review", async ({ game, page }) => {
  const hear = await holdAdvice(page);
  // Between two people, as a loss to the computer is gone over without being asked.
  await game.open(`moves=${CARELESS}`);
  await game.press("Review");
  await hear(2);
  await expect.poll(() => plotted(page)).toBe(2);
  await hear(3);
  await expect.poll(() => plotted(page)).toBe(5);
  await expect(page.locator("#mode")).toContainText("Going over the game");
  await game.press("Stop");
  await expect(page.locator("#review")).toBeHidden();
  await expect(page.locator("#mode")).toHaveText("Black v White");
  await expect(game.notice).toBeHidden();
});

test("an imported game is reviewed, naming the colours", async ({ game, page }) => {
  await game.open();
  await paste(page, CARELESS);
  await game.expectMoves(CARELESS);
  await game.review();
  await expect(page.locator("#mode")).toHaveText(VERDICT);
  await expect(page.locator("#moment")).toContainText("Black's move 7 (a1) left White's");
  await game.press("Later moment");
  await expect(page.locator("#moment")).not.toContainText("move 7");
});
