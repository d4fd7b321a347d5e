// The first stand does not wait for the rest of the game, and a chapter that is late or lost says so.

import { expect, test } from "./fixtures.js";

const never = () => {};
const says = (words) => (probe) => probe.words.includes(words);

/** Holds back packs by name, and gives a function that lets them go. */
function withhold(site, names, answer) {
  const whole = names.map((name) => site.path(`${name}.bin`)).map((path) => [path, site.files.get(path)]);
  for (const [path] of whole) site.files.set(path, answer);
  return () => whole.forEach(([path, file]) => site.files.set(path, file));
}

for (const [flags, scenery] of [
  [{ level: "city" }, ["city", "city-atlas"]],
  [{ level: "barn", stand: "graves" }, ["barn", "barn-atlas"]],
]) {
  test(`a link to the ${flags.level} is played though no sound or other chapter ever arrives`, async ({
    tab,
    site,
  }) => {
    const later = site.packs.filter(({ name, stage }) => ["sound", "later"].includes(stage) && !scenery.includes(name));
    withhold(
      site,
      later.map(({ name }) => name),
      never,
    );
    await tab.fight(flags);
    expect((await tab.shoot()).hud.score).toBeGreaterThan(0);
    expect(site.bytesSent).toBeLessThan(9e6);
  });
}

test("scenery that fails says so, can be left for the title, and plays after a retry", async ({ tab, site }) => {
  const restore = withhold(site, ["city-night"], undefined);
  await tab.title();
  await tab.press("levels", "levels");
  await tab.press("last-stand");
  await tab.press("next", "loadout");
  await tab.press("next");
  await tab.until(says("The download failed"));
  await tab.screenshot("chapter-failed");
  await tab.press("back", "title");
  await tab.press("continue");
  await tab.until(says("The download failed"));

  const path = site.path("city-night.bin");
  restore();
  const whole = site.files.get(path);
  let sendTheRest;
  site.files.set(path, (response) => {
    response.write(whole.subarray(0, whole.length / 2));
    sendTheRest = () => response.end(whole.subarray(whole.length / 2));
  });
  await tab.press("next");
  await tab.until(says("Fetching this chapter"));
  await tab.frames(10);
  await tab.screenshot("chapter-coming");
  sendTheRest();
  await tab.until((probe) => probe.buttons.some(({ id }) => id === "suggest"));
});
