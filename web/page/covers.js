// The loading bar, and the message for when the game cannot go on.

import { element } from "./elements.js";

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {number} bytes How much of the game has arrived. */
export function showProgress(bytes) {
  bar.value = bytes;
  if (bytes >= bar.max) element("stage").textContent = "Inking the pages...";
}

export function finishLoading() {
  element("loading").hidden = true;
}

export const isLoading = () => !element("loading").hidden;

/**
 * The first failure stays up, since later ones follow from it.
 * @param {string} headline
 * @param {string} detail
 */
export function showFailure(headline, detail) {
  if (!element("failure").hidden) return;
  element("headline").textContent = headline;
  element("detail").textContent = detail;
  element("failure").hidden = false;
}

/** @param {string} fault What the game has against the address's flags. */
export function showBadLink(fault) {
  showFailure("This link is broken", fault);
  element("retry").textContent = "Play anyway";
  element("retry").onclick = () => location.assign(location.pathname);
}
