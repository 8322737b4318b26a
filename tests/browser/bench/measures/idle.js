import { PAGE } from "../../support/pages.js";
import { challenge, playTurn, QUIET_POINTS } from "../dragon.js";
import { plant } from "../probes.js";

export const title = "Frames, board drawings and engine steps in 3 s of idleness";
export const unit = "";
export const budget = 0;
export const everySample = true;

/** Long enough for the winning line to come to rest. */
const SETTLE_MS = 5000;
const IDLE_MS = 3000;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage();
  await plant(page, countWork);
  const work = async () => {
    const counts = [page, ...page.workers()].map((it) =>
      /** @type {typeof page} */ (it).evaluate("work"),
    );
    const animations = await page.evaluate(() => document.getAnimations().length);
    return {
      done: (await Promise.all(counts)).reduce((sum, it) => Number(sum) + Number(it), 0),
      animations,
    };
  };
  let before = 0;
  const idle = async () => {
    await page.waitForTimeout(SETTLE_MS);
    const start = Number((await work()).done);
    if (start === before) throw new Error("The probe missed the work that came before.");
    await page.waitForTimeout(IDLE_MS);
    const { done, animations } = await work();
    before = Number(done);
    return before - start + animations;
  };

  const samples = [];
  await challenge(page, { seconds: 1, rule: "renju" });
  samples.push(await idle());
  await playTurn(page, QUIET_POINTS);
  samples.push(await idle());
  await page.goto(`${PAGE.href}#moves=h8a1i8a2j8a3k8a4&black=level8`);
  samples.push(await idle());
  await page.locator("#why").click();
  await page.locator("#review[aria-busy=false]").waitFor();
  samples.push(await idle());
  await page.close();
  return samples;
}

/** The worker takes each step of a search in a message to itself. */
function countWork() {
  let work = 0;
  Object.defineProperty(self, "work", { get: () => work });
  const watched = [
    [self, "requestAnimationFrame"],
    [self.CanvasRenderingContext2D?.prototype ?? {}, "drawImage"],
    [MessagePort.prototype, "postMessage"],
  ];
  for (const [owner, name] of /** @type {[Record<string, Function>, string][]} */ (watched)) {
    const original = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...args) {
      work++;
      return original.apply(this, args);
    };
  }
}
