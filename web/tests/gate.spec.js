// The frame cap, on a pretend clock.

import { expect, test } from "@playwright/test";
import { Gate } from "../page/gate.js";

const SECONDS = 20;

/** The refreshes that get a frame, by number. */
function admitted({ hertz, cap, clock = (time) => time }) {
  const gate = Object.assign(new Gate(), { perSecond: cap });
  return [...Array(Math.round(hertz * SECONDS)).keys()].filter((n) => gate.admits(clock((n * 1000) / hertz)));
}

const gaps = (frames) => [...new Set(frames.slice(1).map((frame, n) => frame - frames[n]))].sort((a, b) => a - b);

test("the frame cap lets through the right share of refreshes, evenly", () => {
  for (const hertz of [30, 50, 60, 75, 90, 100, 120, 144, 165, 240]) {
    for (const cap of [30, 60, 120]) {
      const [frames, rate] = [admitted({ hertz, cap }), Math.min(hertz, cap)];
      const where = `${cap} at ${hertz} Hz`;
      expect(frames.length / SECONDS / rate, where).toBeCloseTo(1, 1);
      for (const gap of gaps(frames)) expect(Math.abs(gap - hertz / rate), where).toBeLessThan(1);
    }
  }
});

test("the frame cap keeps its beat on a screen that is a little off, with a clock that is rounded", () => {
  for (const [hertz, cap, gap] of [
    [59.94, 60, 1],
    [60.05, 60, 1],
    [60.05, 30, 2],
    [119.88, 60, 2],
    [120.1, 60, 2],
    [120.1, 120, 1],
  ]) {
    expect(gaps(admitted({ hertz, cap, clock: Math.floor })), `${cap} at ${hertz} Hz`).toEqual([gap]);
  }
});

test("the frame cap lets no burst through after a stall", () => {
  const frames = admitted({ hertz: 120, cap: 30, clock: (time) => (time < 1000 ? time : time + 5000) });
  expect(gaps(frames)).toEqual([4]);
});
