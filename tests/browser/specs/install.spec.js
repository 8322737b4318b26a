import { createHash } from "node:crypto";
import { appendFile, cp, readFile, rename, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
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

/** What a later build adds to a page, a script and a style sheet. */
const changes = (build) => ({
  "index.html": '<template class="build"></template>',
  "pkg/gomoku.js": `globalThis.build = ${build};`,
  "style/base.css": `:root { --build: ${build}; }`,
});

/** Which build each of those files of the open page is from. */
const buildsSeen = (game) =>
  game.page.evaluate(() => [
    document.querySelectorAll("template.build").length,
    globalThis.build ?? 0,
    Number(getComputedStyle(document.body).getPropertyValue("--build")),
  ]);

/** Uploads the next build, except for `late`. Returns a function that uploads that too. */
async function publish({ folder }, { build = 1, late } = {}) {
  const listing = new URL("pkg/files.js", folder);
  const digest = (...parts) => createHash("sha256").update(parts.join("")).digest("base64");
  let text = (await readFile(listing, "utf8")).replace('"version": "', "$&next");
  for (const [name, change] of Object.entries(changes(build))) {
    const old = await readFile(new URL(name, folder), "utf8");
    text = text.replace(digest(old), digest(old, change));
    if (name !== late) await appendFile(new URL(name, folder), change);
  }
  // In one step, as the browser looks for updates by itself and could find it empty.
  const draft = new URL("pkg/files.next", folder);
  await writeFile(draft, text);
  await rename(draft, listing);
  return () => appendFile(new URL(late, folder), changes(build)[late]);
}

/** Looks for a new build, as the browser does on a visit, and says what became of it. */
const lookForUpdate = (game) =>
  game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    // The first may join a look that the browser began before the upload.
    await registration.update();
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
  await game.firstMoment();
  await expect(game.status).toContainText("open three");
  await game.tab("puzzles");
  await page.getByRole("button", { name: "Easy: solve" }).click();
  await expect(game.status).toContainText("wins in 3 moves");
});

for (const habit of ["redirects to the index", "redirects to the folder", "has no folder index"]) {
  test(`it installs from a host that ${habit}`, async ({ game, site }) => {
    site.behave(habit);
    await game.open("", `${site.address}index.html`);
    await isKept(game);
    await game.open("", `${site.address}?again`);
    site.stop();
    await game.open("", `${site.address}index.html`);
    // Where the installed app starts.
    await game.open("", site.address);
    await game.playTurn("h8");
  });
}

test("it opens while its host hangs", async ({ game, site }) => {
  await game.open("", site.address);
  await isKept(game);
  site.behave("hangs");
  await game.reload();
  await game.playTurn("h8");
});

test("twenty builds running each come whole with one reload", async ({ game, page, site }) => {
  await game.open("moves=h8i9", site.address);
  await isKept(game);
  await game.reload();
  for (let build = 1; build <= 20; build++) {
    await publish(site, { build });
    expect(await lookForUpdate(game)).toBe("installed");
    await game.reload();
    expect(await buildsSeen(game)).toEqual([build, build, build]);
  }
  await game.expectMoves("h8i9");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a build that is withdrawn gives way to the one before", async ({ game, newTab, site }) => {
  await game.open("", site.address);
  await isKept(game);
  await game.reload();
  await publish(site);
  expect(await lookForUpdate(game)).toBe("installed");
  await cp(SITE, site.folder, { recursive: true });
  expect(await lookForUpdate(game)).toBe("installed");
  await game.page.close();
  const next = await newTab();
  await next.open("", site.address);
  expect(await buildsSeen(next)).toEqual([0, 0, 0]);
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
  expect(await buildsSeen(other)).toEqual([0, 0, 0]);
  expect(await game.page.evaluate(() => globalThis.isSameVisit)).toBe(true);
  await other.page.close();

  site.stop();
  await game.reload();
  expect(await buildsSeen(game)).toEqual([1, 1, 1]);
  await game.expectMoves("h8i9j10");
  await expect
    .poll(() => game.page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(" next")]);
  await game.openSettings();
  await expect(game.dialog.getByRole("switch", { name: "Move numbers" })).toBeChecked();
});

test("a build that is half uploaded is not installed", async ({ game, site, watch }) => {
  watch.tolerateError(/is not from build next/);
  await game.open("", site.address);
  await isKept(game);
  const finish = await publish(site, { late: "style/base.css" });
  expect(await lookForUpdate(game)).toBe("redundant");
  await game.reload();
  expect(await buildsSeen(game)).toEqual([0, 0, 0]);

  await finish();
  await expect.poll(() => lookForUpdate(game)).toBe("installed");
  await game.reload();
  expect(await buildsSeen(game)).toEqual([1, 1, 1]);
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

withServer("the game server's page works with it gone or hung", async ({ server, visit }) => {
  const game = await visit(server.address());
  await isKept(game);
  await server.kill();
  await game.reload();
  await game.playTurn("h8");

  const sockets = [];
  const hanging = createServer((socket) => sockets.push(socket)).listen(server.port, "127.0.0.1");
  await game.reload().finally(() => {
    hanging.close();
    sockets.forEach((it) => it.destroy());
  });
  await game.expectMoveCount(2);
  expect(sockets).not.toEqual([]);
});
