// Decides what is downloaded when: what the first stand needs, then whatever the game asks for, then the rest.

import { scenery } from "./address.js";
import { isLoading, showProgress } from "./covers.js";
import { halt } from "./halt.js";
import { ENTRIES } from "./pack-list.js";
import { Pack } from "./pack.js";

/** Milliseconds before the rest is tried again. */
const REST = 10_000;

const packs = ENTRIES.map((entry) => Object.assign(new Pack(entry), { stage: entry.stage }));
const byPath = new Map(packs.flatMap((pack) => Object.keys(pack.lengths).map((path) => [path, pack])));
/** @type {Set<Pack>} Those that the loading bar counts. */
const awaited = new Set();
/** @type {Promise<void> | undefined} */
let rest;

/** @param {string} stage */
const inStage = (stage) => packs.filter((pack) => pack.stage === stage);

function report() {
  const sum = (/** @type {"received" | "bytes"} */ key) => [...awaited].reduce((sum, pack) => sum + pack[key], 0);
  showProgress(sum("received"), sum("bytes"));
}

/**
 * Opens a pack without which there is no game. If that fails the page says so, and the promise never settles.
 * @param {Pack} pack
 */
function depend(pack) {
  awaited.add(Object.assign(pack, { onProgress: report }));
  return pack.open().catch((error) => {
    halt("The download failed", `Check your connection.\n${error}`);
    return new Promise(() => {});
  });
}

/** Each stage follows the last down the line, so that the last is compiled or read while it comes. */
export function downloadTheStart() {
  const guessed = scenery.flatMap((path) => byPath.get(path) ?? []);
  /** @type {Promise<unknown> | undefined} */
  let turn;
  const stages = [inStage("code"), [...inStage("rules"), ...inStage("menu")], [...inStage("stand"), ...guessed]];
  const [code, data] = stages.map((stage) => {
    turn = Promise.all(stage.map((pack) => pack.download(turn)));
    turn.catch(() => {});
    return Promise.all(stage.map(depend));
  });
  return { wasm: code.then(() => readAsset("game.wasm") ?? new Uint8Array()), data };
}

export const discardTheCode = () => Promise.all(inStage("code").map((pack) => pack.discard()));

/** One at a time, and for as long as it takes. Once all of it is here, the game can start offline. */
export function downloadTheRest() {
  rest ??= (async () => {
    for (let left = packs; left.length;) {
      /** @type {typeof packs} */
      const failed = [];
      for (const pack of left) {
        // The game plays a sound if it is there, and never waits for one.
        await (pack.stage === "sound" || pack.hasFailed ? pack.open() : pack.download()).catch(() => failed.push(pack));
      }
      if ((left = failed).length) await new Promise((resolve) => setTimeout(resolve, REST));
    }
    await Promise.all(packs.map((pack) => pack.saved));
    await navigator.serviceWorker.register("service-worker.js");
    // Plain HTTP, a private window or a full disk. The game plays all the same.
  })().catch((error) => console.warn("Red Ink will not start offline:", error));
}

/** @param {string} path */
export const readAsset = (path) => byPath.get(path)?.files?.get(path);

/**
 * The share of a file that has come, or nothing once it can be read. Throws if its download failed.
 * @param {string} path
 */
export function requestAsset(path) {
  const pack = byPath.get(path);
  if (!pack || pack.files) return undefined;
  if (pack.hasFailed) throw "failed";
  if (isLoading()) depend(pack);
  else pack.open().catch(console.warn);
  return Math.min(pack.received / pack.bytes, 1);
}

export function retryAssets() {
  for (const pack of packs) pack.hasFailed = false;
}

export const rulePaths = () => inStage("rules").flatMap((pack) => Object.keys(pack.lengths));

/** The game has its own copy of these by now. */
export function releaseTheStart() {
  for (const pack of [...inStage("code"), ...inStage("rules")]) pack.files?.clear();
}
