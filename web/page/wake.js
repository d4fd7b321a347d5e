// Keeps the screen lit. The browser lets go when the tab is hidden, and the game asks again when it is back.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} awake */
export function keepScreenLit(awake) {
  lock?.then((held) => held?.release());
  // There is none over plain HTTP, and a low battery may refuse.
  lock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
