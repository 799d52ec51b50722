// The service worker. Each release has its own cache, and a page asks for files by content hash, so
// a new worker can take over at once: an open page of an older release still finds its own files.
/* global FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href);
// web/host/offline.js opens the same cache.
const CACHE_PREFIX = `draughts ${HOME.pathname} `;
const CACHE = CACHE_PREFIX + FILES.version;
const PAGE = "index.html";
// An entry that says the player has begun a game, and so wants every file.
const PLAYED = "played";
const HASHED = /-[0-9a-f]{8,16}\.[^/]+$/;
const NETWORK_PATIENCE_MS = 3000;

/**
 * Some hosts answer any unknown address with their home page.
 * @param {Response} response
 */
function isFile(response) {
  return response.ok && !response.headers.get("content-type")?.startsWith("text/html");
}

/** @param {string} name */
async function obtain(name) {
  if (HASHED.test(name)) {
    const held = (await caches.match(name)) ?? (await fetch(name, { cache: "force-cache" }));
    if (isFile(held)) return held;
  }
  const response = await fetch(name, { cache: "no-cache" });
  if (!isFile(response)) throw new Error(`The server has no ${name}.`);
  return response;
}

/**
 * One at a time, to leave the line free for the page.
 * @param {string[]} names
 */
async function storeFiles(names) {
  const cache = await caches.open(CACHE);
  for (const name of names) {
    if (!(await cache.match(name))) await cache.put(name, await obtain(name));
  }
}

async function storePage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  const linked = FILES.shell.filter((name) => !name.endsWith(".wasm"));
  if (!linked.every((name) => html.includes(name))) throw new Error(`${PAGE} is of another release.`);
  // A copy, because a response that was redirected may not answer a navigation.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers: response.headers }));
}

async function install() {
  await storePage();
  await storeFiles(FILES.shell);
  // A game that worked offline must still do so when this release takes over.
  if (await caches.match(PLAYED)) await storeEverything();
  await worker.skipWaiting();
}

async function storeEverything() {
  await (await caches.open(CACHE)).put(PLAYED, new Response());
  await storeFiles(FILES.later);
}

/** Called for a page of this release: if it is the only one open, nobody needs the older ones. */
async function dropOlderReleases() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(HOME.href)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Caches are listed oldest first, and a newer one may belong to a release being installed.
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Prefers the network, so that a visit gets the newest release.
 * @param {Request} request
 * @param {string} name
 */
async function freshOrStored(request, name) {
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  const answered = fresh.catch(() => undefined);
  const stored = await caches.match(name, { cacheName: CACHE }).catch(() => undefined);
  if (!stored) return fresh;
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([answered, tooSlow]);
  return response && response.status < 500 ? response : stored;
}

/** @param {Request} request */
async function storedOrFresh(request) {
  return (await caches.match(request.url).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.version !== FILES.version) return;
  event.waitUntil(dropOlderReleases());
  if (event.data.playing) event.waitUntil(storeEverything());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME.href)) return;
  const name = new URL(request.url).pathname.slice(HOME.pathname.length) || PAGE;
  if (HASHED.test(name)) event.respondWith(storedOrFresh(request));
  else if (name === PAGE || FILES.later.includes(name)) event.respondWith(freshOrStored(request, name));
});
