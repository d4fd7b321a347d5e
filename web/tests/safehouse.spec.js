// The safehouse, by touch.

import { expect, test } from "./fixtures.js";

/** As a released game left it, so that there is salvage for three rooms and a recipe. */
const PROGRESS = {
  version: 1,
  hero: "vera",
  won: ["city", "highway", "barn"],
  papers: ["city/vermilion", "city/harrow", "city/highway", "city/discharged"],
  rescued: ["city/gate", "city/back-doors", "highway/picnic", "highway/roadworks", "barn/graves", "barn/threshing"],
  died_at: {},
};

test("a player runs, crafts, sows and fishes, and finds it all after a reload", async ({ tab }) => {
  test.slow();
  await tab.beforeLoad((progress) => (localStorage["red-ink/progress.json"] ??= JSON.stringify(progress)), PROGRESS);
  await tab.fight();
  while (!(await tab.shoot("head")).kills);
  await tab.press("pause", "pause");
  await tab.giveUp();
  await tab.until(({ words }) => words.includes("+14 salvage"));
  await tab.press("safehouse", "safehouse");

  const purse = (salvage) => tab.until(({ words }) => words.includes(String(salvage)));
  for (const [room, title, left] of [
    ["room-2", "Workshop", 134],
    ["room-3", "Garden", 104],
    ["room-5", "Pond", 44],
  ]) {
    await tab.press(room);
    await tab.until(({ words }) => words.includes(title));
    await tab.press("next");
    await purse(left);
  }
  await tab.press("room-2", "workbench");
  await tab.press("make");
  await purse(12);
  await tab.press("next", "safehouse");
  await tab.press("room-3", "garden");
  await tab.press("bed-1");
  await tab.until(({ pictures }) => pictures.includes("crop_sprout"));
  await tab.press("next", "safehouse");
  await tab.press("room-5", "pond");
  const big = ({ others }) => others.find(({ is }) => is === "splash-4");
  await tab.until((probe) => !big(probe));
  await tab.tap(big(await tab.until(big)).at);
  await tab.until(({ pictures }) => pictures.includes("fish_leap"));
  await tab.press("next", "safehouse");

  await tab.title();
  await tab.press("safehouse", "safehouse");
  const { pictures, draw_calls } = await purse(12);
  expect(pictures).toEqual(expect.arrayContaining(["crop_sprout", "item_fish"]));
  expect(draw_calls).toBeLessThanOrEqual(12);
  await tab.screenshot("safehouse");
  await tab.press("room-2", "workbench");
  await tab.button("use");
});
