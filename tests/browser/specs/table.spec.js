import { expect, PHONE, test } from "../support/fixtures.js";

test.use({ reducedMotion: "no-preference" });

test.use(PHONE);

/** Where a player's end lies, and which way up it reads. */
async function endOf(game, name) {
  const end = game.page.locator(".end").filter({ has: game.page.getByText(name, { exact: true }) });
  const [box, board] = [await end.boundingBox(), await game.board.boundingBox()];
  const rotate = await end.evaluate((end) => getComputedStyle(end).rotate);
  return `${box.y < board.y ? "above" : "below"}, ${rotate === "180deg" ? "turned" : "upright"}`;
}

test("face to face, people keep their ends and the buttons follow the turn", async ({
  game,
  page,
}) => {
  const ends = async () => [await endOf(game, "Ann"), await endOf(game, "Bo")];
  const isPlaceAbove = async (point) => {
    await game.tap(point);
    const place = game.button(`Place ${point}`);
    const isAbove = (await place.boundingBox()).y < (await game.board.boundingBox()).y;
    await place.tap();
    return isAbove;
  };
  await game.open();
  await game.twoPlayers({ names: ["Ann", "Bo"] });
  const board = await game.board.boundingBox();
  expect(await ends()).toEqual(["below, upright", "above, turned"]);
  expect(await isPlaceAbove("h8")).toBe(false);
  await expect(game.status).toHaveText("Bo to move");
  await expect(page.locator("#far-status")).toHaveText("Waiting for Bo");
  expect(await ends()).toEqual(["below, upright", "above, turned"]);
  expect(await game.board.boundingBox()).toEqual(board);
  expect(await isPlaceAbove("i9")).toBe(true);
  await game.expectMoves("h8i9");

  await game.more("Names and rules");
  await game.dialog.getByRole("switch", { name: "Sit side by side" }).check();
  await game.press("Done");
  await expect.poll(ends).toEqual(["below, upright", "above, upright"]);
});

test("on the smallest phone, Swap2's choices need no scrolling", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.twoPlayers({ opening: "Swap2" });
  for (const [index, point] of ["h8", "i9", "j10"].entries()) {
    // Sooner, a tap could count as the tail of the press before it.
    await page.waitForTimeout(450);
    await game.place(point);
    await game.expectMoveCount(index + 1);
  }
  await expect(game.button("Add two")).toBeVisible();
  for (const part of [game.board, game.button("Add two"), page.locator("#undo, #far-undo")]) {
    for (const it of await part.all()) await expect(it).toBeInViewport({ ratio: 0.99 });
  }
});

test("the screen stays awake for as long as two people play", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    const request = async (kind) => {
      window.locks.push(kind);
      return { release: () => window.locks.push("released") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const expectLocks = (...locks) =>
    expect.poll(() => page.evaluate(() => window.locks)).toEqual(locks);
  await game.open();
  await expectLocks();
  await game.press("Two players here");
  await game.place("h8");
  await game.expectMoves("h8");
  await expectLocks("screen");
  await game.confirm("Resign");
  await expectLocks("screen", "released");
  await page.locator("#far-again").tap();
  await expectLocks("screen", "released", "screen");
  await game.more("Play the computer");
  await expectLocks("screen", "released", "screen", "released");
});

test("a phone ticks on a placed stone, unless it is muted", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.ticks = 0;
    navigator.vibrate = () => Boolean(++window.ticks);
  });
  const ticks = () => page.evaluate(() => window.ticks);
  await game.openHotSeat();
  await game.tap("h8");
  expect(await ticks()).toBe(0);
  await game.button("Place h8").tap();
  await expect.poll(ticks).toBe(1);
  await game.setSwitch("Sound", false);
  await game.place("c3");
  await game.expectMoves("h8c3");
  expect(await ticks()).toBe(1);
});
