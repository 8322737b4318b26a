import { drawnGame } from "../../support/points.js";

export const title = "Full-board redraw with a readback, 390x844 at DPR 3";
export const unit = "ms";
export const budget = 8;
export const comparable = true;

const FRAMES = 61;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function* sample(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    reducedMotion: "reduce",
  });
  await page.addInitScript(timeFrames);
  // One point short of full, so that the game goes on and the keyboard cursor can move.
  const moves = drawnGame().slice(0, -1).join("");
  await page.goto(`${address}#moves=${moves}&black=human&white=human`);
  await page.locator(`#board[data-moves="${moves}"]`).focus();

  await page.evaluate(() => performance.clearMeasures());
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.keyboard.press(frame % 2 === 0 ? "ArrowLeft" : "ArrowRight");
    const redraw = await page.waitForFunction(
      (n) => performance.getEntriesByName("redraw")[n],
      frame,
      {
        polling: 20,
      },
    );
    yield await redraw.evaluate((entry) => entry?.duration ?? NaN);
  }
  await page.close();
}

/** Times each frame that draws every stone. Without the readback the drawing is only queued. */
function timeFrames() {
  const STONES = 224;
  let images = 0;
  const canvas2d = CanvasRenderingContext2D.prototype;
  canvas2d.drawImage = new Proxy(canvas2d.drawImage, {
    apply(draw, context, args) {
      images++;
      return Reflect.apply(draw, context, args);
    },
  });

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      images = 0;
      const start = performance.now();
      draw(time);
      if (images < STONES) return;
      const board = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
      board.getContext("2d")?.getImageData(0, 0, 1, 1);
      performance.measure("redraw", { start });
    });
}
