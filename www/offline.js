// The service worker. It serves the page from a cache that holds one whole build.
//
// Each build's worker downloads that build into a new cache. Whichever worker is active serves
// the oldest whole cache, so an update is made by deleting the older ones. It does not hang on
// `skipWaiting`, which Chromium puts off whenever a request wakes the old worker.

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
/** The one tag that the game server fills in. */
const SERVER_TAG = /(?<="gomoku-server" content=")[^"]+/;
/** The address in a tag that loads a script or a style sheet. */
const LOADED = /(?<= (?:src|href)=")[^":]+\.(?:js|css)(?=")/g;
const SERVER_PATIENCE_MS = 1000;

worker.addEventListener("install", (event) => event.waitUntil(store()));
// From a page that is about to start. Only now can a reload be told from a second tab.
worker.addEventListener("message", (event) => {
  if (event.data !== "starting") return;
  event.waitUntil(moveOn(1).then((hasMoved) => event.ports[0]?.postMessage(hasMoved)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [path = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !path.startsWith(scope)) return;
  const name = path.slice(scope.length) || INDEX;
  if (request.mode !== "navigate") event.respondWith(serve(name, request));
  else if (name === INDEX) event.respondWith(visit(request));
});

/**
 * Fails unless every file is this build's, so a half-finished upload is never installed.
 * @returns {Promise<string>} The new cache's name.
 */
async function store() {
  const others = Object.keys(files).filter((name) => name !== INDEX);
  const [index, responses] = await Promise.all([verify(INDEX), Promise.all(others.map(verify))]);
  // A new name even for a build that comes back, since the caches' order is their age.
  const cacheName = `${PREFIX}${version} ${crypto.randomUUID()}`;
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(responses.map((response, at) => cache.put(scope + others[at], response)));
    // Last, as it marks the cache as whole.
    await cache.put(scope + INDEX, index);
    return cacheName;
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** @param {string} name */
async function verify(name) {
  const response = await download(name);
  const content = name === INDEX ? new Blob([await untagged(response)]) : response.clone();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  if (!response.ok || btoa(String.fromCharCode(...hash)) !== files[name]) {
    throw new Error(`${name} is not from build ${version}`);
  }
  return response;
}

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
async function download(name, signal) {
  const response = await fetch(scope + name, { cache: "no-cache", signal });
  // A copy forgets that it was redirected, which would make it unfit to answer a navigation.
  return new Response(await response.blob(), response);
}

/** @param {Response} index */
async function untagged(index) {
  return (await index.clone().text()).replace(SERVER_TAG, "");
}

/**
 * @param {string} name
 * @param {string} cacheName
 */
function read(name, cacheName) {
  return caches.match(scope + name, { cacheName, ignoreVary: true });
}

/** The names of the caches that hold a whole build, oldest first. */
async function builds() {
  const names = (await caches.keys()).filter((it) => it.startsWith(PREFIX));
  const indexes = await Promise.all(names.map((it) => read(INDEX, it)));
  return names.filter((_, at) => indexes[at]);
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function serve(name, request) {
  const [build] = await builds().catch(() => []);
  return (build && (await read(name, build))) || fetch(request);
}

/** @param {Request} navigation */
async function visit(navigation) {
  const build = await chooseBuild().catch(console.warn);
  const kept = build && (await read(INDEX, build));
  if (!kept) return fetch(navigation);
  const index = scope.startsWith("http:") ? await readdress(kept).catch(() => kept) : kept;
  // Under the same address, a browser may reuse another build's file without asking us.
  const mark = encodeURIComponent(build.slice(PREFIX.length));
  return new Response((await index.text()).replace(LOADED, `$&?${mark}`), index);
}

async function chooseBuild() {
  await moveOn(0);
  // Another app on this origin may have cleared the caches.
  return (await builds())[0] ?? store();
}

/**
 * Drops every build but the newest, unless a tab has the old one open.
 * @param {number} starting How many of the open tabs have no game yet.
 * @returns {Promise<boolean>} Whether any was dropped.
 */
async function moveOn(starting) {
  const older = (await builds()).slice(0, -1);
  if (older.length === 0) return false;
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter((it) => it.url.startsWith(scope)).length > starting) return false;
  // The one in use goes last, so that none between is ever served.
  for (const name of older.reverse()) await caches.delete(name);
  return true;
}

/**
 * Without TLS, a game server is on this computer, whose address at home may have changed.
 * @param {Response} kept
 */
async function readdress(kept) {
  if (!SERVER_TAG.test(await kept.clone().text())) return kept;
  const fresh = await download(INDEX, AbortSignal.timeout(SERVER_PATIENCE_MS));
  return (await untagged(fresh)) === (await untagged(kept)) ? fresh : kept;
}
