import { expect } from "../support/fixtures.js";
import { test } from "../support/proxy.js";
import { invite, playOnline } from "../support/server.js";

test("over HTTPS, the page is kept and works offline", async ({ server, visit }) => {
  const game = await visit(server.address());
  await game.page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));
  await server.stop();
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Network.clearBrowserCache");
  await game.reload();
  await game.playTurn("h8");
});

test("a room over wss outlives its server, and no log names it", async ({ server, visit }) => {
  const ann = await visit(server.address());
  const opened = ann.page.waitForEvent("websocket");
  const link = await invite(ann);
  const room = link.split("/").at(-1);
  expect((await opened).url()).toBe(`${server.address().replace("https", "wss")}rooms/${room}`);
  const bo = await visit(link);
  await playOnline([ann, bo], "h8 a1");

  for (const player of [ann, bo]) player.watch.tolerateError(/WebSocket connection .* failed/);
  const refused = ann.page.waitForEvent("console", (it) => it.text().includes("502"));
  await Promise.all(server.behind.map((it) => it.kill()));
  await refused;
  await Promise.all(server.behind.map((it) => it.start()));
  await playOnline([ann, bo], "i8 a2");
  expect(await server.logs()).not.toContain(room);
});

test("the page comes while either server is down", async ({ server, visit }) => {
  for (const down of server.behind) {
    await down.kill();
    await visit(server.address());
    await down.start();
  }
  expect(await server.logs()).toContain("connect() failed");
});
