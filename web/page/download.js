// Fetches the game, and keeps it for starting offline.

/** It is packed with xz, since some hosts compress nothing, and gzip cannot see that the bodies are much alike. */
const GAME = new URL("game.bin", import.meta.url);
/** As service-worker.js names it. */
const CACHE = `red-ink ${new URL(".", import.meta.url)}`;

/**
 * The WebAssembly comes as a stream, so that it compiles while it arrives.
 * @param {(bytes: number) => void} onProgress
 */
export async function download(onProgress) {
  const response = await fetch(GAME);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const copy = response.clone();
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onProgress((bytes += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const { XzReadableStream } = /** @type {any} */ (window)["xz-decompress"];
  const unpacked = new XzReadableStream(response.body?.pipeThrough(counter));
  return { wasm: new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }), copy };
}

/**
 * Hands the service worker the copy that is here already, so that the player pays for one download.
 * @param {Response} copy
 */
export async function keepOffline(copy) {
  try {
    const cache = await caches.open(CACHE);
    if (await cache.match(GAME)) copy.body?.cancel();
    else await cache.put(GAME, copy);
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain HTTP, a private window or a full disk. The game plays all the same.
    console.warn("Red Ink will not start offline:", error);
  }
}

/** A damaged copy would otherwise be served at every try. With no network, nothing could take its place. */
export async function forgetCopy() {
  try {
    if (navigator.onLine) await (await caches.open(CACHE)).delete(GAME);
  } catch {
    // There is no cache, so there is no copy.
  }
}
