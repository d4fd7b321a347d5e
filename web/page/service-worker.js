// Starts the game from a cache, offline or not. tools/web fills in the names in double braces.
//
// Each build has a folder and a cache of its own, and takes over only once all of it is here,
// so a script never meets another build's WebAssembly. The packs, which are nearly all of it, are named after their
// contents and share one cache, so an update fetches only those that changed. The page reads that cache too.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
const PACKS = "{{pack_urls}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `red-ink ${HOME}${BUILD}/`;
const PACK_CACHE = `red-ink ${HOME}packs`;
/** In a private tab, WebKit empties a cache whenever no one has it open, as between two pages. */
const packCache = caches.open(PACK_CACHE);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host can be caught half-way through an upload. The browser tries again at the next start.
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the page is from another build");
  await fill(PACK_CACHE, PACKS);
  await (await fill(CACHE, FILES)).put(HOME, page);
  // A game that is running has hold of all its files already, so it can play on.
  await worker.skipWaiting();
}

/**
 * @param {string} name
 * @param {string[]} files
 */
async function fill(name, files) {
  const cache = await caches.open(name);
  const held = (await cache.keys()).map(({ url }) => url);
  const missing = files.filter((file) => !held.includes(HOME + file));
  // As in pack.js, WebKit may still have the name of a file that it has lost.
  await Promise.all(missing.map((file) => cache.delete(file)));
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
  return cache;
}

/** A copy of the game in another folder of this site has caches of its own, which stay. */
async function dropOtherBuilds() {
  const ours = (await caches.keys()).filter((name) => name.replace(/[^/]+\/$/, "") === `red-ink ${HOME}`);
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  const packs = await packCache;
  const stale = (await packs.keys()).filter(({ url }) => !PACKS.includes(url.replace(HOME, "")));
  await Promise.all(stale.map((request) => packs.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = PACKS.includes(address.replace(HOME, ""))
    ? (await packCache).match(address, { ignoreVary: true })
    : caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return (await kept) ?? fetch(request);
}
