// Times all that a player waits for, small and large, in Chromium and on the desktop. It needs an X display.
// Each figure is in milliseconds of the game's own threads.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { launch } from "./chromium.js";
import { InBrowser, OnDesktop } from "./players.js";
import { serve } from "./serve.js";

const LEVELS = ["city", "highway", "barn"];
const FRAMES = 12;
const rounded = (figure) => Number(figure.toFixed(1));

async function cost(player, action) {
  const before = await player.spent();
  await action();
  return rounded((await player.spent()) - before);
}

async function perFrame(player, step = () => {}) {
  const [before, first] = [await player.spent(), (await player.frames(0)).frame];
  for (let frame = 0; frame < FRAMES; frame++) {
    await step(frame);
    await player.frames(1);
  }
  return rounded(((await player.spent()) - before) / ((await player.frames(0)).frame - first));
}

/** So many entries in each of 54 tables. */
function board(each) {
  const entries = [];
  for (const level of LEVELS)
    for (const mode of ["story", "last-stand", "daily"])
      for (const difficulty of ["easy", "normal", "hard"])
        for (const input of ["touch", "mouse"])
          for (let score = 1; score <= each; score++) {
            const id = crypto.randomUUID();
            entries.push({ id, level, mode, difficulty, input, name: "BOT", score, date: "2027-01-01T00:00:00Z" });
          }
  return JSON.stringify({ version: 2, last_name: "BOT", entries });
}

async function ofARun(player, seconds) {
  await player.open({ level: "city", seed: 9001, bot: "expert", ranked: "", "ticks-per-frame": 120 }, {});
  await player.until((probe) => probe.seconds >= seconds);
  await player.press("pause", "pause");
  await player.press("leave", "title");
  await player.open({ "ticks-per-frame": 4 });
  await player.point("continue");
  const resume = await cost(player, () => player.press("continue", "countdown"));
  await player.screen("play");
  await player.press("pause", "pause");
  await player.press("give-up");
  await player.until((probe) => probe.words.includes("End this run?"));
  const results = await cost(player, () => player.press("give-up", "results").then(() => player.frames(FRAMES)));
  await player.open({ "ticks-per-frame": 4 });
  await player.press("scores", "scores");
  await player.press("watch", "watch");
  return { resume, results_page: results, replay_frame_at_4x: await perFrame(player) };
}

async function dragging(player, wave) {
  await player.open({ level: "city", mode: "last-stand", wave, ranked: "", "ticks-per-frame": 20 }, {});
  await player.frames(5);
  if (wave > 1) await player.press("suggest");
  await player.point("ware-1");
  await player.hold(true);
  const frame = await perFrame(player, (step) => player.move(200 + 20 * step, 130));
  await player.hold(false);
  return frame;
}

async function ofScores(player, each) {
  const flags = { level: "city", bot: "expert", ranked: "", "ticks-per-frame": 30 };
  await player.open(flags, { "scores.json": board(each) });
  await player.until((probe) => probe.hud.score > 100);
  await player.press("pause", "pause");
  const save = await cost(player, () => player.press("leave", "title"));
  await player.press("scores", "scores");
  return { save, table_frame: await perFrame(player) };
}

async function changeOfChapter(player) {
  const progress = { version: 1, hero: "vera", won: LEVELS, papers: [], rescued: [], died_at: {} };
  await player.open({ "ticks-per-frame": 6 }, { "progress.json": JSON.stringify(progress) });
  await player.press("next", "levels");
  await player.press("level-2");
  await player.press("next", "loadout");
  await player.press("next", "opening");
  return cost(player, () => player.press("next", "play").then(() => player.frames(2)));
}

async function reloadOfAMod(player, path) {
  const text = readFileSync(new URL(`../../assets/${path}`, import.meta.url));
  player.write(`mod/${path}`, text);
  await player.open({ level: "city", mod: "mod", "ticks-per-frame": 1 }, {});
  await player.frames(3);
  return cost(player, () => (player.write(`mod/${path}`, `${text}\n`), player.until((probe) => probe.notice)));
}

async function measure(player) {
  try {
    return {
      run_of_20_s: await ofARun(player, 20),
      run_of_420_s: await ofARun(player, 420),
      dragging_frame: { wave_1: await dragging(player, 1), wave_10: await dragging(player, 10) },
      scores: { 54: await ofScores(player, 1), 5400: await ofScores(player, 100) },
      change_of_chapter: await changeOfChapter(player),
      mod_reload: player.write && (await reloadOfAMod(player, "levels/city.ron")),
    };
  } finally {
    await player.close();
  }
}

const [dist, binary, ...extra] = process.argv.slice(2);
if (!binary || extra.length > 0) {
  console.error("usage: node bench/browser/waits.js DIST BINARY");
  process.exit(2);
}
const browser = await measure(new InBrowser(await launch(), await serve(dist)));
const desktop = await measure(new OnDesktop(resolve(binary)));
console.log(JSON.stringify({ waits_ms: { browser, desktop } }, null, 2));
