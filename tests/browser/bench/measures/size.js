import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST } from "../../support/pages.js";

export const title = "dist/index.html, gzipped";
export const unit = "KB";
/** The whole product, with everything in it. */
export const budget = 1500;

export async function sample() {
  return [gzipSync(await readFile(DIST)).length / 1000];
}
