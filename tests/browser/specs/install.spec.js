import { createHash } from "node:crypto";
import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { SITE } from "../support/pages.js";
import { test as withServer } from "../support/server.js";
import { expectStored } from "../support/store.js";

const test = base.extend({
  site: async ({ watch }, use, info) => {
    const folder = pathToFileURL(`${info.outputPath("site")}/`);
    await cp(SITE, folder, { recursive: true });
    const site = await host(folder);
    watch.allowRequest(site.address);
    await use({ ...site, folder });
    site.stop();
  },
});

const isKept = (game) => game.page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));

/** What the next build adds to a page, a script and a style sheet. */
const CHANGES = {
  "index.html": '<template id="next"></template>',
  "pkg/gomoku.js": "globalThis.isNext = true;",
  "style/base.css": ":root { --next: 1; }",
};

/** Which of those changes the open page has. */
const changesSeen = (game) =>
  game.page.evaluate(() =>
    [
      document.querySelector("#next"),
      globalThis.isNext,
      getComputedStyle(document.body).getPropertyValue("--next"),
    ].map(Boolean),
  );

/** Uploads the next build, except for `late`. Returns a function that uploads that too. */
async function publish({ folder }, late) {
  const listing = new URL("pkg/files.js", folder);
  const digest = (...parts) => createHash("sha256").update(parts.join("")).digest("base64");
  let text = (await readFile(listing, "utf8")).replace('"version": "', "$&next");
  for (const [name, change] of Object.entries(CHANGES)) {
    const old = await readFile(new URL(name, folder), "utf8");
    text = text.replace(digest(old), digest(old, change));
    if (name !== late) await appendFile(new URL(name, folder), change);
  }
  await writeFile(listing, text);
  return () => appendFile(new URL(late, folder), CHANGES[late]);
}

/** Looks for a new build, as the browser does on a visit, and says what became of it. */
const lookForUpdate = (game) =>
  game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((it) => (worker.onstatechange = it));
    return worker?.state ?? "redundant";
  });

test("under a sub-path it has a manifest, and every screen works offline", async ({
  game,
  page,
  site,
}) => {
  await game.open("", site.address);
  await isKept(game);
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect([manifest.display, new URL(manifest.start_url, url).href]).toEqual([
    "standalone",
    site.address,
  ]);

  site.stop();
  await devtools.send("Network.clearBrowserCache");
  await game.reload();
  await game.playTurn("h8");
  for (const { src, sizes } of manifest.icons.filter((it) => it.type === "image/png")) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  await game.open("moves=h8a1i8a2j8a3k8a4l8", `${site.address}index.html?from=chat`);
  await game.press("Why?");
  await expect(page.locator("#moment")).toContainText("open three");
  await game.menu("Learn");
  await page.getByRole("button", { name: "Daily puzzle" }).click();
  await expect(game.status).toContainText("to play");
});

test("an update waits for the game and for other tabs, then comes whole", async ({
  game,
  newTab,
  site,
}) => {
  await game.open("black=human&white=human", site.address);
  await isKept(game);
  await game.setSwitch("Move numbers", true);
  await game.reload();
  await game.play("h8i9");
  await game.page.evaluate(() => (globalThis.isSameVisit = true));

  await publish(site);
  expect(await lookForUpdate(game)).toBe("installed");
  await game.play("j10");
  await expectStored(game.page, "h8 i9 j10");
  const other = await newTab();
  await other.open("", site.address);
  expect(await changesSeen(other)).toEqual([false, false, false]);
  expect(await game.page.evaluate(() => globalThis.isSameVisit)).toBe(true);
  await other.page.close();

  site.stop();
  await game.reload();
  expect(await changesSeen(game)).toEqual([true, true, true]);
  await game.expectMoves("h8i9j10");
  await expect
    .poll(() => game.page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(" next")]);
  await game.menu("Settings");
  await expect(game.dialog.getByRole("switch", { name: "Move numbers" })).toBeChecked();
});

test("a build that is half uploaded is not installed", async ({ game, site, watch }) => {
  watch.tolerateError(/is not from build next/);
  await game.open("", site.address);
  await isKept(game);
  const finish = await publish(site, "style/base.css");
  expect(await lookForUpdate(game)).toBe("redundant");
  await game.reload();
  expect(await changesSeen(game)).toEqual([false, false, false]);

  await finish();
  await expect.poll(() => lookForUpdate(game)).toBe("installed");
  await game.reload();
  expect(await changesSeen(game)).toEqual([true, true, true]);
});

test("files that another app has cleared are kept again", async ({ game, page, site }) => {
  await game.open("", site.address);
  await isKept(game);
  const countKept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const count = await countKept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.reload();
  await expect.poll(countKept).toBe(count);
  site.stop();
  await game.reload();
  await game.playTurn("h8");
});

withServer("the game server's page works with the server gone", async ({ server, visit }) => {
  const game = await visit(server.address());
  await isKept(game);
  await server.kill();
  await game.reload();
  await game.playTurn("h8");
});
