// Tells the game that the player has gone, and gives it the one frame in which it pauses and saves.

import { restart } from "./address.js";
import { hasFailed, isLoading } from "./covers.js";
import { canvas } from "./elements.js";
import { updateFocus } from "./focus.js";
import { runFrame } from "./frames.js";
import { fail } from "./halt.js";

function lastFrame() {
  canvas.blur();
  runFrame();
}

/** Call this before the game starts: winit's own `pagehide` listener ends its loop, so ours must come first. */
export function followLifecycle() {
  addEventListener("pagehide", lastFrame);
  addEventListener("pageshow", updateFocus);
  // This bubbles up from the document, where winit has heard it already.
  addEventListener("visibilitychange", () => (document.hidden ? lastFrame() : updateFocus()));

  // All that the game put on the GPU is gone. A new start offers to go on with the run.
  canvas.addEventListener("webglcontextlost", () => {
    // A reload would only lose it again, for ever, or take away a message that is being read.
    if (isLoading() || hasFailed()) return fail("Close some other tabs or apps.");
    if (document.hidden) addEventListener("visibilitychange", restart);
    else restart();
    lastFrame();
  });
}
