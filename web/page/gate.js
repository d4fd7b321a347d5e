// Chooses which of a screen's refreshes get a frame, so that a cap holds at any refresh rate.

/** Milliseconds by which a refresh may come early and still count. */
const EARLY = 2;
/** Some browsers round their clock to this many milliseconds. */
const GRAIN = 1;

export class Gate {
  perSecond = Infinity;
  #due = -Infinity;

  /** @param {number} now The time of a refresh, in milliseconds. */
  admits(now) {
    const period = 1000 / this.perSecond;
    const late = now - this.#due;
    if (late < -EARLY) return false;
    // Lateness is carried over, so that a 90 Hz screen still gives 60. But a frame that is on time sets the beat,
    // so that the screen's clock cannot drift against ours, and so does a stall, so that no burst follows it.
    const setsTheBeat = Math.abs(late) <= GRAIN || late >= period;
    this.#due = (setsTheBeat ? now : this.#due) + period;
    return true;
  }
}
