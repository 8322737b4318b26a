// A static host on this computer, which keeps the site under a sub-path as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/games/five/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** @param {URL} folder Ends in a slash. */
export async function host(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const name = pathname.slice(PATH.length) || "index.html";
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
  return { address: `http://127.0.0.1:${port}${PATH}`, stop };
}
