// All that the game asks of the page: the other side of src/host.rs.

import { finishLoading } from "./covers.js";
import { updateFocus } from "./lifecycle.js";

export { publishProbe } from "./address.js";
export { capFrames } from "./frames.js";
export { copy, pickFile, pickedFile, share } from "./outbox.js";
export { listSaves, readSave, removeSave, writeSave } from "./saves.js";
export { safeArea } from "./screen.js";
export { claimSound } from "./sound.js";
export { keepAwake } from "./wake.js";

export function ready() {
  finishLoading();
  // This is called from inside a frame, and winit's listeners are better left until it is over.
  queueMicrotask(updateFocus);
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Safari has none, and Chrome complains of one before the first touch.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}
