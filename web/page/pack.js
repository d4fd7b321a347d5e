// One download: some of the game's files, packed together with xz. Some hosts compress nothing, and gzip cannot see
// that the bodies are much alike.

import { isLoading } from "./covers.js";
import { sumDifferences } from "./deltas.js";

/** Milliseconds with no byte after which a download is given up. Until the game starts, the watchdog decides. */
const PATIENCE = 20_000;
/** Bytes that are unpacked between two frames. */
const SLICE = 16_384;

/** As service-worker.js names it. There is none over plain HTTP, in some private windows, or in a sandbox. */
const cache = (async () => caches.open(`red-ink ${new URL("..", import.meta.url)}packs`))().catch(() => {});

export class Pack {
  /** Bytes that have arrived. */
  received = 0;
  /** @type {Map<string, Uint8Array<ArrayBuffer>> | undefined} By path, once it is open. */
  files;
  hasFailed = false;
  /** @type {Promise<unknown> | undefined} Settles once it is in the cache, or cannot be. */
  saved;

  /** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
  #downloading;
  /** @type {Promise<void> | undefined} */
  #opening;
  /** @type {Promise<Response | void> | undefined} It is taken hold of now, since an update may clear it from the cache. */
  #kept;

  /** @param {{name: string, url: string, bytes: number, lengths: Record<string, number>}} entry */
  constructor({ name, url, bytes, lengths }) {
    this.name = name;
    this.url = new URL(`../${url}`, import.meta.url);
    this.bytes = bytes;
    this.lengths = lengths;
    this.#kept = cache.then((cache) => cache?.match(this.url)).catch(() => {});
  }

  /** Called whenever more has arrived. */
  onProgress = () => {};

  /** @param {Promise<unknown>} [turn] The network is left to others until then. */
  download(turn) {
    return (this.#downloading ??= this.#fetch(turn).catch((error) => {
      this.#downloading = undefined;
      throw error;
    }));
  }

  /** Downloads it if need be, and unpacks it. */
  open() {
    return (this.#opening ??= this.#open().catch((error) => {
      this.#opening = undefined;
      this.hasFailed = true;
      throw error;
    }));
  }

  /**
   * A damaged copy would otherwise be served at every try. A whole one stays, since unpacking also fails when memory is
   * short or the page is being left. Its name ends with the start of its hash.
   */
  async discard() {
    const packed = await this.#downloading;
    this.#downloading = undefined;
    const [kept] = await Promise.all([cache, this.saved]);
    if (!kept || !packed) return;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", packed), 0, 6);
    const digits = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (!this.url.pathname.endsWith(`${digits}.bin`)) await kept.delete(this.url);
  }

  /** @param {Promise<unknown>} [turn] */
  async #fetch(turn) {
    const kept = await this.#kept;
    this.#kept = undefined;
    if (!kept) await turn;
    const stall = new AbortController();
    let timer = 0;
    /** @returns {number} */
    const hope = () => setTimeout(() => (isLoading() ? (timer = hope()) : stall.abort()), PATIENCE);
    try {
      timer = hope();
      const response = kept ?? (await fetch(this.url, { signal: stall.signal }));
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      this.received = 0;
      const counter = new TransformStream({
        transform: (chunk, stream) => {
          clearTimeout(timer);
          timer = hope();
          this.received += chunk.length;
          this.onProgress();
          stream.enqueue(chunk);
        },
      });
      const packed = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
      if (!kept) this.saved = this.#save(packed).catch(console.warn);
      return packed;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * In a private tab, WebKit loses a cache's files between two pages, and then ignores new ones under the same names
   * until those are deleted.
   * @param {Uint8Array<ArrayBuffer>} packed
   */
  async #save(packed) {
    const kept = await cache;
    await kept?.delete(this.url);
    await kept?.put(this.url, new Response(packed));
  }

  async #open() {
    this.hasFailed = false;
    const packed = await this.download();
    try {
      this.files = await unpack(packed, this.lengths);
    } catch (error) {
      await this.discard();
      throw error;
    }
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {Record<string, number>} lengths Of each file, in order.
 */
async function unpack(packed, lengths) {
  let taken = 0;
  const slices = new ReadableStream({
    async pull(stream) {
      if (taken >= packed.length) return stream.close();
      if (!isLoading()) await new Promise((resolve) => setTimeout(resolve));
      stream.enqueue(packed.subarray(taken, (taken += SLICE)));
    },
  });
  const { XzReadableStream } = /** @type {any} */ (window)["xz-decompress"];
  const whole = new Uint8Array(await new Response(new XzReadableStream(slices)).arrayBuffer());
  let end = 0;
  const files = Object.entries(lengths).map(
    ([path, length]) => /** @type {const} */ ([path, whole.subarray(end, (end += length))]),
  );
  if (end !== whole.length) throw new Error("the file is not the one that this version needs");
  for (const [path, file] of files) if (path.endsWith(".glb") && file.length) sumDifferences(file);
  return new Map(files);
}
