// Starts the game. A page opened from disk cannot fetch, so the build embeds the wasm in
// pkg/gomoku.js, and the worker is made from the text of the bindings.

/**
 * @typedef {object} Exports
 * @property {(module: WebAssembly.Module, workerSource: string) => void} start_page
 * @property {() => void} start_worker
 * @property {(options: {module: WebAssembly.Module}) => unknown} initSync
 *
 * @typedef {Exports & ((options: {module_or_path: WebAssembly.Module}) => Promise<unknown>)} Bindings
 * @typedef {{bindings: () => Bindings, wasm: string}} Build
 */

(() => {
  "use strict";

  /** @param {string} id The section that says what to do. */
  function showProblem(id) {
    document.getElementById(id)?.removeAttribute("hidden");
    document.body.dataset.state = "failed";
  }

  /**
   * Runs in the worker, whose first message is the compiled module.
   * @param {Bindings} bindings
   */
  function runWorker(bindings) {
    self.onmessage = (first) => {
      self.onmessage = null;
      bindings.initSync({ module: first.data });
      bindings.start_worker();
    };
  }

  /**
   * @param {string} base64 Gzipped bytes.
   * @returns {Promise<ArrayBuffer>}
   */
  function unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const unzip = new DecompressionStream("gzip");
    return new Response(new Response(bytes).body?.pipeThrough(unzip)).arrayBuffer();
  }

  /** @param {Build} build */
  async function start(build) {
    const module = await WebAssembly.compile(await unpack(build.wasm));
    const bindings = build.bindings();
    await bindings({ module_or_path: module });
    bindings.start_page(module, `(${runWorker})((${build.bindings})())`);
  }

  const build = /** @type {{gomokuBuild?: Build}} */ (globalThis).gomokuBuild;
  if (build) {
    start(build).catch((error) => {
      console.warn(error);
      showProblem("unsupported");
    });
  } else {
    showProblem("unbuilt");
  }
})();
