// Starts and stops the game's sound. A browser allows none until the player has touched the page.

/** The music's own rate, at which its chunks meet on a whole sample. */
const RATE = 48_000;

/** @type {AudioContext | undefined} */
export let context;

/** A browser with no Web Audio plays in silence. */
export function openSound() {
  try {
    context ??= new AudioContext({ sampleRate: RATE });
  } catch (error) {
    console.warn("Red Ink will have no sound:", error);
  }
}

export function claimSound() {
  // Safari refuses during a call, and the next touch tries again.
  if (!document.hidden && !isSounding()) context?.resume().catch(() => {});
}

export const isSounding = () => context?.state === "running";

export function stopSound() {
  context?.close();
  context = undefined;
}

// A finger counts as the player's consent only as it lifts.
for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, claimSound);
addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : claimSound()));
