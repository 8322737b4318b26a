import { auditScreen, onPhoneAndDesktop } from "../support/coach.js";
import { hasAccent, hasThreatMark } from "../support/colours.js";
import { expect, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";

const BLACK_HAS_A_FOUR = "moves=h8g8i8a1j8o1k8";

onPhoneAndDesktop(() => {
  test("a hint gives the idea, then the point, and goes with the move", async ({ game, page }) => {
    const words = page.locator("#mode");
    await game.open(BLACK_HAS_A_FOUR);
    await game.press("Hint");
    await expect(words).toHaveText("Black is one stone away from five. Block it.");
    expect(await hasAccent(game, "l8", 1)).toBe(false);
    await game.press("Show");
    await expect(words).toHaveText("Block at l8. Even so, Black has a forced win.");
    expect(await hasAccent(game, "l8", 1)).toBe(true);
    expect(await hasThreatMark(game, "i8")).toBe(true);
    await auditScreen(page);
    await game.place("l8");
    await expect(words).toBeEmpty();
    expect(await hasThreatMark(game, "i8")).toBe(false);
  });

  test("threats are marked on one player's turns only", async ({ game, page }) => {
    await game.open("moves=h8c3i8c4j8");
    expect(await hasThreatMark(game, "i8")).toBe(false);
    await game.more("Change players");
    await game.dialog.locator("[name=white-marks]").check();
    await auditScreen(page);
    await game.press("Done");
    await expect.poll(() => hasThreatMark(game, "i8")).toBe(true);
    await game.place("c5");
    await expectStored(page, "h8 c3 i8 c4 j8 c5");
    // White has an open three now, and Black is not told.
    expect(await hasThreatMark(game, "c4")).toBe(false);
    await game.reload();
    await game.place("o15");
    await expect.poll(() => hasThreatMark(game, "i8")).toBe(true);
  });
});

test("H takes both steps of a hint, and each is announced", async ({ game, page }) => {
  await game.open(BLACK_HAS_A_FOUR);
  await page.keyboard.press("h");
  await expect(game.announcer).toHaveText("Black is one stone away from five. Block it.");
  await page.keyboard.press("h");
  await expect(game.announcer).toHaveText("Block at l8. Even so, Black has a forced win.");
});
