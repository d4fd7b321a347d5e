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

export const site = () => new URL(".", location.href).href;

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // gilrs cannot work a pad's motors in a browser.
  const shake = { duration: 40 + 1.5 * milliseconds, strongMagnitude: milliseconds / 60, weakMagnitude: 0.6 };
  for (const pad of document.hasFocus() ? pads() : [])
    pad?.vibrationActuator?.playEffect("dual-rumble", shake).catch(() => {});
  // Safari has none, and Chrome complains of one before the first touch.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

function pads() {
  try {
    return navigator.getGamepads();
  } catch {
    // Plain HTTP, or a frame that is denied them.
    return [];
  }
}
