import { PAGE } from "../../support/pages.js";
import { drawnGame } from "../../support/points.js";

export const title = "Full-board redraw with a readback, 390x844 at DPR 3";
export const unit = "ms";
export const budget = 8;

const FRAMES = 61;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    reducedMotion: "reduce",
  });
  await page.addInitScript(timeFrames);
  // One point short of full, so that the game goes on and the keyboard cursor can move.
  const moves = drawnGame().slice(0, -1).join("");
  await page.goto(`${PAGE.href}#moves=${moves}&black=human&white=human`);
  await page.locator(`#board[data-moves="${moves}"]`).focus();

  await page.evaluate(() => performance.clearMeasures());
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.keyboard.press(frame % 2 === 0 ? "ArrowLeft" : "ArrowRight");
    await page.waitForFunction((n) => performance.getEntriesByName("redraw").length > n, frame, {
      polling: 20,
    });
  }
  const times = await page.evaluate(() =>
    performance.getEntriesByName("redraw").map((entry) => entry.duration),
  );
  await page.close();
  return times;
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
