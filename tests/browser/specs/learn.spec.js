import { auditScreen, onPhoneAndDesktop, solveByHints } from "../support/coach.js";
import { expect, test } from "../support/fixtures.js";

onPhoneAndDesktop(() => {
  test("a lesson is played with one slip, and a puzzle played out, and both outlast a reload", async ({
    game,
    page,
  }) => {
    await game.open("learn");
    await game.press("Five Start");
    game.assumeSize(9);
    await game.place("h2");
    await expect(game.status).toHaveText("Not quite");
    await auditScreen(page);
    await game.press("Try again");
    for (const point of ["g5", "g7", "e5"]) {
      await expect(game.status).toHaveText("Make five in a row");
      await game.place(point);
      await expect(game.status).toHaveText("That's it!");
      await game.press(point === "e5" ? "Done" : "Next");
    }
    await expect(page.locator("#lesson-count")).toHaveText("1 of 45 lessons");

    game.assumeSize(15);
    await game.tab("puzzles");
    const theme = page.locator("#themes button", { hasText: "Double three" });
    await expect(theme).toContainText("0 / ");
    await theme.click();
    await expect(game.status).toHaveText(/ wins in 3 moves$/);
    await solveByHints(game);
    const solved = page.url();
    await game.press("Back");
    await expect(game.title).toHaveText("Puzzles");
    await game.reload();
    await expect(theme).toContainText("1 / ");
    await theme.click();
    await expect(game.title).toHaveText("Double three");
    expect(page.url()).not.toBe(solved);
    await game.open("learn");
    await expect(game.button("Five Done")).toBeVisible();
  });
});

test("the daily puzzle counts for its day only, and a game's mistake comes back the next", async ({
  game,
  page,
  newTab,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await game.open("moves=h8c3i8c4j8c5o15c6a15c7&white=level3");
  await game.tab("puzzles");
  await expect(page.locator("#mistakes")).toContainText("comes back in 1 day");
  const other = await newTab();
  await other.open("puzzles");
  await game.press("Easy: solve");
  await expect(page).toHaveURL(/#daily\/2027-03-01$/);
  await solveByHints(game);
  await expect(other.button("Easy: solved")).toBeVisible();
  await game.press("Back");
  await game.press("Share today's result");
  await expect(page.locator("#todays-result")).toHaveValue(/Easy: solved · 1-day streak$/);

  await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
  await game.reload();
  await expect(game.button("Easy: solve")).toBeVisible();
  await expect(page.locator("#streak")).toHaveText("1-day streak");
  await game.open("mistakes/missed/h8c3i8c4j8c5");
  await solveByHints(game);
  await game.expectResult("black");
  await game.press("Next");
  await expect(game.title).toHaveText("My mistakes");
});
