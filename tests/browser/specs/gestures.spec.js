import { stopClock } from "../support/clock.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";

/** Two presses on the middle of a control, as quick as the page can take them. */
async function pressTwice(page, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const at = [x + width / 2, y + height / 2];
  if (await page.evaluate(() => navigator.maxTouchPoints)) {
    await Promise.all([page.touchscreen.tap(...at), page.touchscreen.tap(...at)]);
  } else {
    await page.mouse.dblclick(...at);
  }
}

test("a double click on Start or Close puts no stone under the dialog", async ({ game, page }) => {
  await game.open();
  await game.openNewGame();
  await pressTwice(page, game.button("Start"));
  await game.menu("Change players");
  await pressTwice(page, game.button("Close"));
  await expect(game.dialog).toBeHidden();
  await game.expectMoves("");
});

test("a double click on Back stays on the page", async ({ game, page }) => {
  await game.open("moves=h8");
  await game.menu("Learn");
  await game.menu("My games");
  await pressTwice(page, game.button("Back"));
  await expect(game.title).toHaveText("Learn");
});

test("a double click on Delete deletes one game", async ({ game, page }) => {
  await game.open("moves=h8");
  await game.open("moves=c3");
  await game.menu("My games");
  await expect(game.games).toHaveCount(2);
  await pressTwice(page, game.games.first().locator(".delete"));
  await expect(game.notice).toContainText("Game deleted.");
  await expectStored(page, "h8");
});

test("selecting text past a dialog's edge leaves it open", async ({ game, page }) => {
  await game.open();
  await game.menu("How to play");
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
