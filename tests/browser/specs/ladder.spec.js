import { pressTwice } from "../support/fingers.js";
import { expect, PHONE, TABLET, test } from "../support/fixtures.js";
import { watchIdleness } from "../support/idle.js";
import { expectStored } from "../support/store.js";

test.use({ reducedMotion: "no-preference" });

const ABOUT_TO_WIN = "moves=h8a1i8a2j8a3k8a4&white=level1";

const rung = (page, name) => page.locator("#rungs").getByRole("button", { name });
const opponent = (page) => page.locator("#far-seat .name");

test.use(PHONE);

test("a first visit states the aim, and shows how to place a stone", async ({ game, page }) => {
  await game.open();
  await expect(game.dialog).toBeHidden();
  await expect(opponent(page)).toHaveText("Chick");
  await expect(page.getByText("Get five in a row to win!")).toBeInViewport({ ratio: 1 });
  await expect(game.button("Two players here")).toBeInViewport({ ratio: 1 });
  await expect(game.status).toHaveText("Tap the board to place a stone");
  await game.tap("h8");
  await expect(game.status).toHaveText("Now press Place");
  await game.expectMoves("");
  await game.button("Place h8").tap();
  await game.expectMoves(/^h8[a-o]\d+$/);
  await expect(game.button("Undo")).toBeEnabled();
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("one tap plays, unless a setting says to aim first", async ({ game }) => {
    await game.openHotSeat();
    await game.tap("h8");
    await game.expectMoves("h8");
    await game.openSettings();
    await game.choose("Always");
    await game.press("Close");
    await game.tap("c3");
    await expect(game.button("Place c3")).toBeVisible();
    await game.expectMoves("h8");
  });
});

test("a star flies in when it is won, and not again after a reload", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const star = page.locator("#awards .icon").first();
  await game.open(ABOUT_TO_WIN);
  await game.place("l8");
  await expect(star).toHaveCSS("animation-name", "award");
  await game.reload();
  await expect(star).toBeVisible();
  await expect(star).toHaveCSS("animation-name", "none");
});

test("a win brings a star that the ladder keeps, and a double tap on Next one game", async ({
  game,
  page,
}) => {
  await game.open(ABOUT_TO_WIN);
  await game.place("l8");
  await expect(game.status).toHaveText("You beat Chick");
  // A link's moves are a head start, which leaves only the first star.
  await expect(page.locator("#awards")).toHaveAttribute("data-new", "1");
  await expect(page.locator("#awards")).toBeInViewport({ ratio: 1 });
  await pressTwice(page, game.button("Next: Rabbit"));
  await expect(opponent(page)).toHaveText("Rabbit");
  await expect(game.status).toHaveText("Your move");
  await expect(game.dialog).toBeHidden();
  await game.expectMoves("");

  await game.openLadder();
  await game.reload();
  await expect(rung(page, "Chick")).toHaveAccessibleName("Chick 1 of 3 stars");
  await expect(rung(page, "Rabbit")).toHaveAttribute("aria-pressed", "true");
});

for (const [button, name] of [
  ["Play Chick", "Chick"],
  ["Two players here", "Player 2"],
]) {
  test(`a double tap on ${button} starts a game, and does no more`, async ({ game, page }) => {
    await game.open("opponents");
    await pressTwice(page, game.button(button));
    await expect(opponent(page)).toHaveText(name);
    await expect(game.board).toBeVisible();
    await expect(game.dialog).toBeHidden();
    await expect(page.locator("#main-action")).toBeHidden();
    await game.expectMoves("");
  });
}

test("the ladder survives a reload, and Back returns to the game in hand", async ({
  game,
  page,
}) => {
  await game.open("moves=h8i9&white=level3");
  await expectStored(page, "h8 i9");
  for (const back of [() => game.press("Back"), () => page.goBack()]) {
    await game.openLadder();
    await game.reload();
    await expect(game.button("Play Cat")).toBeVisible();
    await back();
    await expect(game.board).toBeVisible();
    await game.expectMoves("h8i9");
  }
});

test("nothing runs in a game that waits, after its result, or on the ladder", async ({
  game,
  page,
}) => {
  const expectIdle = await watchIdleness(page);
  await game.open(ABOUT_TO_WIN);
  await expectIdle();
  await game.place("l8");
  await game.expectResult("black");
  await expectIdle();
  await game.openLadder();
  await expectIdle();
});
