// All that the game asks of the page: the other side of src/host.rs.

import { finishLoading, hasFailed } from "./covers.js";
import { downloadTheRest } from "./download.js";
import { updateFocus } from "./focus.js";
import { noteFight } from "./fullscreen.js";
import { keepScreenLit } from "./wake.js";

export { publishProbe } from "./address.js";
export { readAsset, requestAsset, retryAssets, rulePaths } from "./download.js";
export { capFrames } from "./frames.js";
export { fail } from "./halt.js";
export { copy, delivery, pickFile, pickedFile, share } from "./outbox.js";
export { keepSaves, listSaves, readSave, removeSave, writeSave } from "./saves.js";
export { safeArea } from "./screen.js";
export { claimSound, isSounding } from "./sound.js";
export { feedStream, loadTake, queued, setLevel, startStream, startVoice, stopVoice } from "./voices.js";

export function ready() {
  finishLoading();
  downloadTheRest();
  // This is called from inside a frame, and winit's listeners are better left until it is over.
  queueMicrotask(updateFocus);
}

/** @param {boolean} awake Which the game asks for during a fight, and at no other time. */
export function keepAwake(awake) {
  keepScreenLit(awake && !hasFailed());
  noteFight(awake);
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Safari has none, and Chrome complains of one before the first touch.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}
