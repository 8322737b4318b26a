import { auditScreen, onPhoneAndDesktop, solveByHints } from "../support/coach.js";
import { expect, test } from "../support/fixtures.js";

const LESSON = {
  Five: "g5",
  Four: "e5",
  "Open four": "c3",
  "Open three": "g5",
  "Four-three": "e4",
  "Double three": "e5",
  "Renju's fouls": "e5",
  "The foul trap": "b2",
};

function course(page, name) {
  return page.locator(".courses button").filter({ has: page.getByText(name, { exact: true }) });
}

const count = (page, name) => course(page, name).locator(".count");

onPhoneAndDesktop(() => {
  test("a puzzle is played out, and still counts after a reload", async ({ game, page }) => {
    await game.open();
    await game.tab("puzzles");
    await expect(count(page, "Easy")).toHaveText(/^0\/\d+$/);
    await course(page, "Easy").click();
    await solveByHints(game);
    await auditScreen(page);
    const solved = page.url();
    await game.press("Back");
    await expect(game.title).toHaveText("Puzzles");
    await game.reload();
    await expect(count(page, "Easy")).toHaveText(/^1\/\d+$/);
    await course(page, "Easy").click();
    await expect(game.title).toHaveText("Easy");
    expect(page.url()).not.toBe(solved);
  });

  test("the lesson is played to its end, with one slip", async ({ game, page }) => {
    await game.open("learn");
    await course(page, "Lesson").click();
    game.assumeSize(9);
    await expect(game.status).toHaveText("Five");
    await game.place("h2");
    await expect(game.status).toHaveText("Not quite");
    await game.press("Try again");
    await auditScreen(page);
    for (const [title, point] of Object.entries(LESSON)) {
      await expect(game.status).toHaveText(title);
      await game.place(point);
      await expect(game.status).toHaveText("That's it!");
      await game.press(title === "The foul trap" ? "Done" : "Next");
    }
    await expect(count(page, "Lesson")).toHaveText("8/8");
  });
});

test("the daily puzzle counts for its day only", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await game.open("puzzles");
  await course(page, "Daily puzzle").click();
  await expect(page).toHaveURL(/#daily\/2027-03-01$/);
  await solveByHints(game);
  await game.press("Done");
  await expect(count(page, "Daily puzzle")).toHaveText("1/1");
  await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
  await game.reload();
  await expect(count(page, "Daily puzzle")).toHaveText("0/1");
});

test("a win missed in the player's game becomes a puzzle", async ({ game, page }) => {
  await game.open("moves=h8c3i8c4j8c5o15c6a15c7&white=level3");
  await game.review();
  await expect(game.button("Try again")).toBeVisible();
  await game.tab("puzzles");
  await expect(count(page, "Wins you missed")).toHaveText("0/1");
  await course(page, "Wins you missed").click();
  await game.expectMoves("h8c3i8c4j8c5");
  await solveByHints(game);
  await game.expectResult("black");
  await game.press("Done");
  await expect(count(page, "Wins you missed")).toHaveText("1/1");
});
