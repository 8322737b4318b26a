import { auditScreen, onPhoneAndDesktop } from "../support/coach.js";
import { expect, test } from "../support/fixtures.js";
import { paste } from "../support/transfer.js";
import { holdAdvice } from "../support/workers.js";

/** Black ignores the three g9-i9 with move 7, and White misses a five with move 10. */
const CARELESS = "h8h9h7g9i7i9a1f9a2o15a3e9";
const VERDICT = "The game turned at move 7.";

async function plotted(page) {
  const path = await page.locator("#graph .area").getAttribute("d");
  // One more line closes the shape.
  return path.match(/L/g).length - 1;
}

onPhoneAndDesktop(() => {
  test("Review asks about the losing move, tells it, and has a graph", async ({
    game,
    page,
    hasTouch,
  }) => {
    await game.open(`moves=${CARELESS}&white=level3`);
    await game.review();
    await expect(page.locator("#moment")).toContainText(VERDICT);
    expect(await plotted(page)).toBe(13);

    await game.press("See move 7");
    await game.expectMoves("h8h9h7g9i7i9");
    await game.place("o1");
    await expect(page.locator("#moment")).toContainText("White now has a forced win");
    await auditScreen(page);
    await game.press("Try again");
    await game.expectMoves("h8h9h7g9i7i9");
    await game.place("j9");
    await expect(game.status).toHaveText("That's it!");
    await game.press("Tell me more");
    await expect(game.status).toHaveText("Cat had an open three");
    await game.press("Next stone");
    await game.expectMoves("h8h9h7g9i7i9a1f9");
    const overflow = () => document.documentElement.scrollHeight - innerHeight;
    expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0);
    await game.press("Lesson: Open three");
    await game.press("Back");
    await expect(page.locator("#mode")).toHaveText("Move 7 · The turning point");

    const graph = page.locator("#graph input");
    const { width, height } = await graph.boundingBox();
    const pick = (moves) =>
      graph[hasTouch ? "tap" : "click"]({ position: { x: (width * moves) / 12, y: height / 2 } });
    await pick(3);
    await game.expectMoves("h8h9h7");
    await pick(7);
    await expect(game.status).toHaveText("What would you play now?");
  });
});

test("an imported game is reviewed step by step, from either side", async ({ game, page }) => {
  const hear = await holdAdvice(page);
  await game.open();
  await paste(page, CARELESS);
  await game.expectMoves(CARELESS);
  await game.press("Review");
  await hear(1);
  await expect(game.button("See move 7")).toBeVisible();
  await hear(1);
  await expect.poll(() => plotted(page)).toBe(4);
  await expect(page.locator("#moment")).toContainText("Going over the game");
  while ((await page.locator("#review").getAttribute("aria-busy")) === "true") await hear(1);
  await expect(page.locator("#moment")).toContainText(VERDICT);
  await game.press("See it from White's side");
  await hear(1);
  await expect(game.button("See move 10")).toBeVisible();
});
