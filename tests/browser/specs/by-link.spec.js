import { expect, PHONE } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { playOnline, test as base } from "../support/server.js";
import { expectStored } from "../support/store.js";
import { paste } from "../support/transfer.js";

const WWW = new URL("../../../www/", import.meta.url);

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = await host(WWW);
    await use(site.address);
    site.stop();
  },
});

async function send(game, point) {
  await expect(game.status).toHaveText("Your move");
  await game.place(point);
  await game.press("Send move");
  await expect(game.page.locator("input#move-link")).toBeVisible();
  return game.page.locator("input#move-link").inputValue();
}

async function start(game) {
  await game.press("Play a friend");
  await expect(game.button("Create room")).toBeHidden();
  await game.press("Play by link");
}

test("two browsers play by link from a static host", async ({ site, visit }) => {
  const ann = await visit(site, PHONE);
  await start(ann);
  const bo = await visit(`${await send(ann, "h8")}).`);
  await bo.expectMoves("h8");
  const [reply, newTab] = [await send(bo, "i9"), await ann.page.context().newPage()];
  await newTab.goto(reply);
  await expect(newTab.locator("#status")).toHaveText("Your move");
  await ann.expectMoves("h8i9");
  await expectStored(ann.page, "h8 i9");
  await ann.tab("games");
  await expect(ann.page.locator("#tab-play")).toContainText("1");
});

test("from disk, a move is a text to paste", async ({ game, site, visit }) => {
  await game.open();
  await start(game);
  const [text, bo] = [await send(game, "h8"), await visit(site)];
  expect(text).toMatch(/^\w+$/);
  await paste(bo.page, text);
  await game.press("Paste reply");
  await game.dialog.getByRole("textbox").fill(await send(bo, "i9"));
  await game.press("Open");
  await game.expectMoves("h8i9");
  await game.reload();
  await expect(game.status).toHaveText("Your move");
});

test("a static site has rooms on the server that it names, and links while that is away", async ({
  server,
  site,
  visit,
}) => {
  await server.kill();
  server.more = ["--allow-origin", new URL(site).origin];
  await server.start();
  const open = async (address) => {
    const game = await visit(address);
    await game.page.evaluate((named) => {
      document.querySelector("meta[name=gomoku-server]").content = `at ${named}`;
      dispatchEvent(new Event("languagechange"));
    }, server.address());
    return game;
  };
  const [ann, bo] = [await open(site), await open(site)];
  await ann.press("Play a friend");
  await ann.choose("Black");
  await ann.press("Create room");
  await expect(ann.page.locator("input#invite-link")).toHaveValue(new RegExp(`^${site}#room/`));
  await bo.page.goto(await ann.page.locator("input#invite-link").inputValue());
  await playOnline([ann, bo], "h8 i9");

  await server.kill();
  const cy = await open(site);
  cy.watch.expectError(/ERR_CONNECTION_REFUSED/);
  for (const { watch } of [ann, bo]) watch.tolerateError(/WebSocket/);
  await start(cy);
  await expect(cy.page.locator("#title")).toHaveText("Game by link");
});
