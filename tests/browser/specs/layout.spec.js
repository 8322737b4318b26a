import { expect, test } from "../support/fixtures.js";
import { drawnGame } from "../support/points.js";

const SCREENS = [
  { width: 320, height: 568, touch: true, board: 296 },
  { width: 667, height: 331, touch: true, board: 316 },
  { width: 360, height: 640, touch: true, board: 350 },
  { width: 390, height: 844, touch: true, board: 380 },
  { width: 844, height: 390, touch: true, board: 370 },
  { width: 1366, height: 768, touch: false, board: 700 },
  { width: 2560, height: 1440, touch: false, board: 1300 },
];

/** What overflows the window, is cut short, covers something or is too small to touch. */
function faults(page) {
  return page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    if (root.scrollHeight > root.clientHeight) found.push("the page scrolls down");
    const seen = [];
    for (const part of document.querySelectorAll("#board, .status, .time, main button, nav a")) {
      if (!part.checkVisibility()) continue;
      const box = part.getBoundingClientRect();
      const name = part.id || part.ariaLabel || part.textContent;
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
      const inside =
        Math.min(box.left, box.top, root.clientWidth - box.right, root.clientHeight - box.bottom) >
        -0.5;
      if (!inside) found.push(`${name} leaves the window`);
      for (const [other, otherBox] of seen) {
        if (overlap(box, otherBox)) found.push(`${name} covers ${other}`);
      }
      seen.push([name, box]);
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

      test("the board is large and stays put", async ({ game, page }) => {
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
      });

      // The other windows have room to spare.
      if (height > 640 && width !== 390) return;
      test("all fits from the first visit to each kind of ending", async ({ game, page }) => {
        const fits = async (state) => expect.soft(await faults(page), state).toEqual([]);
        await game.open();
        await fits("a first visit");
        if (touch) await game.tap("h8");
        await fits("aiming");
        await game.open("white=level1&clock=300+3&moves=h8a1i8a3j8a5k8a7");
        await page.locator("#hint").click();
        await expect(page.locator("#card[data-advice]")).toBeAttached();
        await fits("a hint and clocks");
        await game.click("l8");
        await fits("a win");
        await game.open("black=level2&moves=h8g8i8a1j8o1k8a15l8");
        await expect(page.locator("#main-action")).toBeEnabled({ timeout: 60_000 });
        await fits("a loss");
        await game.open("opening=swap2&clock=300+3&moves=h8i9j10");
        await fits("Swap2's choices");
        await game.openLadder();
        await page.locator("#rungs button").last().click();
        await fits("the ladder");
        await page.locator("#ladder [data-command=two-players]").click();
        await expect(page.locator("#board[data-moves='']")).toBeVisible();
        await expect(page.locator("[data-settling]")).toHaveCount(0);
        await game.place("h8");
        await fits("two players");
        await game.play("a1i8a2j8a3k8a4l8");
        await game.expectResult("black");
        await fits("their result");
      });
    });
  }
}

test("the longest names fit the smallest screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.twoPlayers({ names: ["W".repeat(24), "棋".repeat(24)] });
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
