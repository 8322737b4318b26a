import { stopClock } from "../support/clock.js";
import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { expectStored, records } from "../support/store.js";
import { pick } from "../support/transfer.js";

const comment = (game) => game.page.getByRole("textbox", { name: "Comment" });

async function replay(game) {
  await game.open();
  await pick(game.page, "(;RU[Renju];B[hh];W[hg];B[ig];W[aa])");
  await game.expectMoves("h8h9i9a15");
}

function expectStudy(page, pattern) {
  const studies = async () => (await records(page)).map(({ value }) => JSON.parse(value).study);
  return expect.poll(studies).toContainEqual(expect.stringMatching(pattern));
}

test("buttons, keys, the slider and the list walk the game", async ({ game, page }) => {
  await replay(game);
  await expect(page.locator("#progress")).toContainText("Kagetsu");
  const key = (name) => () => page.keyboard.press(name);
  for (const [act, moves] of [
    [() => game.press("Previous move"), "h8h9i9"],
    [() => game.press("To the start"), ""],
    [() => game.press("Next move"), "h8"],
    [() => game.press("To the end"), "h8h9i9a15"],
    [key("Home"), ""],
    [key("ArrowRight"), "h8"],
    [key("End"), "h8h9i9a15"],
    [key("ArrowLeft"), "h8h9i9"],
    [() => page.getByRole("slider").fill("1"), "h8"],
    [() => page.locator("#line").getByText("h9").click(), "h8h9"],
  ]) {
    await act();
    await game.expectMoves(moves);
  }
  await expect(game.status).toHaveText("Move 2 of 4");
});

test("autoplay runs from the start until it is paused", async ({ game, page }) => {
  const advance = await stopClock(page);
  await replay(game);
  await game.press("Autoplay");
  await game.expectMoves("");
  await advance(1000);
  await advance(1000);
  await game.expectMoves("h8h9");
  await game.press("Pause");
  await advance(5000);
  await game.expectMoves("h8h9");
});

test("a variation is walked, deleted, restored and promoted", async ({ game, page }) => {
  await replay(game);
  await game.press("Previous move");
  await game.click("c3");
  await expect(game.status).toHaveText("Variation, move 4 of 4");
  await page.keyboard.press("ArrowUp");
  await game.expectMoves("h8h9i9a15");
  await game.press("Previous move");
  await game.press("B c3");
  await game.press("Delete variation");
  await expect(game.button("B c3")).toBeHidden();
  await game.expectMoves("h8h9i9");
  await game.press("Undo");
  await game.press("Make main line");
  await expectStored(page, "h8 h9 i9 c3");
  await game.reload();
  await game.expectMoves("h8h9i9c3");
  await game.press("Previous move");
  await expect(page.locator("#branches button")).toHaveText(["A c3", "B a15"]);
});

test("a comment stays with its move, and typing is not taken for keys", async ({ game, page }) => {
  await replay(game);
  await comment(game).pressSequentially("run ] 好");
  await page.keyboard.press("ArrowLeft");
  await expectStudy(page, /好/);
  await game.reload();
  await expect(comment(game)).toHaveValue("run ] 好");
  await game.press("Previous move");
  await expect(comment(game)).toHaveValue("");
});

test("a comment typed just before a reload is kept", async ({ game, page }) => {
  await stopClock(page);
  await replay(game);
  await comment(game).fill("last words");
  await game.reload();
  await expect(comment(game)).toHaveValue("last words");
});

test("Play from here starts a new game and keeps the old one", async ({ game, page }) => {
  await replay(game);
  await game.press("Previous move");
  await game.press("Play from here");
  await game.press("Start");
  await expect(page.locator("#far-seat .who")).toHaveText("Chick Level 1 · Renju");
  await game.playTurn("c3");
  await game.tab("games");
  await expect(game.games).toHaveCount(2);
});

test.describe("when another tab has changed the game", () => {
  test.beforeEach(async ({ game, page, newTab }) => {
    await stopClock(page);
    await replay(game);
    await expectStored(page, "h8 h9 i9 a15");
    const other = await newTab();
    await other.open(new URL(page.url()).hash.slice(1));
    await other.expectMoves("h8h9i9a15");
    await other.click("b14");
    await expectStudy(page, /B\[bb]/);
  });

  test("a new move goes into a copy, which a reload shows", async ({ game, page }) => {
    await game.click("c13");
    await expect(game.notice).toContainText("Another tab changed this game");
    await expectStudy(page, /B\[cc]/);
    await expectStudy(page, /B\[bb]/);
    await game.reload();
    await game.expectMoves("h8h9i9a15c13");
  });

  test("a comment typed just before leaving goes into a copy", async ({ game, page }) => {
    await comment(game).fill("mine");
    await game.tab("games");
    await expect(game.games).toHaveCount(2);
    await expectStudy(page, /mine/);
    await expectStudy(page, /B\[bb]/);
  });
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("the board, the step buttons and the comment are in sight together", async ({ game }) => {
    await replay(game);
    for (const part of [game.board, game.button("Next move"), comment(game)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await game.tap("c3");
    await game.press("Place c3");
    await game.expectMoves("h8h9i9a15c3");
  });
});

test("on a desktop, the box grows to show a long comment", async ({ game, page }) => {
  await game.open();
  await pick(page, "(;B[hh]C[1\n2\n3\n4\n5\n6])");
  await expect(comment(game)).toHaveValue(/6$/);
  expect(await comment(game).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(game.button("Share")).toBeInViewport({ ratio: 0.99 });
});
