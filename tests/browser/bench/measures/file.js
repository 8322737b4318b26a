import { stat } from "node:fs/promises";
import { DIST } from "../../support/pages.js";

export const title = "dist/index.html as it is";
export const unit = "KB";
/** The whole product may take 1,800 KB. The rest is 400 KB for a larger network, as base64. */
export const budget = 1266;

export async function sample() {
  return [(await stat(DIST)).size / 1000];
}
