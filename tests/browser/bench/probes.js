// Ways to see inside the page and its worker.

/**
 * Runs `probe` before any script of the page, and of each of its workers.
 * @param {import("@playwright/test").Page} page
 * @param {() => void} probe
 */
export async function plant(page, probe) {
  await page.addInitScript(probe);
  await page.addInitScript((source) => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (script) => create(new Blob([source, /** @type {Blob} */ (script)]));
  }, `(${probe})();`);
}

/** Makes the module's memory the global `wasmMemory`. It never shrinks, so its size is its peak. */
export function exposeMemory() {
  /** @param {WebAssembly.Instance} instance */
  const expose = (instance) => {
    Reflect.set(self, "wasmMemory", instance.exports.memory);
    return instance;
  };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => expose(Reflect.construct(Instance, args)),
  });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    apply: (instantiate, _, args) => Reflect.apply(instantiate, WebAssembly, args).then(expose),
  });
}
