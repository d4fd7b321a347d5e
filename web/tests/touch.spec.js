// Playing by real touch events, on the phone and on the tablet.

import { expect, test } from "./fixtures.js";
import { sky } from "./player.js";

const HIT = 10;

test("touch leads from the title to a saved score, which a reload finds", async ({ tab }) => {
  await tab.title();
  await tab.screenshot("title");
  await tab.press("levels", "levels");
  await tab.press("next", "loadout");
  await tab.press("next", "opening");
  await tab.press("next", "play");
  await tab.shoot();
  const { score } = (await tab.press("pause", "pause")).hud;
  expect(score).toBeGreaterThan(0);
  await tab.giveUp();
  await tab.press("next", "name");
  for (const letter of "ZED") await tab.press(`key-${letter}`);
  await tab.press("next", "scores");

  await tab.leaveBy(() => tab.reload());
  const { words } = await tab.press("scores", "scores");
  expect(await tab.savedScores()).toMatchObject([{ name: "ZED", score, input: "touch" }]);
  expect(words).toEqual(expect.arrayContaining(["ZED", String(score)]));
  await tab.screenshot("scores");
});

test("two thumbs fire together", async ({ tab }) => {
  await tab.fight();
  const [left, right] = (await tab.aim("torso", 2)).steady;
  await tab.touch({ left, right });
  expect(await tab.until((probe) => probe.shots >= 2)).toMatchObject({ shots: 2, hud: { score: 2 * HIT } });
});

test("a resting finger blocks nothing", async ({ tab }) => {
  await tab.touch({ resting: sky(await tab.fight()) });
  expect(await tab.until((probe) => probe.shots > 0)).toMatchObject({ shots: 1, hud: { score: 0 } });
  expect(await tab.shoot()).toMatchObject({ shots: 2, hud: { score: HIT } });
  expect(await tab.press("pause", "pause")).toMatchObject({ shots: 2 });
});

test("a reload tap fires no shot", async ({ tab }) => {
  const full = (await tab.fight()).hud.magazine;
  expect((await tab.shoot()).hud.magazine).toBe(full - 1);
  await tab.press("reload");
  await tab.until((probe) => probe.hud.magazine === full);
  // A tap that comes too soon is kept until the gun is ready, so a stray shot would come now.
  expect(await tab.frames(2)).toMatchObject({ shots: 1, hud: { magazine: full } });
});

test("a swipe changes the weapon", async ({ tab }) => {
  expect((await tab.fight()).hud.weapon).toBe("pistol");
  const slots = [await tab.button("slot-1"), await tab.button("slot-2"), await tab.button("slot-3")];
  await Promise.all([...slots.map((thumb) => tab.touch({ thumb })), tab.lift()]);
  expect(await tab.until((probe) => probe.hud.weapon === "railgun")).toMatchObject({ shots: 0 });
});

test("a hidden tab pauses, saves and falls silent, and coming back counts down", async ({ hidingTab: tab }) => {
  await tab.beforeLoad(() => {
    const resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
      return resume.call((window.audio = this));
    };
  });
  await tab.fight();
  const { score } = (await tab.shoot()).hud;
  await tab.expect(() => audio.state).toBe("running");
  expect(await tab.savedScores()).toEqual([]);

  await tab.hide();
  await tab.expect(() => [document.visibilityState, audio.state]).toEqual(["hidden", "suspended"]);
  expect(await tab.savedScores()).toMatchObject([{ score }]);
  const hidden = await tab.probe();

  await tab.show();
  const back = await tab.screen("countdown");
  expect(back.seconds - hidden.seconds).toBeLessThan(0.25);
  await tab.expect(() => audio.state).toBe("running");
});

test("a rotation keeps the aim true", async ({ tab, device }) => {
  const [long, short] = (await tab.fight({ "ticks-per-frame": 1 })).size;
  expect(long).toBeCloseTo(device.width * device.density, -0.5);
  await tab.turn("portrait");
  await tab.until(({ size }) => size[0] === short && size[1] === long);
  await tab.screenshot("upright");
  const isPhone = device.height < 600;
  expect(await tab.evaluate(() => document.getElementById("turn").checkVisibility())).toBe(isPhone);
  if (isPhone) await tab.screen("pause");
  else expect(await tab.shoot("head")).toMatchObject({ shots: 1, kills: 1 });

  await tab.turn("landscape");
  await tab.until(({ screen, size }) => screen === (isPhone ? "countdown" : "play") && size[0] === long);
  if (isPhone) {
    // The countdown would take 180 of these frames, and a pause of the player's own has none.
    await tab.press("pause", "pause");
    await tab.press("next", "play");
  }
  // The pistol is ready again ten ticks after a shot.
  const { kills } = await tab.frames(10);
  expect(await tab.shoot("head")).toMatchObject({ shots: kills + 1, kills: kills + 1 });
});

test("the game starts offline, after one download of 15 MB at most", async ({ tab, site }) => {
  await tab.title();
  await tab.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  expect(site.bytesSent).toBeLessThanOrEqual(15e6);
  expect(site.asked.filter((path) => path.startsWith("packs/")).sort()).toEqual(
    site.packs.map(({ url }) => url).sort(),
  );
  site.close();
  await expect(fetch(site.url)).rejects.toThrow();
  await tab.fight();
  expect((await tab.shoot()).hud.score).toBe(HIT);
});

test("a frame of a fight with a horde takes 12 WebGL draw calls at most", async ({ tab }) => {
  await tab.beforeLoad(() => {
    const gl = WebGL2RenderingContext.prototype;
    window.draws = [0];
    for (const name of Object.keys(gl).filter((name) => /^draw(Arrays|Elements|Range)/.test(name))) {
      const draw = gl[name];
      gl[name] = function (...parameters) {
        draws[draws.length - 1]++;
        return draw.apply(this, parameters);
      };
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request((now) => (draws.push(0), frame(now)));
    // The default render scale, so that the screenshot is what a player sees.
    localStorage.clear();
  });
  await tab.fight({ horde: 200, "ticks-per-frame": 2 });
  await tab.shoot("head");
  const probe = await tab.frames(1);
  await tab.screenshot("horde");
  const most = await tab.evaluate(() => Math.max(...draws));
  console.log(`${most} draw calls at most, with ${probe.zombies_in_view} zombies in view`);
  expect(probe.zombies_in_view).toBeGreaterThan(100);
  expect(probe.draw_calls).toBeGreaterThan(0);
  expect(most).toBeGreaterThanOrEqual(probe.draw_calls);
  expect(most).toBeLessThanOrEqual(12);
});
