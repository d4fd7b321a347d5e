// Scores in the browser's storage, through other tabs, a closed tab, a lost context and a full store.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const scores = async (tab) => (await tab.savedScores()).map(({ score }) => score).sort((a, b) => a - b);

/** Pauses a fight after some hits, and returns its score. */
async function paused(tab, hits) {
  await tab.fight();
  for (let hit = 0; hit < hits; hit++) await tab.shoot();
  return (await tab.press("pause", "pause")).hud.score;
}

/** Gives a tab frames only for as long as this takes, since two that draw at once starve each other of the renderer. */
async function inTurn(tab, act) {
  await tab.send("Page.bringToFront");
  await tab.evaluate(() => window.releaseFrames?.());
  const result = await act();
  await tab.evaluate(() => {
    const [request, held] = [requestAnimationFrame, new Set()];
    window.requestAnimationFrame = (frame) => (held.add(frame), 0);
    window.releaseFrames = () => held.forEach((window.requestAnimationFrame = request));
  });
  return result;
}

/** Two tabs, both open before either has a score in the table, and their scores. */
async function rivals(newTab) {
  const [one, other] = [await newTab(), await newTab()];
  const first = await inTurn(one, () => paused(one, 1));
  // Or the other would be asked to replace it, which enters its score.
  await one.evaluate(() => ["runs", "runs.copy"].forEach((name) => localStorage.removeItem(`red-ink/${name}.json`)));
  return [one, other, [first, await inTurn(other, () => paused(other, 3))]];
}

const giveUp = (tab) => inTurn(tab, () => tab.giveUp());

test("two tabs lose none of each other's scores", async ({ newTab }) => {
  const [one, other, both] = await rivals(newTab);
  await giveUp(one);
  await giveUp(other);
  expect(await scores(other)).toEqual(both);
});

test("two tabs that save at the same instant lose none of each other's scores", async ({ newTab }) => {
  const [loser, winner, both] = await rivals(newTab);
  // The winner's writes are held back until the loser's has landed, and then go over it.
  await winner.evaluate(() => {
    const { getItem, setItem } = Storage.prototype;
    const cache = { ...localStorage };
    Storage.prototype.getItem = (key) => cache[key] ?? null;
    Storage.prototype.setItem = (key, text) => void (cache[key] = text);
    addEventListener("storage", function land({ key }) {
      if (key !== "red-ink/scores.json") return;
      removeEventListener("storage", land);
      Object.assign(Storage.prototype, { getItem, setItem });
      for (const [key, text] of Object.entries(cache)) localStorage.setItem(key, text);
      window.survivors = JSON.parse(localStorage.getItem(key)).entries.map(({ score }) => score);
    });
  });
  await giveUp(winner);
  await giveUp(loser);
  await winner.expect(() => window.survivors).toEqual([both[1]]);
  for (const tab of [winner, loser]) await expect.poll(() => scores(tab)).toEqual(both);
});

test("a tab closed in mid-fight offers to go on at the next start", async ({ tab, newTab }) => {
  await tab.fight();
  const { score } = (await tab.shoot()).hud;
  expect(await scores(tab)).toEqual([]);
  await tab.page.close();

  const next = await newTab();
  await next.title();
  expect(await scores(next)).toEqual([score]);
  await next.press("continue");
  expect((await next.screen("countdown")).hud.score).toBe(score);
});

test("a tab that is killed with no warning loses five seconds at most, and goes on exactly", async ({
  tab,
  newTab,
}) => {
  await tab.fight({ bot: "expert", ranked: "", "ticks-per-frame": 20 });
  const last = await tab.until((probe) => probe.seconds > 16);
  const stopped = await tab.evaluate(() => {
    // The tab gets no further frame, and its crash gives the page no event.
    window.requestAnimationFrame = () => 0;
    return new Promise((resolve) => setTimeout(() => resolve(window.redInk.probe()), 2000));
  });
  await Promise.all([tab.page.waitForEvent("crash"), void tab.send("Page.crash").catch(() => {})]);

  const next = await newTab();
  await next.title();
  expect(await scores(next)).toEqual([]);
  const { report } = await next.evaluate(() =>
    JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.startsWith("red-ink/run-"))]),
  );
  const back = await next.press("continue", "countdown");
  expect(back.seconds).toBeGreaterThan(Math.max(last.seconds, stopped.seconds) - 5);
  expect([back.seconds, back.hud.score, back.shots, back.notice]).toEqual([
    report.seconds,
    report.score,
    report.shots,
    null,
  ]);
  expect(back.hud.score).toBeGreaterThan(0);
});

test("a run that the released game left on a desktop goes on here from the very tick", async ({ tab }) => {
  const folder = new URL("../../tests/fixtures/folder-v1/", import.meta.url);
  const files = Object.fromEntries(readdirSync(folder).map((it) => [it, readFileSync(new URL(it, folder), "utf8")]));
  const { report } = JSON.parse(files[`replay-${JSON.parse(files["runs.json"]).unfinished.id}.json`]);
  await tab.beforeLoad((all) => Object.keys(all).forEach((it) => (localStorage[`red-ink/${it}`] ??= all[it])), files);
  await tab.title();
  const back = await tab.press("continue", "countdown");
  expect([back.seconds, back.hud.score, back.shots]).toEqual([report.seconds, report.score, report.shots]);
});

test("a plain link with a bot and `ranked` in it saves nothing", async ({ tab }) => {
  await tab.beforeLoad(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (frame) => (window.framesAsked++, request(frame));
  });
  const url = `${tab.site.url}?level=city&bot=masher&ranked&ticks-per-frame=600`;
  await tab.leaveBy(() => tab.send("Page.navigate", { url }));
  await tab.expect(() => document.querySelector("#loading").hidden).toBe(true);
  const loaded = await tab.evaluate(() => window.framesAsked);
  await tab.expect(() => window.framesAsked).toBeGreaterThan(loaded + 30);
  expect(await tab.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes("settings")))).toEqual([]);
});

test("a backup is downloaded, and brings all back to a site whose storage was cleared", async ({ tab }) => {
  const score = await paused(tab, 1);
  await tab.press("leave", "title");
  await tab.press("scores", "scores");
  await tab.press("backup");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("export")]);
  expect(download.suggestedFilename()).toMatch(/^red-ink-.*\.json$/);

  await tab.evaluate(() => localStorage.clear());
  await tab.title();
  await tab.press("scores", "scores");
  await tab.press("backup");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("import")]);
  await chooser.setFiles(await download.path());
  await tab.until((probe) => probe.notice?.includes("is in"));
  await tab.screenshot("imported");
  expect(await scores(tab)).toEqual([score]);
  await tab.press("next");
  await tab.until((probe) => !probe.buttons.some(({ id }) => id === "import"));
  await tab.press("next", "title");
  expect((await tab.press("continue", "countdown")).hud.score).toBe(score);
});

test("a lost WebGL context saves the run and reloads", async ({ tab }) => {
  await tab.fight();
  const { score } = (await tab.shoot()).hud;
  await tab.leaveBy(() =>
    tab.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()),
  );
  const title = await tab.until((probe) => probe.screen === "title");
  expect(title.buttons.map(({ id }) => id)).toContain("continue");
  expect(await scores(tab)).toEqual([score]);
});

test("a full storage gives a notice, the game goes on, and the score is kept once there is room", async ({ tab }) => {
  const score = await paused(tab, 1);
  await tab.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await tab.giveUp();
  expect((await tab.press("next", "name")).notice).toMatch(/Not saved yet.*no room left/);
  await tab.screenshot("full-storage");
  expect(await scores(tab)).toEqual([]);

  await tab.evaluate(() => localStorage.removeItem("ballast"));
  await tab.until((probe) => probe.notice?.includes("saved now"));
  expect(await scores(tab)).toEqual([score]);
});

test("the browser is asked to keep the saves once there is a score, and not in a fight", async ({ tab }) => {
  await tab.beforeLoad(() => {
    window.asks = 0;
    navigator.storage.persist = async () => Boolean(++asks);
  });
  await tab.fight();
  await tab.shoot();
  await tab.expect(() => Object.keys(localStorage).some((key) => key.startsWith("red-ink/run"))).toBe(true);
  expect(await tab.evaluate(() => asks)).toBe(0);
  await tab.press("pause", "pause");
  await tab.giveUp();
  await tab.press("next", "name");
  await tab.press("next", "scores");
  await tab.expect(() => asks).toBe(1);
});

test("a write does not ask the browser to keep the saves, and the game's own ask is passed on once", async ({
  tab,
}) => {
  await tab.bare();
  const asks = await tab.evaluate(() => {
    let asks = 0;
    navigator.storage.persist = async () => Boolean(++asks);
    return [() => host.writeSave("scores.json", "{}"), host.keepSaves, host.keepSaves].map((act) => (act(), asks));
  });
  expect(asks).toEqual([0, 1, 1]);
});

test("a run's comic page is handed out as a PNG, and its replay is kept and watched", async ({ tab }) => {
  await tab.beforeLoad(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      window.shared = [file.type, width, height, file.size > 200_000];
    };
  });
  const score = await paused(tab, 2);
  await tab.giveUp();
  await tab.press("comic", "comic");
  await tab.press("share");
  await tab.expect(() => window.shared).toEqual(["image/png", 1920, 1080, true]);
  await tab.screenshot("comic");

  await tab.press("next", "results");
  await tab.press("next", "name");
  await tab.press("next", "scores");
  await tab.press("watch", "watch");
  expect((await tab.press("next", "comic")).hud.score).toBe(score);
});
