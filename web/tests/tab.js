// A tab on an emulated touch screen, driven through the DevTools protocol.
//
// Playwright's own `evaluate` counts as a touch, which would start the sound, so this does without it.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const SCREENSHOTS = new URL("../build/screenshots/", import.meta.url);
const CHEAP_FRAMES = { version: 1, frame_cap: 30, render_scale: 25, haptics: true };

const call = (script, argument) => `(${script})(${JSON.stringify(argument)})`;

const centre = ({ rect: [left, top, width, height] }) => [left + width / 2, top + height / 2];

export class Tab {
  #fingers = new Map();

  constructor(send, site, device) {
    Object.assign(this, { send, site, device });
  }

  async prepare() {
    await this.send("Page.enable");
    await this.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
    await this.turn("landscape");
    await this.beforeLoad((settings) => {
      for (const name of ["settings", "settings.copy"]) localStorage[`red-ink/${name}.json`] ??= settings;
    }, JSON.stringify(CHEAP_FRAMES));
    return this;
  }

  turn(way) {
    const { width, height, density } = this.device;
    const [across, down, angle] = way === "landscape" ? [width, height, 90] : [height, width, 0];
    return this.send("Emulation.setDeviceMetricsOverride", {
      width: across,
      height: down,
      screenWidth: across,
      screenHeight: down,
      screenOrientation: { type: `${way}Primary`, angle },
      deviceScaleFactor: density,
      mobile: true,
    });
  }

  beforeLoad(script, argument) {
    return this.send("Page.addScriptToEvaluateOnNewDocument", { source: call(script, argument) });
  }

  async evaluate(script, argument) {
    const request = { expression: call(script, argument), awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", request);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** An expectation of something in the page, which waits for it. */
  expect(script, argument) {
    return expect.poll(() => this.evaluate(script, argument).catch((error) => error), { intervals: [100] });
  }

  /** Does something that loads a new page, and waits for that one. */
  async leaveBy(action) {
    const before = await this.evaluate(() => performance.timeOrigin);
    await action();
    await this.expect((old) => performance.timeOrigin !== old && document.readyState, before).toBe("complete");
  }

  visit(query = "") {
    return this.leaveBy(() => this.send("Page.navigate", { url: `${this.site.url}?probe&${query}` }));
  }

  async title() {
    await this.visit("ticks-per-frame=6&seed=1");
    return this.screen("title");
  }

  /** Opens the City, and waits for two zombies to shoot at. */
  async fight(flags = {}) {
    await this.visit(new URLSearchParams({ level: "city", "ticks-per-frame": 6, ...flags }));
    return this.until((probe) => probe.screen === "play" && places(probe, "torso").length >= 2);
  }

  probe() {
    return this.evaluate(() => window.redInk.probe());
  }

  /** The first probe seen to pass a check. A page that says it has failed ends the wait. */
  async until(check) {
    for (const limit = Date.now() + 120_000; ;) {
      const { probe, failure } = await this.evaluate(async () => {
        await new Promise((resolve) => setTimeout(resolve, 20));
        return { probe: window.redInk.probe(), failure: document.querySelector("#failure:not([hidden])")?.innerText };
      });
      if (probe && check(probe)) return probe;
      if (failure || Date.now() > limit) throw new Error(`${failure ?? `Never ${check}`}\n${JSON.stringify(probe)}`);
    }
  }

  screen(name) {
    return this.until((probe) => probe.screen === name);
  }

  async frames(count) {
    const { frame } = await this.probe();
    return this.until((probe) => probe.frame >= frame + count);
  }

  /** Puts fingers down or moves them, all in one event. Each has a name, and a place in the probe's pixels. */
  touch(fingers) {
    const type = Object.keys(fingers).every((name) => this.#fingers.has(name)) ? "touchMove" : "touchStart";
    for (const [name, [x, y]] of Object.entries(fingers)) {
      const id = this.#fingers.get(name)?.id ?? this.#fingers.size;
      this.#fingers.set(name, { id, x: x / this.device.density, y: y / this.device.density });
    }
    return this.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  /** Lifts the newest fingers, or all of them. */
  lift(count = this.#fingers.size) {
    const lifted = [...this.#fingers].slice(-count);
    for (const [name] of lifted) this.#fingers.delete(name);
    return this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: lifted.map(([, point]) => point) });
  }

  tap(at) {
    return Promise.all([this.touch({ tapping: at }), this.lift(1)]);
  }

  async button(id) {
    const find = (probe) => probe.buttons.find((button) => button.id === id);
    return centre(find(await this.until(find)));
  }

  /** Taps a button, and waits for the screen that it leads to, if it leads to one. */
  async press(id, screen) {
    await this.tap(await this.button(id));
    return screen && this.screen(screen);
  }

  /** From the pause screen, with the second answer that it takes. */
  async giveUp() {
    await this.press("give-up");
    await this.until((probe) => probe.words.includes("End this run?"));
    return this.press("give-up", "results");
  }

  /**
   * Shoots the nearest zombie, and returns the probe that shows the shot.
   * A touch lands two frames or so after the probe that aimed it, in which time a head can sway out of the way.
   */
  async shoot(part = "torso") {
    const before = await this.until((probe) => places(probe, part).length > 0);
    await this.tap(places(before, part)[0]);
    return this.until((probe) => probe.shots > before.shots);
  }

  async savedScores() {
    return JSON.parse(await this.evaluate(() => localStorage.getItem("red-ink/scores.json")))?.entries ?? [];
  }

  async screenshot(name) {
    const { data } = await this.send("Page.captureScreenshot");
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(new URL(`${test.info().project.name}-${name}.png`, SCREENSHOTS), data, "base64");
  }
}

/** Where that part of each zombie is, nearest first. */
export const places = ({ targets }, wanted) => targets.filter(({ part }) => part === wanted).map(({ at }) => at);

/** A place with nothing to hit or press. */
export const sky = ({ size: [width, height] }) => [width * 0.35, height * 0.25];
