// Starts the game. A page opened from disk cannot fetch, so the build embeds the wasm in
// pkg/gomoku.js, and the worker is made from the text of the bindings.

/**
 * @typedef {object} Exports
 * @property {(module: WebAssembly.Module, workerSource: string) => void} start_page
 * @property {() => void} start_worker
 * @property {(options: {module: WebAssembly.Module}) => unknown} initSync
 *
 * @typedef {Exports & ((options: {module_or_path: WebAssembly.Module}) => Promise<unknown>)} Bindings
 * @typedef {{bindings: () => Bindings, wasm: string, markup: string}} Build
 */

(() => {
  "use strict";

  const UPDATE_PATIENCE_MS = 3000;
  const isHosted = location.protocol.startsWith("http");
  // Not from disk or over plain HTTP, nor as one file, which has no others beside it.
  const isInstallable =
    isHosted &&
    "serviceWorker" in navigator &&
    Boolean(document.currentScript?.hasAttribute("src"));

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
   * @returns {Response}
   */
  function unpack(base64) {
    const unzip = new DecompressionStream("gzip");
    const headers = { "content-type": "application/wasm" };
    return new Response(new Response(decode(base64)).body?.pipeThrough(unzip), { headers });
  }

  /**
   * @param {string} base64
   * @returns {Uint8Array<ArrayBuffer>}
   */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  /** Makes the page installable, and keeps it for use offline. */
  function offerInstall() {
    const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icons/maskable.png" };
    for (const [rel, href] of Object.entries(links)) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    document.documentElement.dataset.installable = "";
    navigator.serviceWorker.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
    // Only when installed, as a browser may ask the player about it.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  }

  /**
   * A build that an earlier visit downloaded takes over now, before there is a game to interrupt.
   * @returns {Promise<boolean>} Whether it has.
   */
  async function update() {
    const { controller } = navigator.serviceWorker;
    // Another app's worker may cover this path too.
    if (controller?.scriptURL !== new URL("offline.js", location.href).href) return false;
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data === true);
      setTimeout(resolve, UPDATE_PATIENCE_MS, false);
      controller.postMessage("starting", [port2]);
    });
  }

  /** @param {Build} build */
  async function start(build) {
    const updated = isInstallable && update().catch(() => false);
    const compiling = WebAssembly.compileStreaming(unpack(build.wasm));
    document.body.insertAdjacentHTML("beforeend", build.markup);
    const module = await compiling;
    if (await updated) return location.reload();
    const bindings = build.bindings();
    await bindings({ module_or_path: module });
    bindings.start_page(module, `(${runWorker})((${build.bindings})())`);
    if (isInstallable) offerInstall();
  }

  const build = /** @type {{gomokuBuild?: Build}} */ (globalThis).gomokuBuild;
  if (build) {
    start(build).catch((error) => {
      console.warn(error);
      showProblem("unsupported");
    });
  } else {
    showProblem(isHosted ? "undownloaded" : "unbuilt");
  }
})();
