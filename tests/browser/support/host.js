// A static host on this computer, which keeps the site under a sub-path as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/games/five/";
const INDEX = "index.html";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Ways in which hosts differ. A redirect leads from the folder to its index, or back.
 * @typedef {"plain" | "redirects to the index" | "redirects to the folder" | "has no folder index" | "hangs"} Habit
 */

/** @param {URL} folder Ends in a slash. */
export async function host(folder) {
  /** @type {Habit} */
  let habit = "plain";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const redirect = (/** @type {string} */ location) => {
      response.writeHead(302, { location }).end();
    };
    if (habit === "hangs") return;
    if (habit === "redirects to the index" && pathname === PATH) return redirect(PATH + INDEX);
    if (habit === "redirects to the folder" && pathname === PATH + INDEX) return redirect(PATH);
    const name = pathname.slice(PATH.length) || (habit === "has no folder index" ? "" : INDEX);
    const file = pathname.startsWith(PATH) && new URL(`./${name}`, folder);
    const body = file && (await readFile(file).catch(() => false));
    if (!body) return void response.writeHead(404).end();
    // As long as GitHub Pages allows, so that an update has to get past the browser's cache.
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const behave = (/** @type {Habit} */ next) => void (habit = next);
  return { address: `http://127.0.0.1:${port}${PATH}`, stop, behave };
}
