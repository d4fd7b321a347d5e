// The game's save files, in local storage. src/storage.rs says how two tabs share them.

const PREFIX = "red-ink/";
const SCORES = "scores.json";
/** Milliseconds after this tab's write within which another tab may have written without seeing it. */
const RACE = 5000;

let lastScores = { text: "", at: -Infinity };
let askedToKeep = false;

/** @param {string} name */
export const readSave = (name) => explained(() => localStorage.getItem(PREFIX + name));

export const listSaves = () =>
  explained(() => Object.keys(localStorage))
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @param {string} name */
export const removeSave = (name) => explained(() => localStorage.removeItem(PREFIX + name));

/**
 * @param {string} name
 * @param {string} text
 */
export function writeSave(name, text) {
  explained(() => localStorage.setItem(PREFIX + name, text));
  if (name === SCORES) lastScores = { text, at: performance.now() };
}

/** Asks the browser not to clear the saves. Firefox puts this to the player, so it is asked once a visit. */
export function keepSaves() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** @param {(written: string) => void} putBack Given this tab's scores, when another may have written over them. */
export function watchOtherTabs(putBack) {
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + SCORES && performance.now() - lastScores.at < RACE) putBack(lastScores.text);
  });
}

/**
 * Turns the browser's refusal into one of the two that the game knows.
 * @template T
 * @param {() => T} use
 */
function explained(use) {
  try {
    return use();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw full ? "full" : "blocked";
  }
}
