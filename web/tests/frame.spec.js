// The game inside another page.

import { expect, test } from "./fixtures.js";

test("a frame leaves the keyboard with the page round it, until the player presses in it", async ({ tab }) => {
  const frame = await tab.embed();
  const screen = () => frame.evaluate(() => window.redInk?.probe()?.screen);
  const focused = () => document.activeElement.tagName;
  await tab.expect(() => frames[0].redInk?.probe()?.screen).toBe("title");
  await tab.page.keyboard.type("mine");
  expect(await tab.evaluate(() => [document.activeElement.tagName, document.activeElement.value])).toEqual([
    "INPUT",
    "mine",
  ]);

  await tab.mouse([100, 100], "left");
  expect(await tab.evaluate(focused)).toBe("IFRAME");
  await tab.page.keyboard.press("Enter");
  await expect.poll(screen).toBe("play");

  // Nor does it take the keyboard back when the tab is shown again.
  await tab.page.locator("input").click();
  await expect.poll(screen).toBe("pause");
  await frame.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  expect(await tab.evaluate(focused)).toBe("INPUT");
});

test("a page of its own has the keyboard from the start", async ({ tab }) => {
  await tab.bare();
  await tab.expect(() => document.activeElement.id).toBe("game");
});
