// WebAssembly's memory never shrinks, so its size at the end is the most that the game ever needed.

import { expect, test } from "./fixtures.js";

const BUDGET = 160e6;

/** In the page: keeps each memory that is made. */
function watchMemories() {
  const instantiate = WebAssembly.instantiate;
  window.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.memories.push((made.instance ?? made).exports.memory);
    return made;
  };
}

async function expectWithinBudget(tab) {
  const bytes = await tab.evaluate(() => Math.max(...window.memories.map(({ buffer }) => buffer.byteLength)));
  console.log(`${Math.round(bytes / 1e6)} MB`);
  expect(bytes).toBeGreaterThan(BUDGET / 4);
  expect(bytes).toBeLessThanOrEqual(BUDGET);
}

test.beforeEach(({ tab }) => tab.beforeLoad(watchMemories));

test("ten thousand zombies fit in 160 MB", async ({ tab }) => {
  await tab.visit("horde=10000&bot=expert&ticks-per-frame=30");
  await tab.until((probe) => probe.seconds > 10 && probe.zombies_in_view > 5000);
  await expectWithinBudget(tab);
});

test("the three chapters, one after another, fit in 160 MB", async ({ tab }) => {
  test.slow();
  await tab.visit("level=city&difficulty=easy&bot=expert&ranked&ticks-per-frame=600&seed=1");
  const hasNext = (probe) => probe.buttons.some(({ id }) => id === "next");
  const fought = new Set();
  for (;;) {
    const { screen, level } = await tab.until(hasNext);
    if (screen === "closing") fought.add(level);
    if (screen === "credits") break;
    await tab.press("next");
    await tab.frames(2);
  }
  expect([...fought]).toEqual(["city", "highway", "barn"]);
  await expectWithinBudget(tab);
});
