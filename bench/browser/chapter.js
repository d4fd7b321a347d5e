// Measures the main thread's slowest frames in a bot run of the whole City, from a cold start, so with the downloads.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./chromium.js";
import { installMeter, LOADED, PHONE } from "./meter.js";
import { serve } from "./serve.js";

const RUN = { level: "city", bot: "expert", seed: 1 };
const TICK_RATE = 60;
/** A frame that takes this many times the median is counted. */
const SLOW = 5;

async function main([dist, binary, ...extra]) {
  if (!binary || extra.length > 0) throw new Error("usage: node bench/browser/chapter.js DIST RED_INK");
  const flags = Object.entries(RUN).map(([name, value]) => `--${name}=${value}`);
  const ticks = Math.floor(JSON.parse(execFileSync(binary, ["simulate", ...flags])).seconds * TICK_RATE);
  const browser = await launch();
  try {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(installMeter);
    await page.goto(`${await serve(dist)}/?${new URLSearchParams(RUN)}&ticks-per-frame=1`, { waitUntil: "commit" });
    const drawn = (least) => window.frameLog.length - window.frameLog.findIndex((it) => it.triangles > least);
    for (let frames = 0; frames < ticks;) {
      await sleep(20_000);
      const before = frames;
      frames = await page.evaluate(drawn, LOADED);
      if (frames === before) throw new Error(`it stopped after ${frames} of ${ticks} frames`);
    }
    const log = await page.evaluate(() => window.frameLog);
    const frames = log.slice(log.findIndex((frame) => frame.triangles > LOADED)).slice(0, ticks);
    const slowest = frames.map(({ ms }, tick) => ({ ms, tick })).sort((a, b) => b.ms - a.ms);
    const median = slowest[slowest.length >> 1].ms;
    const ratio = ({ ms }) => Number((ms / median).toFixed(1));
    const web_chapter = {
      frames: frames.length,
      median_ms: Number(median.toFixed(2)),
      worst_over_median: ratio(slowest[0]),
      slowest_in_1000_over_median: ratio(slowest[Math.floor(slowest.length / 1000)]),
      slow_frames: slowest.filter(({ ms }) => ms > SLOW * median).length,
      worst_by_tick: Object.fromEntries(slowest.slice(0, 10).map((frame) => [frame.tick, ratio(frame)])),
    };
    console.log(JSON.stringify({ web_chapter }, null, 2));
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
