// Starts and stops the game's sound. A browser allows none until the player has touched the page.

/** @type {AudioContext | undefined} */
let context;

// cpal makes its own context, and shows it to no one.
window.AudioContext &&= class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    context = this;
  }
};

export function claimSound() {
  // Safari refuses during a call, and the next touch tries again.
  if (!document.hidden && context?.state !== "running") context?.resume().catch(() => {});
}

export function stopSound() {
  context?.close();
  context = undefined;
}

// A finger counts as the player's consent only as it lifts.
for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, claimSound);
addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : claimSound()));
