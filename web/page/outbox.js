// Hands things out of the page, and in. A browser allows each only just after a touch.

import { element } from "./elements.js";

/** @param {string} words */
export function copy(words) {
  // With no clipboard, as over plain HTTP, the player is given the words to copy by hand.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(words))
    .catch(() => prompt("", words));
}

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function share(name, type, contents) {
  const files = [new File([contents], name, { type })];
  const download = () => {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  if (!navigator.canShare?.({ files })) return download();
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download());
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
