// Measures the main thread's median frame in Chromium, for a built site's horde and for the same one in three.js.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launch } from "./chromium.js";
import { installMeter, LOADED, PHONE } from "./meter.js";
import { serve } from "./serve.js";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const HORDES = [1000, 10000];
/** In frames, so that a slow machine measures the same stretch of the fight as a fast one. */
const [SETTLING, MEASURED] = [180, 300];
const GIVE_UP_SECONDS = 180;

/** Rejects at the first sign of trouble. */
function faultOf(page) {
  return new Promise((_, reject) => {
    const fail = (why) => reject(new Error(why));
    page.on("pageerror", reject);
    page.on("crash", () => fail("the page crashed"));
    page.on("console", (line) => line.type() === "error" && fail(`${line.text()} (${line.location().url})`));
  });
}

async function framesOf(page, url) {
  await page.addInitScript(installMeter);
  await page.goto(url, { waitUntil: "commit" });
  const needed = SETTLING + MEASURED;
  const deadline = Date.now() + GIVE_UP_SECONDS * 1000;
  for (;;) {
    await sleep(1000);
    const frames = (await page.evaluate(() => window.frameLog)).filter((frame) => frame.triangles > LOADED);
    if (frames.length >= needed) return frames.slice(SETTLING, needed);
    if (Date.now() > deadline) {
      const says = (await page.innerText("body")).trim() || "nothing";
      throw new Error(`drew ${frames.length} of ${needed} frames in ${GIVE_UP_SECONDS} s. The page says: ${says}`);
    }
  }
}

async function measure(browser, name, url) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  try {
    const frames = await Promise.race([faultOf(page), framesOf(page, url)]);
    const median = (key) => frames.map((frame) => frame[key]).sort((a, b) => a - b)[frames.length >> 1];
    return { ms: median("ms"), triangles: median("triangles"), draws: median("draws") };
  } catch (error) {
    throw new Error(`${name}, at ${url}: ${error.message}`);
  } finally {
    await page.close();
  }
}

function report(results) {
  const byHorde = (figure) => Object.fromEntries(HORDES.map((size) => [size, figure(results[size])]));
  const ofBoth = (figure) => byHorde((both) => ({ "red-ink": figure(both["red-ink"]), three: figure(both.three) }));
  return {
    web_frame_ms: ofBoth(({ ms }) => Number(ms.toFixed(2))),
    three_over_red_ink: byHorde((both) => Number((both.three.ms / both["red-ink"].ms).toFixed(1))),
    web_triangles: ofBoth(({ triangles }) => Math.round(triangles)),
    web_draw_calls: ofBoth(({ draws }) => draws),
  };
}

async function main([dist, ...extra]) {
  if (!dist || extra.length > 0) throw new Error("usage: node bench/browser/frames.js DIST");
  if (!existsSync(join(dist, "index.html"))) throw new Error(`${dist} has no index.html: build it with tools/web`);
  const [game, rival] = await Promise.all([serve(dist), serve(REPOSITORY)]);
  const browser = await launch();
  try {
    const results = {};
    for (const size of HORDES) {
      results[size] = {
        "red-ink": await measure(browser, "Red Ink", `${game}/?horde=${size}&bot=expert&ticks-per-frame=1`),
        three: await measure(browser, "three.js", `${rival}/bench/browser/three/?horde=${size}`),
      };
    }
    console.log(JSON.stringify(report(results), null, 2));
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
