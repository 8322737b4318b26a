import { expect, test } from "../support/fixtures.js";
import { stopClock } from "../support/clock.js";
import { seenAt } from "../support/colours.js";

const DISTORTIONS = {
  "as it comes": "",
  scrolled: "body { padding: 700px 0 0 500px; width: 1866px }",
  "zoomed by CSS": "#board { zoom: 0.8 }",
  "scaled by a transform": "#board { transform: scale(0.6) }",
  "with another CSS size": "#board { width: 333.3px; height: 333.3px }",
  "with a border and padding":
    "#board { width: 400px; height: 400px; border: 23px solid; padding: 17px }",
};

async function expectAccurateClicks(game) {
  // Nearly half a cell off, so that a small error in either direction picks a neighbour.
  await game.click("a1", { right: -0.42, down: 0.42 });
  await game.click("h8", { right: 0.42, down: 0.42 });
  await game.click("o15", { right: -0.42, down: -0.42 });
  await game.expectMoves("a1h8o15");
  await expect.poll(() => seenAt(game, "o15")).toBe("black");
}

for (const [name, style] of Object.entries(DISTORTIONS)) {
  test(`a click goes to the nearest point, ${name}`, async ({ game, page }) => {
    await game.openHotSeat();
    if (style) await page.addStyleTag({ content: style });
    await game.board.scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => scrollY > 0)).toBe(name === "scrolled");
    await expectAccurateClicks(game);
  });
}

test("a click goes to the nearest point after a rotation", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.openHotSeat();
  await page.setViewportSize({ width: 844, height: 390 });
  await expectAccurateClicks(game);
});

test("a click outside the grid or with another button places nothing", async ({ game, page }) => {
  await game.openHotSeat();
  await game.click("a8", { right: -0.56 });
  await game.click("o8", { right: 0.56 });
  await game.click("h15", { down: -0.56 });
  await game.click("h1", { down: 0.56 });
  const { x, y } = await game.locate("c3");
  await page.mouse.click(x, y, { button: "right" });
  await game.click("h8");
  await game.expectMoves("h8");
});

test("a click on a stone gives a notice, and the computer no free move", async ({ game }) => {
  await game.open();
  await game.playTurn("h8");
  const moves = await game.moves();
  await game.click("h8");
  await expect(game.notice).toContainText("h8 is already taken");
  await expect(game.status).toHaveText("Your move");
  await expect(game.notice).toBeHidden();
  expect(await game.moves()).toEqual(moves);
});

test("the ghost shows only where a click would play", async ({ game, page }) => {
  await stopClock(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("moves=h8i9&white=level3");
  await game.hover("a3");
  expect(await seenAt(game, "a3")).toBe("ghost");
  await game.hover("a3", { right: -0.6 });
  expect(await seenAt(game, "a3")).toBe("wood");
  await game.hover("i9");
  expect(await seenAt(game, "i9")).toBe("white");

  const empty = await game.pixels("c3");
  await game.click("g7");
  await expect(game.status).toContainText("thinking");
  await game.hover("c3");
  expect(await game.pixels("c3")).toEqual(empty);
});
