// Starts the game from a cache, offline or not. tools/web fills in the names in double braces.
//
// Each build has a folder and a cache of its own, and takes over only once all of it is here,
// so a script never meets another build's WebAssembly.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `red-ink ${HOME}${BUILD}/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host can be caught half-way through an upload. The browser tries again at the next start.
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the page is from another build");
  const held = (await cache.keys()).map(({ url }) => url);
  const missing = FILES.filter((file) => !held.includes(HOME + file));
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(HOME, page);
  // A game that is running has all its files already, so it can play on.
  await worker.skipWaiting();
}

/** A copy of the game in another folder of this site has caches of its own, which stay. */
async function dropOtherBuilds() {
  const ours = (await caches.keys()).filter((name) => name.replace(/[^/]+\/$/, "") === `red-ink ${HOME}`);
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
