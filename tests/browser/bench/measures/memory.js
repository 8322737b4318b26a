import { challenge, playTurn, QUIET_POINTS } from "../dragon.js";

export const title = "The worker's wasm memory after level 8 thinks twice at 10 s under Renju";
export const unit = "MB";
export const budget = 64;

/** @param {import("@playwright/test").Browser} browser */
export async function sample(browser) {
  const page = await browser.newPage();
  await page.addInitScript(prefixWorkers, `(${exposeMemory})();`);
  await challenge(page, { seconds: 10, rule: "renju" });
  await playTurn(page, QUIET_POINTS);
  await playTurn(page, QUIET_POINTS);
  // Wasm memory never shrinks, so this is its peak.
  const bytes = await page.workers()[0]?.evaluate("wasmMemory.buffer.byteLength");
  await page.close();
  return [Number(bytes) / 1e6];
}

/** @param {string} source Runs in each worker before its own script. */
function prefixWorkers(source) {
  const create = URL.createObjectURL;
  URL.createObjectURL = (script) => create(new Blob([source, /** @type {Blob} */ (script)]));
}

function exposeMemory() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = Reflect.construct(Instance, args);
      Reflect.set(self, "wasmMemory", instance.exports.memory);
      return instance;
    },
  });
}
