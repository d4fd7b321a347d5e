// The loading bar, and the message for when the game cannot go on.

import { element } from "./elements.js";

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
let failed = false;

/**
 * @param {number} bytes How much has arrived.
 * @param {number} total
 */
export function showProgress(bytes, total) {
  bar.max = total;
  bar.value = bytes;
  const whole = bytes >= total;
  if (whole) element("stage").textContent = "Inking the pages...";
  watchdog.alive(whole ? "start" : "download");
}

export function finishLoading() {
  watchdog.stop();
  element("loading").hidden = true;
}

export const isLoading = () => !element("loading").hidden;

export const hasFailed = () => failed;

/**
 * The first failure stays up, since later ones follow from it.
 * @param {string} headline
 * @param {string} detail
 */
export function showFailure(headline, detail) {
  if (failed) return;
  failed = true;
  watchdog.stop();
  watchdog.show(headline, detail);
}

/** @param {string} fault What the game has against the address's flags. */
export function showBadLink(fault) {
  showFailure("This link is broken", fault);
  element("retry").textContent = "Play anyway";
  element("retry").onclick = () => location.assign(location.pathname);
}
