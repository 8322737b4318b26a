import { cp, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { DIST, PAGE, SITE } from "../support/pages.js";
import { auditAccessibility } from "../support/watch.js";

test.use({ reducedMotion: "no-preference" });

test("an unbuilt checkout says how to build", async ({ page, watch }, info) => {
  watch.expectError(/ERR_FILE_NOT_FOUND.*pkg\//);
  const filter = (path) => !["pkg", "src"].includes(basename(path));
  await cp(new URL(".", PAGE), info.outputPath("www"), { recursive: true, filter });
  await page.goto(pathToFileURL(info.outputPath("www", "index.html")).href);
  await expect(page.getByText("cargo xtask play")).toBeVisible();
  await auditAccessibility(page);
});

test("a download that fails says to try again", async ({ page, watch }) => {
  const site = await host(SITE);
  watch.allowRequest(site.address);
  watch.expectError(/ERR_CONNECTION_RESET.*gomoku\.js/);
  await page.route("**/gomoku.js", (route) => route.abort("connectionreset"));
  await page.goto(site.address);
  await expect(page.getByRole("heading")).toHaveText("Gomoku did not finish downloading");
  await auditAccessibility(page);
  site.stop();
});

test("a browser without WebAssembly is told what it needs", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE.href);
  await expect(page.getByText("It needs WebAssembly")).toBeVisible();
  await auditAccessibility(page);
});

test("dist/index.html is the whole game, alone in any folder", async ({ game, page }, info) => {
  const copy = pathToFileURL(info.outputPath("五子棋 #1", "game.html"));
  await cp(DIST, copy);
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await game.open("", copy);
  await game.playTurn("h8");
  await expect(game.board).toHaveCSS("touch-action", "pinch-zoom");
  expect(files.filter((url) => url.startsWith("file:"))).toEqual([copy.href]);
});

test("the built module holds no path of the computer that built it", async () => {
  const script = await readFile(new URL("pkg/gomoku.js", PAGE), "utf8");
  const wasm = gunzipSync(Buffer.from(/wasm: "(.*)"/.exec(script)[1], "base64"));
  expect(WebAssembly.validate(wasm)).toBe(true);
  for (const folder of [homedir() + sep, fileURLToPath(new URL("..", PAGE))]) {
    expect(wasm.includes(folder), folder).toBe(false);
  }
});
