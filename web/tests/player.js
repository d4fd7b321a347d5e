// Plays the game through its probe, in any browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const SCREENSHOTS = new URL("../build/screenshots/", import.meta.url);
/** The most that a target may move in a frame, as a share of the screen's height. */
const STEADY = 0.008;

export const CHEAP_FRAMES = { version: 1, frame_cap: 30, render_scale: 25, haptics: true };

const centre = ({ rect: [left, top, width, height] }) => [left + width / 2, top + height / 2];

/** A subclass has a `site`, and can `go`, `reload`, `evaluate`, `tap` and `capture`. */
export class Player {
  /** An expectation of something in the page, which waits for it. */
  expect(script, argument) {
    return expect.poll(() => this.evaluate(script, argument).catch((error) => error), { intervals: [100] });
  }

  /** Does something that loads a new page, and waits for that one. */
  async leaveBy(action) {
    await this.evaluate(() => (window.isLeaving = true));
    await action();
    await this.expect(() => !window.isLeaving && document.readyState).toBe("complete");
  }

  visit(query = "") {
    return this.leaveBy(() => this.go(`${this.site.url}?probe&${query}`));
  }

  async title() {
    await this.visit("ticks-per-frame=6&seed=1");
    return this.screen("title");
  }

  /** Opens the page with a stand-in for the game, which leaves the exports of host.js in `host`. */
  async bare(query) {
    this.site.standIn();
    await this.visit(query);
    await this.expect(() => document.getElementById("loading").hidden).toBe(true);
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
        return { probe: window.redInk?.probe(), failure: document.querySelector("#failure:not([hidden])")?.innerText };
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
   * Waits until that part of so many zombies is nearly still, and gives their places, nearest first.
   * A press lands two frames or so after the probe that aimed it, and both the zombies and the camera move.
   */
  async aim(part, count = 1) {
    let last, steady;
    const before = await this.until((probe) => {
      const isSteady = ({ zombie, at: [x, y] }) => {
        const was = last?.targets.find((target) => target.zombie === zombie && target.part === part)?.at;
        return was && Math.hypot(x - was[0], y - was[1]) < STEADY * probe.size[1] * (probe.frame - last.frame);
      };
      steady = probe.targets.filter((target) => target.part === part && isSteady(target)).map(({ at }) => at);
      last = probe;
      return steady.length >= count;
    });
    return { before, steady };
  }

  /** Shoots the nearest steady zombie, and returns the probe that shows the shot. */
  async shoot(part = "torso") {
    const { before, steady } = await this.aim(part);
    await this.tap(steady[0]);
    return this.until((probe) => probe.shots > before.shots);
  }

  async savedScores() {
    return JSON.parse(await this.evaluate(() => localStorage.getItem("red-ink/scores.json")))?.entries ?? [];
  }

  async screenshot(name) {
    const data = await this.capture();
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(new URL(`${test.info().project.name}-${name}.png`, SCREENSHOTS), data, "base64");
  }
}

/** Where that part of each zombie is, nearest first. */
const places = ({ targets }, wanted) => targets.filter(({ part }) => part === wanted).map(({ at }) => at);

/** A place with nothing to hit or press. */
export const sky = ({ size: [width, height] }) => [width * 0.35, height * 0.25];

/** The source of a call to a function, for the page to run. */
export const call = (script, argument) => `(${script})(${JSON.stringify(argument)})`;

/** In the page: the words of the failure cover, if it is up. */
export const failure = () => document.querySelector("#failure:not([hidden])")?.innerText;

/** In the page: saves these settings, unless there are some already. */
export function saveSettings(settings) {
  for (const name of ["settings", "settings.copy"]) localStorage[`red-ink/${name}.json`] ??= JSON.stringify(settings);
}
