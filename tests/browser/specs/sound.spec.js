import { expect, test } from "../support/fixtures.js";

function countSounds() {
  window.heard = { contexts: 0, tones: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts++;
    }

    createOscillator() {
      window.heard.tones++;
      return super.createOscillator();
    }
  };
}

const heard = (page) => page.evaluate(() => window.heard);

test("every stone sounds, from one AudioContext made at the first click", async ({
  game,
  page,
}) => {
  await page.addInitScript(countSounds);
  await game.openHotSeat();
  expect(await heard(page)).toEqual({ contexts: 0, tones: 0 });
  await game.click("h8");
  const { tones } = await heard(page);
  expect(tones).toBeGreaterThan(0);
  await game.twoPlayers();
  await game.play("h8i9");
  expect(await heard(page)).toEqual({ contexts: 1, tones: 3 * tones });
});

test("muting silences the game, after a reload too", async ({ game, page }) => {
  await page.addInitScript(countSounds);
  await game.openHotSeat();
  await game.setSwitch("Sound", false);
  await game.click("h8");
  expect((await heard(page)).tones).toBe(0);
  await game.reload();
  await game.click("i9");
  await game.expectMoves(/i9/);
  expect(await heard(page)).toEqual({ contexts: 0, tones: 0 });
});

test("sounds do not pile up while the audio is held back", async ({ game, page }) => {
  await page.addInitScript(countSounds);
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
  });
  await game.openHotSeat();
  await game.click("h8");
  const first = await heard(page);
  await game.play("i9j10");
  expect(await heard(page)).toEqual(first);
});

test("a browser without audio still plays", async ({ game, page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await game.open();
  await game.playTurn("h8");
  await expect(game.status).toHaveText("Your move");
});
