// Keeps the browser from acting on the game's own input, and leaves it its shortcuts. winit prevents nothing.

import { canvas, element } from "./elements.js";

/** These scroll, move the focus, go back or open a find bar. So can any one character, where typing starts a search. */
const TAKEN_KEYS = /^(.|Arrow\w+|Page(Up|Down)|Home|End|Tab|Backspace|BrowserBack|F3|F6|F10)$/u;

/** @param {Event} event */
const prevent = (event) => event.preventDefault();

/** @param {KeyboardEvent | WheelEvent} event */
const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

export function preventDefaults() {
  // A failure's detail is there to be copied.
  addEventListener("contextmenu", (event) => event.target === element("detail") || prevent(event));
  // Safari's pinch, which style.css cannot forbid.
  addEventListener("gesturestart", prevent);
  // Other gestures, and the mouse events that a browser makes of a touch.
  canvas.addEventListener("touchstart", prevent, { passive: false });
  // Selecting, and the middle button's scrolling and pasting. The side buttons go back and forward as they lift.
  for (const type of ["mousedown", "mouseup", "auxclick"]) canvas.addEventListener(type, prevent);

  canvas.addEventListener("keydown", (event) => {
    if (!isShortcut(event) && TAKEN_KEYS.test(event.key)) prevent(event);
  });
  // A zoom must not change the gun as well.
  canvas.addEventListener("wheel", (event) => (isShortcut(event) ? event.stopImmediatePropagation() : prevent(event)), {
    capture: true,
    passive: false,
  });
}
