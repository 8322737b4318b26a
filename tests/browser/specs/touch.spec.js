import { expect, PHONE, test } from "../support/fixtures.js";
import { stopClock } from "../support/clock.js";
import { hasAccent, seenAt } from "../support/colours.js";
import { fingers } from "../support/fingers.js";

test.use({ reducedMotion: "no-preference" });

test.use(PHONE);

test("a tap aims, a tap elsewhere moves the aim, and a tap on it plays", async ({ game }) => {
  await game.openHotSeat();
  await expect(game.page.getByRole("button", { name: "Place" })).toBeHidden();
  await game.tap("h8");
  expect(await seenAt(game, "h8")).toBe("ghost");
  expect(await hasAccent(game, "b8"), "the crosshair").toBe(true);
  await game.tap("i8");
  await expect(game.button("Place i8")).toBeEnabled();
  await game.expectMoves("");
  await game.tap("i8");
  await game.expectMoves("i8");
});

test("a drag aims, and Place plays", async ({ game }) => {
  await game.openHotSeat();
  const finger = await fingers(game);
  await finger.down("c3");
  await finger.move("f6");
  await finger.move("k10");
  await finger.up();
  await game.expectMoves("");
  await game.button("Place k10").tap();
  await game.expectMoves("k10");
});

test("a second finger cancels the aim, and a pinch zooms", async ({ game, page }) => {
  await game.openHotSeat();
  const finger = await fingers(game);
  await finger.down("g8");
  await expect(game.button("Place g8")).toBeEnabled();
  await finger.down("g8", "i8");
  await expect(game.page.getByRole("button", { name: "Place" })).toBeHidden();
  await finger.move("f8", "j8");
  await finger.move("d8", "l8");
  await finger.move("c8", "m8");
  await finger.up();
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  await game.expectMoves("");
});

test("the board neither scrolls the page nor zooms on a double tap", async ({ game, page }) => {
  await game.openHotSeat();
  await page.addStyleTag({ content: "body { padding-bottom: 2000px }" });
  const finger = await fingers(game);
  await finger.down("h2");
  for (const point of ["h5", "h9", "h14"]) await finger.move(point);
  await finger.up();
  await expect(game.button("Place h14")).toBeEnabled();

  const devtools = await page.context().newCDPSession(page);
  const doubleTap = { ...(await game.locate("d4")), tapCount: 2, gestureSourceType: "touch" };
  await devtools.send("Input.synthesizeTapGesture", doubleTap);
  await game.expectMoves("d4");
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});

test("in one-tap play a tap plays, but a drag or a long press does not", async ({ game, page }) => {
  const advance = await stopClock(page);
  await game.openHotSeat();
  await game.openSettings();
  await game.choose("Never");
  await game.press("Close");
  const finger = await fingers(game);

  await finger.down("c3");
  await finger.move("e3");
  await finger.up();
  await finger.down("d4");
  await advance(301);
  await finger.up();
  await game.expectMoves("");

  await finger.down("h8");
  await advance(299);
  await finger.up();
  await game.expectMoves("h8");
});
