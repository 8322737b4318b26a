// The service worker. It keeps one whole build of the page, and serves nothing else.

/**
 * Written by the build: each of the page's files with its SHA-256, and a digest of them all.
 * @typedef {{version: string, files: Record<string, string>}} Listing
 */

importScripts("pkg/files.js");

const worker = /** @type {ServiceWorkerGlobalScope & {gomokuFiles: Listing}} */ (
  /** @type {unknown} */ (self)
);
const { version, files } = worker.gomokuFiles;
const { scope } = worker.registration;
const INDEX = "index.html";
// Other copies of the game may share this origin, under other paths.
const PREFIX = `gomoku ${scope} `;
const CACHE = PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const [path = ""] = event.request.url.split(/[?#]/);
  const name = path.slice(scope.length) || INDEX;
  if (event.request.method === "GET" && path.startsWith(scope) && Object.hasOwn(files, name)) {
    event.respondWith(serve(name, event));
  }
});

/** Fails unless every file is this build's, so a half-finished upload is never installed. */
async function store() {
  const names = Object.keys(files);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(scope + names[index], response)));
}

/** @param {string} name */
async function download(name) {
  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const response = await fetch(name === INDEX ? scope : scope + name, { cache: "no-cache" });
  if (!response.ok || (await digest(name, response.clone())) !== files[name]) {
    throw new Error(`${name} is not from build ${version}`);
  }
  return response;
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function digest(name, response) {
  // The game server fills in this one tag.
  const blank = (/** @type {string} */ html) =>
    new TextEncoder().encode(html.replace(/("gomoku-server" content=")[^"]*/, "$1"));
  const bytes = name === INDEX ? blank(await response.text()) : await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...hash));
}

/**
 * @param {string} name
 * @param {FetchEvent} event
 */
async function serve(name, event) {
  const kept = await caches.match(scope + name, { cacheName: CACHE, ignoreVary: true });
  if (!kept) {
    // Another app on this origin has cleared the caches.
    if (name === INDEX) event.waitUntil(store().catch(console.warn));
    return fetch(event.request);
  }
  // Without TLS this is a server on this computer: it answers at once, and may have a new address.
  return name === INDEX && scope.startsWith("http:") ? download(name).catch(() => kept) : kept;
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((it) => it.startsWith(PREFIX) && it !== CACHE);
  await Promise.all(others.map((it) => caches.delete(it)));
}

/**
 * A page that is about to start asks this build to replace the old one. It does so only if no
 * other tab has the old one open.
 * @param {MessagePort | undefined} page
 */
async function takeOver(page) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter((it) => it.url.startsWith(scope)).length > 1) page?.postMessage("not now");
  else await worker.skipWaiting();
}
