import { expect, test } from "../support/fixtures.js";
import { drawnGame } from "../support/points.js";

const SCREENS = [
  { width: 360, height: 640, touch: true, board: 350 },
  { width: 390, height: 844, touch: true, board: 380 },
  { width: 844, height: 390, touch: true, board: 370 },
  { width: 1366, height: 768, touch: false, board: 700 },
  { width: 2560, height: 1440, touch: false, board: 1300 },
];

/** What overflows the window, is cut short, covers the board or is too small to touch. */
function faults(page) {
  return page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    if (root.scrollHeight > root.clientHeight) found.push("the page scrolls down");
    const board = document.querySelector("#board").getBoundingClientRect();
    for (const part of document.querySelectorAll("#board, #card, .seat, main button")) {
      if (!part.checkVisibility()) continue;
      const box = part.getBoundingClientRect();
      const name = part.id || part.ariaLabel;
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
      const inside =
        Math.min(box.left, box.top, root.clientWidth - box.right, root.clientHeight - box.bottom) >
        -0.5;
      if (!inside) found.push(`${name} leaves the window`);
      if (part.id !== "board" && overlap(box, board)) found.push(`${name} covers the board`);
      if (part.scrollWidth > part.clientWidth + 1) found.push(`${name} is cut short`);
      if (part.matches("button") && Math.min(box.width, box.height) < 43.9) {
        found.push(`${name} is under 44 px`);
      }
    }
    return found;
  });
}

for (const { width, height, touch, board } of SCREENS) {
  for (const locale of ["en-GB", "zh-CN"]) {
    test.describe(`${width}x${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch, locale });

      test("all fits, New game too, and the board is large and stays put", async ({
        game,
        page,
      }) => {
        const moves = drawnGame();
        await game.open(`moves=${moves.slice(0, -1).join("")}`);
        expect(await faults(page)).toEqual([]);
        const box = await game.board.boundingBox();
        expect(box.width).toBeGreaterThanOrEqual(board);
        expect(box.height).toBeCloseTo(box.width, 1);

        await game.click(moves.at(-1));
        await game.expectResult("draw");
        expect(await faults(page)).toEqual([]);
        expect(await game.board.boundingBox()).toEqual(box);

        // New game is at its tallest with a game to keep and a thinking time.
        await page.locator("#undo").click();
        await game.openNewGame();
        await page.locator("#levels").selectOption("level8");
        await expect(page.locator("#new-game-times")).toBeVisible();
        expect(await game.dialog.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
      });
    });
  }
}

test("the longest names fit the smallest screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.newGame({ opponent: "Friend", names: ["W".repeat(24), "棋".repeat(24)] });
  await game.confirm("Resign");
  await game.expectResult("white");
  expect(await faults(page)).toEqual([]);
});

test("the last move stays in sight when the list of moves shrinks", async ({ game, page }) => {
  await game.open(`moves=${drawnGame().slice(0, 100).join("")}`);
  const last = page.locator("#moves li").last();
  await expect(last).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 1366, height: 600 });
  await game.frames();
  await expect(last).toBeInViewport({ ratio: 0.9 });
});

for (const [name, width, height, insets] of [
  ["upright", 375, 667, { top: 47, bottom: 34, left: 0, right: 0 }],
  ["on its side", 667, 375, { top: 0, bottom: 21, left: 47, right: 47 }],
]) {
  test(`nothing lies under the notch or home bar of a phone ${name}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.open();
    expect(await faults(page)).toEqual([]);
    for (const part of await page.locator("#board, main button:visible").all()) {
      const box = await part.boundingBox();
      const gaps = {
        top: box.y,
        left: box.x,
        right: width - box.x - box.width,
        bottom: height - box.y - box.height,
      };
      for (const edge in gaps) expect(gaps[edge], edge).toBeGreaterThanOrEqual(insets[edge]);
    }
  });
}
