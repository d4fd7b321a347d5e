// Hands things out of the page, and in. A browser allows each only just after a touch.

import { element } from "./elements.js";

/** @typedef {"copied" | "uncopied" | "downloaded" | "unshared"} Outcome */

/** The last copy or share. Each has its own, so that a slow one cannot answer for the next. */
let last = /** @type {{ outcome?: Outcome }} */ ({});

/** How the last copy or share ended, once. The share sheet speaks for itself. */
export function delivery() {
  const { outcome } = last;
  last.outcome = undefined;
  return outcome;
}

/** @param {string} words */
export function copy(words) {
  const attempt = (last = /** @type {typeof last} */ ({}));
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(words))
    .then(
      () => (attempt.outcome = "copied"),
      () => {
        attempt.outcome = "uncopied";
        // Over plain HTTP there is no clipboard, and a frame may be denied it.
        prompt("Copy these words:", words);
      },
    );
}

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function share(name, type, contents) {
  const attempt = (last = /** @type {typeof last} */ ({}));
  // This copies the contents, which are the game's own memory.
  handOut(new File([contents], name, { type })).then(
    (outcome) => (attempt.outcome = outcome),
    () => (attempt.outcome = "unshared"),
  );
}

/**
 * @param {File} file
 * @returns {Promise<Outcome | undefined>}
 */
async function handOut(file) {
  try {
    if (navigator.canShare?.({ files: [file] })) return void (await navigator.share({ files: [file] }));
  } catch (error) {
    // The player cancelled, or has the sheet open already.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return mayDownload() ? "downloaded" : "unshared";
}

/** A sandbox drops a download in silence. Its terms can be read only from its own site. */
function mayDownload() {
  // Only a sandbox takes the origin away, and unless told otherwise it forbids downloads too.
  if (origin === "null") return false;
  for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement ?? null) {
    if (frame.getAttribute("sandbox")?.toLowerCase().includes("allow-downloads") === false) return false;
  }
  return true;
}

/** @type {Uint8Array | string | undefined} The picked file's contents, or why there are none. */
let picked;

/** @param {number} mostBytes */
export function pickFile(mostBytes) {
  const input = /** @type {HTMLInputElement} */ (element("file"));
  const fail = (/** @type {unknown} */ error) => (picked = String(error));
  input.onchange = async () => {
    const reading = input.files?.[0]?.slice(0, mostBytes).arrayBuffer();
    await reading?.then((buffer) => (picked = new Uint8Array(buffer)), fail);
    // Or the same file could not be picked twice.
    input.value = "";
  };
  try {
    // The game hears of a touch a frame late. This asks only that there was one lately, where `click` may ask for more.
    input.showPicker();
  } catch (error) {
    fail(error);
  }
}

export function pickedFile() {
  const answer = picked;
  picked = undefined;
  if (typeof answer === "string") throw answer;
  return answer;
}
