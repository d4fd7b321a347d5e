// Who has the keyboard. winit takes the canvas's focus for the player's presence.

import { hasFailed } from "./covers.js";
import { canvas, element, isFramed } from "./elements.js";

/** Gives the canvas the focus, unless it cannot be seen. A frame leaves the keyboard with the page round it. */
export function updateFocus() {
  if (!isFramed || document.hasFocus()) takeFocus();
}

function takeFocus() {
  // The game believes in a lost focus only once it has had it.
  (hasFailed() ? element("retry") : canvas).focus({ preventScroll: true });
  if (document.hidden || !element("turn").hidden) canvas.blur();
}

/** Has the game treat the player as gone for a moment, so that a fight stops and counts down. */
export function interrupt() {
  canvas.blur();
  updateFocus();
}

export function followFocus() {
  // This comes before winit hears of the press, so that the press counts.
  addEventListener("pointerdown", () => hasFailed() || takeFocus(), { capture: true });
  addEventListener("focus", updateFocus);
}
