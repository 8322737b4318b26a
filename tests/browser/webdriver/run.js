// Plays in each browser, or in those named, and leaves screenshots to look at.

import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { host } from "../support/host.js";
import { PAGE, SITE } from "../support/pages.js";
import { BROWSERS, withBrowser } from "./browsers.js";
import { playGame, playOffline } from "./game.js";

const folder = new URL("../../../test-results/browsers/", import.meta.url);
await mkdir(folder, { recursive: true });

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  const site = await host(SITE);
  try {
    await withBrowser(BROWSERS[name], async (session) => {
      const version = (await session.getCapabilities()).getBrowserVersion();
      for (const [way, address] of Object.entries({ disk: PAGE.href, http: site.address })) {
        /** @param {string} moment */
        const photograph = async (moment) => {
          const file = new URL(`${name}-${way}-${moment}.png`, folder);
          await writeFile(file, await session.takeScreenshot(), "base64");
        };
        const review = await playGame(session, address, photograph).finally(() =>
          photograph("end"),
        );
        console.log(`ok   ${name} ${version}, ${way}: ${review}`);
      }
      await playOffline(session, site.stop);
      console.log(`ok   ${name} ${version}, offline`);
    });
  } catch (error) {
    console.error(`FAIL ${name}: ${error}`);
    process.exitCode = 1;
  } finally {
    site.stop();
  }
}
console.log(`Screenshots are in ${fileURLToPath(folder)}`);
