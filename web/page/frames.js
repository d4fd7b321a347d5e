// Stands in front of requestAnimationFrame, the one place from which winit runs a frame.

import { Gate } from "./gate.js";

const onRefresh = window.requestAnimationFrame.bind(window);
const gate = new Gate();
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
let lastHandle = 0;
let listening = false;
let stopped = false;

window.requestAnimationFrame = (callback) => {
  waiting.set(++lastHandle, callback);
  listen();
  return lastHandle;
};

window.cancelAnimationFrame = (handle) => void waiting.delete(handle);

function listen() {
  if (listening || stopped) return;
  listening = true;
  onRefresh((now) => {
    listening = false;
    if (gate.admits(now)) runFrame(now);
    else listen();
  });
}

/** Runs the frame that is waiting, with no wait for the screen. */
export function runFrame(now = performance.now()) {
  // A callback may ask for the next frame, or cancel a later callback of this one.
  for (const [handle, callback] of [...waiting]) {
    if (!stopped && waiting.delete(handle)) callback(now);
  }
}

/** @param {number} perSecond */
export function capFrames(perSecond) {
  gate.perSecond = perSecond;
}

export function stopFrames() {
  stopped = true;
}
