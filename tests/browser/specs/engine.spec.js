import { nativeBench, wasmBench } from "../support/engine.js";
import { expect, test } from "../support/fixtures.js";

test("the engine searches the same nodes in wasm as natively", async ({ game, page }) => {
  await game.open();
  const runWasm = await wasmBench(page);
  const { nodes, signature } = await nativeBench();
  expect(nodes).toBeGreaterThan(0);
  expect(await runWasm()).toMatchObject({ nodes, signature });
});
