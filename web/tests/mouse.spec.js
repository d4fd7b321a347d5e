// A mouse and a keyboard: what the page takes of them, the browser's zoom, and the full-screen button.

import { expect, test } from "./fixtures.js";

const isFull = () => Boolean(document.fullscreenElement);

/** In the page: lists the events that are kept from the browser. */
function notePrevented() {
  window.events = [];
  window.prevented = () => events.splice(0).flatMap((event) => (event.defaultPrevented ? event.type : []));
  for (const type of ["keydown", "wheel", "mousedown", "mouseup", "contextmenu"]) {
    addEventListener(type, (event) => events.push(event), { capture: true, passive: true });
  }
}

test("the page takes the keys and buttons that would disturb a game, and leaves the browser's own", async ({ tab }) => {
  await tab.beforeLoad(notePrevented);
  await tab.title();
  const { keyboard, mouse } = tab.page;
  const prevented = () => tab.evaluate(() => prevented());

  for (const key of ["Space", "Shift+Space", "Tab", "ArrowDown", "PageDown", "End", "/", "'", "r", "Backspace", "F3"]) {
    await keyboard.press(key);
    expect(await prevented(), key).toEqual(["keydown"]);
  }
  for (const key of ["F5", "F11", "F12", "Control+=", "Control+-", "Control+0", "Meta+r", "Alt+ArrowRight"]) {
    await keyboard.press(key);
    expect(await prevented(), key).toEqual([]);
  }

  const roll = async () => {
    await mouse.wheel(0, 100);
    await tab.expect(() => events.some(({ type }) => type === "wheel")).toBe(true);
    return prevented();
  };
  await mouse.move(100, 100);
  expect(await roll()).toEqual(["wheel"]);
  await keyboard.down("Control");
  expect(await roll()).toEqual([]);
  await keyboard.up("Control");

  for (const button of ["left", "middle", "right", "forward", "back"]) {
    await tab.mouse([100, 100], button);
    const menu = button === "right" ? ["contextmenu"] : [];
    expect((await prevented()).sort(), button).toEqual([...menu, "mousedown", "mouseup"]);
  }
  expect((await tab.frames(5)).screen).toBe("title");
});

test("the wheel changes the gun, but not while it zooms", async ({ tab }) => {
  await tab.fight();
  const { keyboard, mouse } = tab.page;
  await mouse.move(100, 100);
  await keyboard.down("Control");
  await mouse.wheel(0, 120);
  await keyboard.up("Control");
  expect((await tab.frames(8)).hud.weapon).toBe("pistol");
  await mouse.wheel(0, 120);
  await tab.until(({ hud }) => hud.weapon !== "pistol");
});

test("a press gives the canvas the focus back", async ({ tab }) => {
  await tab.bare();
  await tab.evaluate(() => game.blur());
  await tab.mouse([100, 100], "left");
  expect(await tab.evaluate(() => document.activeElement.id)).toBe("game");
});

test("the full-screen button is for a mouse, outside a fight, where there is full screen", async ({ tab }) => {
  await tab.bare();
  const button = tab.page.getByRole("button", { name: "Full screen" });
  for (const full of [true, false]) {
    await button.click();
    await tab.expect(isFull).toBe(full);
    expect(await tab.evaluate(() => document.activeElement.id)).toBe("game");
  }

  for (const fighting of [true, false]) {
    await tab.evaluate((awake) => host.keepAwake(awake), fighting);
    expect(await button.isVisible()).toBe(!fighting);
  }
  await tab.touch({ finger: [100, 100] });
  await expect(button).toBeHidden();

  await tab.beforeLoad(() => delete Document.prototype.fullscreenEnabled);
  await tab.bare();
  await tab.mouse([100, 100]);
  expect(await button.isVisible()).toBe(false);
});

test("leaving full screen stops a fight", async ({ tab }) => {
  await tab.title();
  await tab.page.getByRole("button", { name: "Full screen" }).click();
  await tab.expect(isFull).toBe(true);
  await tab.press("next", "play");
  expect(await tab.page.locator("#full-screen").isVisible()).toBe(false);
  await tab.evaluate(() => document.exitFullscreen());
  await tab.until(({ screen }) => ["pause", "countdown"].includes(screen));
});

test("the full-screen button covers none of the game's, on a screen of any shape", async ({ tab }) => {
  test.slow();
  const coversNothing = async () => {
    for (const [width, height] of [
      [840, 360],
      [600, 450],
      [800, 400],
      [800, 450],
    ]) {
      tab.device = { ...tab.device, width, height };
      await tab.turn("landscape");
      await tab.until(({ size }) => size[0] === width && size[1] === height);
      const { screen, buttons } = await tab.frames(2);
      const box = await tab.page.locator("#full-screen").boundingBox();
      const covered = buttons.filter(
        ({ rect: [left, top, across, down] }) =>
          left < box.x + box.width && box.x < left + across && top < box.y + box.height && box.y < top + down,
      );
      expect.soft(covered, `${screen} at ${width} by ${height}`).toEqual([]);
    }
  };
  const walk = async (...steps) => {
    for (const step of steps) {
      await tab.press(...step.split(" "));
      await coversNothing();
    }
  };
  await tab.title();
  await coversNothing();
  await tab.screenshot("title");
  await walk("settings settings", "back title", "levels levels", "next loadout", "next opening");
  await tab.press("next", "play");
  await tab.shoot();
  await walk("pause pause");
  await tab.screenshot("pause");
  await tab.giveUp();
  await walk("comic comic", "next results", "next name", "next scores");

  await tab.visit("level=city&mode=last-stand");
  await tab.screen("prepare");
  await coversNothing();
  await tab.screenshot("prepare");
});
