// Two players on one tablet, and a dare for a friend.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./fixtures.js";

const magazines = ({ players }) => players.map(({ magazine }) => magazine);
const says = (piece) => (probe) => probe.words.some((words) => words.includes(piece));

test("two fire and reload at once, one is brought back, and a reload finds the pair's entry", async ({ tab }) => {
  test.setTimeout(900_000);
  const { size } = await tab.fight({ players: 2, loadout: "smg,railgun", seed: 3, "ticks-per-frame": 6 });
  const [left, right] = [0.35, 0.65].map((share) => [size[0] * share, size[1] * 0.22]);
  await tab.touch({ left, right });
  await tab.until((probe) => magazines(probe).join() === "11,11");
  await tab.touch({ first: await tab.button("reload"), second: await tab.button("partner-reload") });
  expect(await tab.until((probe) => magazines(probe).join() === "12,12")).toMatchObject({ shots: 2 });
  await tab.lift();

  // The first player keeps their own side clear until the other is down, and then sweeps the SMG over all of the screen.
  const isDown = ({ players }) => players[1].hearts === 0;
  const fightUntil = async (done, shoot) => {
    for (let probe = await tab.probe(); !done(probe); probe = await tab.frames(1)) {
      const isTheirs = ({ at }) => isDown(probe) || at[0] < size[0] / 2 - 4;
      const mark = probe.targets.filter(isTheirs).find(({ part }) => part === "torso");
      expect(probe.screen).toBe("play");
      if (mark) await shoot(mark.at);
    }
  };
  await fightUntil(isDown, (at) => tab.tap(at));
  await tab.press("slot-2");
  await fightUntil(
    (probe) => !isDown(probe),
    (sweeping) => tab.touch({ sweeping }),
  );
  await tab.lift();

  const { score } = (await tab.press("pause", "pause")).hud;
  await tab.giveUp();
  await tab.press("next", "name");
  await tab.press("key-A");
  await tab.press("next");
  await tab.until(says("FRIEND"));
  await tab.press("key-B");
  await tab.press("next", "scores");
  await tab.title();
  expect((await tab.press("scores", "scores")).words).toEqual(expect.arrayContaining(["A", "B"]));
  expect(await tab.savedScores()).toMatchObject([{ name: "A", partner: "B", input: "pair", score }]);
});

test("the saved picture's QR code is a link, which opens the same first wave in a fresh profile", async ({
  tab,
  hidingTab: friend,
  site,
}) => {
  test.slow();
  /** Where each zombie's chest is, by the second, for as long as no one shoots. */
  const watch = async (player) => {
    const seen = new Map();
    await player.until(({ screen, seconds, targets }) => {
      if (screen === "play" && targets.length) seen.set(seconds, targets);
      return screen === "play" && seconds > 5;
    });
    return seen;
  };
  await tab.visit("level=city&ticks-per-frame=6");
  const first = await watch(tab);
  const { score } = (await tab.shoot()).hud;
  await tab.press("pause", "pause");
  await tab.giveUp();
  await tab.press("comic", "comic");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("share")]);
  const { data, width, height } = PNG.sync.read(readFileSync(await download.path()));
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  expect(link).toMatch(new RegExp(`^${site.url}\\?dare=[\\w-]{60,140}$`));
  await tab.page.close();

  await friend.leaveBy(() => friend.go(`${link}&probe&ticks-per-frame=6`));
  expect((await friend.screen("dare")).words).toContain("PLAYER dares you to beat");
  await friend.until(({ words }) => words.includes(`${score}`));
  expect(await friend.savedScores()).toEqual([]);
  await friend.screenshot("dare");
  await friend.press("next");
  const shared = [...(await watch(friend))].filter(([seconds]) => first.has(seconds));
  expect(shared.length).toBeGreaterThan(3);
  for (const [seconds, targets] of shared) expect(targets).toEqual(first.get(seconds));

  await friend.leaveBy(() => friend.go(`${link.slice(0, -7)}&probe`));
  await friend.until(says("damaged"));
});

test("a dare that was made on a desktop is taken", async ({ tab, site }) => {
  const code = readFileSync(new URL("../../tests/fixtures/dare-v1.txt", import.meta.url), "utf8").trim();
  await tab.leaveBy(() => tab.go(`${site.url}?dare=${code}&probe`));
  await tab.until(says("ACE dares you"));
});
