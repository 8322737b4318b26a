// The engine's fixed benchmark, run natively and in the page's wasm.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** @typedef {{nodes: number, signature: number, nodesPerSecond: number}} Bench */

/**
 * Runs the `gomoku` that `cargo xtask` names in GOMOKU.
 * @returns {Promise<Bench>}
 */
export async function nativeBench() {
  const program = process.env.GOMOKU;
  if (!program) {
    throw new Error("Run this through `cargo xtask`, or set GOMOKU to the program's path.");
  }
  const { stdout } = await promisify(execFile)(program, ["bench"]);
  /** @param {string} name */
  const figure = (name) => {
    const line = new RegExp(`^${name} (\\d+)`, "m").exec(stdout);
    if (!line) throw new Error(`gomoku bench printed no ${name}:\n${stdout}`);
    return Number(line[1]);
  };
  return {
    nodes: figure("nodes"),
    signature: figure("signature"),
    nodesPerSecond: figure("nodes/s"),
  };
}

/**
 * Starts a worker on an open page's module, and returns a function that runs the benchmark in it.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => Promise<Bench>>}
 */
export async function wasmBench(page) {
  const worker = await page.evaluateHandle(startWorker, `${answerWithBench}`);
  return () =>
    worker.evaluate(
      (worker) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.postMessage(null);
        }),
    );
}

/** @param {string} main The text of the function that the worker runs. */
async function startWorker(main) {
  const { bindings, wasm } = Reflect.get(globalThis, "gomokuBuild");
  const gzipped = new Response(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
  const bytes = new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  const worker = new Worker(URL.createObjectURL(new Blob([`(${main})((${bindings})())`])));
  worker.postMessage(module);
  return worker;
}

/** @param {{initSync: (options: object) => void, bench_engine: () => Uint32Array}} bindings */
function answerWithBench(bindings) {
  self.onmessage = (first) => {
    bindings.initSync({ module: first.data });
    self.onmessage = () => {
      const start = performance.now();
      const [nodes = 0, signature] = bindings.bench_engine();
      const nodesPerSecond = (1000 * nodes) / (performance.now() - start);
      self.postMessage({ nodes, signature, nodesPerSecond });
    };
  };
}
