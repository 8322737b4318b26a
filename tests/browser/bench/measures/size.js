import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST } from "../../support/pages.js";

export const title = "dist/index.html, gzipped";
export const unit = "KB";
/** The whole product may take 900 KB, and 400 KB of that stay free for learned weights. */
export const budget = 500;

export async function sample() {
  return [gzipSync(await readFile(DIST)).length / 1000];
}
