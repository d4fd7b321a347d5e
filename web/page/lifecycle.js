// Tells the game that the player has gone, and gives it the one frame in which it pauses and saves.
//
// winit takes the canvas's focus for the player's presence, so that is all the page needs to move.

import { isLoading, showFailure } from "./covers.js";
import { canvas, element } from "./elements.js";
import { runFrame } from "./frames.js";

/** Gives the canvas the focus, unless it cannot be seen. */
export function updateFocus() {
  // The game believes in a lost focus only once it has had it.
  canvas.focus();
  if (document.hidden || !element("turn").hidden) canvas.blur();
}

function lastFrame() {
  canvas.blur();
  runFrame();
}

/** At the title, which offers to go on, even if the address went straight into a run. */
function restart() {
  const address = new URL(location.href);
  for (const flag of ["level", "horde", "stand", "wave"]) address.searchParams.delete(flag);
  history.replaceState(null, "", address);
  location.reload();
}

/** Call this before the game starts: winit's own `pagehide` listener ends its loop, so ours must come first. */
export function followLifecycle() {
  addEventListener("pagehide", lastFrame);
  addEventListener("pageshow", updateFocus);
  // This bubbles up from the document, where winit has heard it already.
  addEventListener("visibilitychange", () => (document.hidden ? lastFrame() : updateFocus()));

  // All that the game put on the GPU is gone. A new start offers to go on with the run.
  canvas.addEventListener("webglcontextlost", () => {
    // A reload would only lose it again, for ever.
    if (isLoading()) return showFailure("The graphics gave out", "Close some other tabs or apps.");
    if (document.hidden) addEventListener("visibilitychange", restart);
    else restart();
    lastFrame();
  });
}
