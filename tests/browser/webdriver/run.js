// Plays one game in each browser, or in those named, and leaves screenshots to look at.

import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { BROWSERS, withBrowser } from "./browsers.js";
import { playGame } from "./game.js";

const folder = new URL("../../../test-results/browsers/", import.meta.url);
await mkdir(folder, { recursive: true });

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  try {
    await withBrowser(BROWSERS[name], async (session) => {
      /** @param {string} moment */
      const photograph = async (moment) => {
        const file = new URL(`${name}-${moment}.png`, folder);
        await writeFile(file, await session.takeScreenshot(), "base64");
      };
      const version = (await session.getCapabilities()).getBrowserVersion();
      try {
        console.log(`ok   ${name} ${version}: ${await playGame(session, photograph)}`);
      } finally {
        await photograph("end");
      }
    });
  } catch (error) {
    console.error(`FAIL ${name}: ${error}`);
    process.exitCode = 1;
  }
}
console.log(`Screenshots are in ${fileURLToPath(folder)}`);
