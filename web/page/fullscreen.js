// Full screen: at a finger's first touch, by a button for a mouse, and by the Home Screen on an iPad or an iPhone.

import { element, isFramed } from "./elements.js";
import { interrupt } from "./focus.js";

/** In full screen, Safari takes quick taps for typing, and stops the page with a warning. An iPad says it is a Mac. */
const isAppleTouch = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const mayAsk = document.fullscreenEnabled && !isAppleTouch;

const button = element("full-screen");
let usesMouse = matchMedia("(hover: hover) and (pointer: fine)").matches;
let fighting = false;

export function offerFullScreen() {
  if (isAppleTouch) pointToHomeScreen();
  if (!mayAsk) return;
  askAtFirstTouch();
  offerButton();
  // Escape leaves full screen, and the game never hears the key with which the player meant to pause.
  document.addEventListener("fullscreenchange", () => fighting && !document.fullscreenElement && interrupt());
}

/** @param {boolean} now */
export function noteFight(now) {
  fighting = now;
  updateButton();
}

const enter = () => document.documentElement.requestFullscreen({ navigationUI: "hide" });

function pointToHomeScreen() {
  const installed = Reflect.get(navigator, "standalone") || !matchMedia("(display-mode: browser)").matches;
  // From a frame, it is the other page that would be added.
  element("home-screen").hidden = installed || isFramed;
}

function askAtFirstTouch() {
  // Once a visit, so that a player who leaves full screen is not dragged back by their next shot.
  let asked = false;
  addEventListener("visibilitychange", () => (asked = false));
  addEventListener("pointerup", async ({ pointerType }) => {
    if (pointerType !== "touch" || (asked && element("turn").hidden)) return;
    asked = true;
    try {
      await enter();
      await screen.orientation.lock("landscape");
    } catch {
      // Not every browser has the lock. The cover asks instead.
    }
  });
}

function offerButton() {
  /** @param {PointerEvent} event */
  const notePointer = ({ pointerType }) => {
    usesMouse = pointerType === "mouse";
    updateButton();
  };
  addEventListener("pointermove", notePointer);
  addEventListener("pointerdown", notePointer);
  // The canvas keeps the focus.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : enter()).catch(console.warn);
  updateButton();
}

function updateButton() {
  const hidden = !mayAsk || !usesMouse || fighting;
  if (button.hidden !== hidden) button.hidden = hidden;
}
