// The real game server, and visitors to it who each have a browser of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test as base } from "./fixtures.js";
import { Game } from "./game.js";
import { Watch } from "./watch.js";

export class Server {
  #process;
  port = 0;

  /** `data` is a folder, or with `--database` a URL. */
  constructor(data, option = "--data") {
    this.data = data;
    this.option = option;
    this.more = [];
  }

  /** On the same port each time. */
  async start() {
    const program = process.env.GOMOKU_SERVER;
    if (!program) throw new Error("Run this through `cargo xtask`, or set GOMOKU_SERVER.");
    const args = ["--listen", `127.0.0.1:${this.port}`, this.option, this.data, ...this.more];
    this.#process = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.port = Number(/127\.0\.0\.1:(\d+)/.exec(line)[1]);
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  address(host = "127.0.0.1") {
    return `http://${host}:${this.port}/`;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const server = new Server(await mkdtemp(join(tmpdir(), "gomoku-")));
    await server.start();
    await use(server);
    await server.kill();
    await rm(server.data, { recursive: true });
  },

  /** Opens an address in a new browser, which is watched as every test's own is. */
  visit: async ({ browser, server }, use) => {
    const visitors = [];
    await use(async (address, options = {}) => {
      const context = await browser.newContext(options);
      const watch = new Watch(context);
      watch.allowRequest(server.address(new URL(address).hostname));
      watch.allowRequest(`${new URL(address).origin}/`);
      const game = new Game(await context.newPage());
      visitors.push({ context, watch });
      await game.open("", address);
      return Object.assign(game, { watch });
    });
    for (const { context, watch } of visitors) {
      await watch.end(context.pages());
      await context.close();
    }
  },
});

/** Creates a room, with a label for each list to change, and returns its link. */
export async function invite(game, { name = "", colour = "Black", ...lists } = {}) {
  await game.openLadder();
  await game.press("Invite a friend");
  await game.dialog.getByLabel("Your name").fill(name);
  await game.choose(colour);
  for (const [list, label] of Object.entries(lists)) await game.select(list, label);
  await game.press("Create room");
  const link = game.page.locator("input#invite-link");
  await expect(link).toBeVisible();
  return link.inputValue();
}

/** Plays moves in turn, each once its player has seen the one before. */
export async function playOnline(players, moves) {
  for (const [index, point] of moves.split(" ").entries()) {
    const player = players[index % players.length];
    await expect(player.status).toHaveText("Your move");
    await player.place(point);
    await player.expectMoves(new RegExp(`${point}$`));
  }
}

/** Lets a test cut a page's line to the server, as a tunnel does, from its next load on. */
export async function tapLine(page) {
  let isCut = false;
  const sockets = [];
  await page.routeWebSocket(/rooms/, (socket) => {
    if (isCut) return socket.close();
    sockets.push(socket, socket.connectToServer());
  });
  return async (cut) => {
    isCut = cut;
    for (const socket of sockets.splice(0)) await socket.close();
  };
}
