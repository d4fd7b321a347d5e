// Ends the game when it cannot go on, and says why.

import { restart } from "./address.js";
import { hasFailed, isLoading, showFailure } from "./covers.js";
import { element } from "./elements.js";
import { updateFocus } from "./focus.js";
import { stopFrames } from "./frames.js";
import { stopSound } from "./sound.js";
import { keepScreenLit } from "./wake.js";

/**
 * @param {string} headline
 * @param {string} detail
 */
export function halt(headline, detail) {
  stopFrames();
  stopSound();
  keepScreenLit(false);
  if (hasFailed()) return;
  showFailure(headline, detail);
  if (!isLoading()) element("retry").onclick = restart;
  // This may be inside a frame, and winit's listeners are better left until it is over.
  queueMicrotask(updateFocus);
}

/** @param {string} detail Why the renderer cannot go on. */
export function fail(detail) {
  halt("The graphics gave out", `Your saved scores are safe.\n${detail}`);
}

/** @param {unknown} error */
export function crash(error) {
  halt("The game crashed", `Your saved scores are safe. The browser's console has the cause.\n${error}`);
}

/** A panic ends as a trap. Other errors may be an extension's, and are no reason to stop a fight. */
export function watchForCrashes() {
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crash(reason));
}
