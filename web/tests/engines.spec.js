// The main path, and what differs between engines, in WebKitGTK and in Firefox.

import { expect, testElsewhere as test } from "./fixtures.js";
import { CHEAP_FRAMES, failure, saveSettings } from "./player.js";

test("a mouse leads from the title to a saved score, which a reload finds, and a start offline", async ({
  tab,
  site,
}) => {
  test.slow();
  site.runFirst(saveSettings, { ...CHEAP_FRAMES, render_scale: 100 });
  await tab.title();
  await tab.press("next", "play");
  await tab.shoot();
  await tab.screenshot("fight");
  const { score } = (await tab.press("pause", "pause")).hud;
  expect(score).toBeGreaterThan(0);
  await tab.giveUp();
  await tab.press("next", "name");
  for (const letter of "ZED") await tab.press(`key-${letter}`);
  await tab.press("next", "scores");
  expect(await tab.savedScores()).toMatchObject([{ name: "ZED", score, input: "mouse" }]);

  const findsTheScore = async () => {
    await tab.leaveBy(() => tab.reload());
    expect((await tab.press("scores", "scores")).words).toEqual(expect.arrayContaining(["ZED", String(score)]));
  };
  await findsTheScore();
  await tab.expect(async () => (await navigator.serviceWorker.getRegistration())?.active?.state).toBe("activated");
  site.close();
  await expect(fetch(site.url)).rejects.toThrow();
  await findsTheScore();
  await tab.fight();
  expect((await tab.shoot()).hud.score).toBeGreaterThan(0);
});

test("the browser's own keys zoom and reload, and after a zoom the game fits and aims true", async ({ tab, site }) => {
  site.runFirst(saveSettings, CHEAP_FRAMES);
  const { size } = await tab.fight({ "ticks-per-frame": 2 });
  await tab.shoot();
  for (let step = 0; step < 3; step++) tab.key("ctrl+plus");
  await tab.expect(() => innerWidth).toBeLessThan(0.8 * size[0]);
  const { size: zoomed, hud } = await tab.frames(10);
  // Firefox's zoom changes the pixel ratio, and WebKit's does not.
  const page = await tab.evaluate(() => [innerWidth, innerHeight].map((length) => length * devicePixelRatio));
  for (const axis of [0, 1]) expect(Math.abs(zoomed[axis] - page[axis])).toBeLessThan(3);
  expect((await tab.shoot()).hud.score).toBeGreaterThan(hud.score);
  await tab.press("pause", "pause");
  await tab.leaveBy(() => tab.key("F5"));
});

test("a script or a game that is missing or damaged says so", async ({ tab, site }) => {
  site.standIn();
  const packed = site.files.get(site.wasm);
  for (const [name, broken, words] of [
    ["host.js", undefined, /download failed/i],
    ["saves.js", "export const = ;", /could not start/i],
    ["sound.js", `${site.files.get(site.path("sound.js"))} throw new Error("oops")`, /could not start.*oops/is],
    ["game.bin", packed.subarray(0, 30), /download failed/i],
    ["game.bin", "<p>Sign in to this network", /download failed/i],
  ]) {
    const whole = site.files.get(site.path(name));
    site.files.set(site.path(name), broken);
    await tab.visit();
    await tab.expect(failure).toMatch(words);
    site.files.set(site.path(name), whole);
  }
});
