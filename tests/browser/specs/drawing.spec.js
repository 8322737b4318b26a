import { expect, test } from "../support/fixtures.js";
import { stopClock } from "../support/clock.js";
import { hasAccent, seenAt } from "../support/colours.js";

test.use({ reducedMotion: "no-preference" });

/** One canvas pixel to each of the screen's, and a grid line with no half-tones beside it. */
async function expectSharp(game) {
  const misfit = () =>
    game.board.evaluate((board) => {
      const { width, height } = board.getBoundingClientRect();
      const errors = [
        board.width - width * devicePixelRatio,
        board.height - height * devicePixelRatio,
      ];
      return Math.max(...errors.map(Math.abs));
    });
  await expect.poll(misfit).toBeLessThanOrEqual(1);
  const reds = (await game.pixels("c6", { width: 0.5 })).map(([red]) => red);
  expect(reds.filter((red) => red < 120).length, "line pixels").toBeGreaterThan(0);
  expect(
    reds.filter((red) => red >= 120 && red < 195),
    "blurred pixels",
  ).toEqual([]);
  expect(await seenAt(game, "h8")).toBe("black");
}

function picture(game) {
  return game.frames().then(() => game.board.evaluate((board) => board.toDataURL()));
}

/** How many frames the page asks for while a few go by. */
function framesRequested(page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (draw) => (count++, request(draw));
    for (let frame = 0; frame < 5; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });
}

for (const deviceScaleFactor of [1, 1.25, 1.5, 3]) {
  test.describe(`at DPR ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 390, height: 844 } });

    test("the board is sharp, and again after a rotation and a resize", async ({ game, page }) => {
      await game.open("moves=h8i9");
      await expectSharp(game);
      await page.setViewportSize({ width: 844, height: 390 });
      await expectSharp(game);
      await page.setViewportSize({ width: 1001, height: 617 });
      await expectSharp(game);
    });
  });
}

test("the board is sharp after the browser zooms", async ({ game, page }) => {
  await game.open("moves=h8i9");
  const devtools = await page.context().newCDPSession(page);
  const zoomed = { width: 781, height: 439, deviceScaleFactor: 1.75, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(1.75);
  await expectSharp(game);
});

test("star points and coordinates are drawn", async ({ game }) => {
  await game.open();
  const ink = async (point, where) =>
    (await game.pixels(point, where)).filter(([red]) => red < 160).length;
  expect(await ink("d4")).toBeGreaterThan(await ink("e5"));
  expect(await ink("h1", { width: 0.5, down: 0.65 })).toBeGreaterThan(0);
  expect(await ink("a8", { width: 0.5, right: -0.7 })).toBeGreaterThan(0);
});

test("only the last stone is marked, and move numbers can be switched on", async ({ game }) => {
  await game.open("moves=h8c3m12");
  expect(await hasAccent(game, "m12")).toBe(true);
  expect(await hasAccent(game, "c3")).toBe(false);
  const isWrittenOn = async () =>
    (await game.pixels("c3", { width: 0.4 })).some(([red]) => red < 99);
  expect(await isWrittenOn()).toBe(false);
  await game.setSwitch("Move numbers", true);
  expect(await isWrittenOn()).toBe(true);
});

test("a stone drops, and the winning line lights up and then rests", async ({ game, page }) => {
  const advance = await stopClock(page);
  await game.open("moves=h8a1i8a2j8a3k8a4");
  await game.click("l8");
  const falling = await game.pixels("l8");
  await advance(300);
  expect(await game.pixels("l8")).not.toEqual(falling);
  const lighting = await picture(game);
  expect(await framesRequested(page)).toBeGreaterThan(0);

  await advance(5000);
  expect((await picture(game)) === lighting, "the same picture").toBe(false);
  expect(await framesRequested(page)).toBe(0);
  for (const point of ["h8", "i8", "j8", "k8"]) expect(await hasAccent(game, point)).toBe(true);
});

test("with reduced motion nothing moves", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const advance = await stopClock(page);
  await game.open("moves=h8a1i8a2j8a3k8a4");
  await game.click("l8");
  const first = await picture(game);
  expect(await framesRequested(page)).toBe(0);
  await advance(300);
  expect((await picture(game)) === first, "the same picture").toBe(true);

  await game.open("black=level3");
  await expect(game.status).toContainText("thinking");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
