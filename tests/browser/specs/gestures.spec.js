import { stopClock } from "../support/clock.js";
import { pressTwice } from "../support/fingers.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";

test.use({ reducedMotion: "no-preference" });

test("a double click on Done or Close puts no stone under the dialog", async ({ game, page }) => {
  await game.open();
  await game.more("Change players");
  await pressTwice(page, game.button("Done"));
  await game.more("Change players");
  await pressTwice(page, game.button("Close"));
  await expect(game.dialog).toBeHidden();
  await game.expectMoves("");
});

test("a double click on Back stays on the page", async ({ game, page }) => {
  await game.open("moves=h8");
  await game.more("Replay");
  await game.press("Edit");
  await pressTwice(page, game.button("Back"));
  await expect(game.title).toHaveText("Replay");
});

test("a double click on Delete deletes one game", async ({ game, page }) => {
  await game.open("moves=h8");
  await game.open("moves=c3");
  await game.tab("games");
  await expect(game.games).toHaveCount(2);
  await pressTwice(page, game.games.first().locator(".delete"));
  await expect(game.notice).toContainText("Game deleted.");
  await expectStored(page, "h8");
});

test("selecting text past a dialog's edge leaves it open", async ({ game, page }) => {
  await game.open();
  await game.more("How to play");
  await game.dialog.locator("p").first().hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(game.dialog).toBeVisible();
  await page.mouse.click(5, 700);
  await expect(game.dialog).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on the winning Place does not play again", async ({ game, page }) => {
    await game.open("moves=h8a1i8a2j8a3k8a4");
    await game.tap("l8");
    await pressTwice(page, game.button("Place l8"));
    await game.expectResult("black");
  });

  test("a button that comes by itself takes no press at first", async ({ game, page }) => {
    const advance = await stopClock(page);
    await game.open("moves=h8&clock=5+0");
    await page.evaluate(() => {
      const button = document.querySelector("#main-action");
      new MutationObserver(() => {
        const { x, y, width, height } = button.getBoundingClientRect();
        window.isHit ??= button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).observe(button, { attributeFilter: ["data-command"] });
    });
    await advance(5000);
    expect(await page.evaluate(() => window.isHit)).toBe(false);
    await game.press("Play again");
    await game.expectMoves("");
  });
});
