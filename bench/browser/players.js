// Plays the game through its probe, in a page or in a desktop window, and reads what its threads have spent.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { installMeter } from "./meter.js";

const [WIDTH, HEIGHT] = [640, 296];
const GIVE_UP_SECONDS = 120;

/** A subclass can `open` the game with some flags and saves, `probe`, `move`, `hold`, and say what it has `spent`. */
class Player {
  async until(check) {
    for (const limit = Date.now() + GIVE_UP_SECONDS * 1000; ; await sleep(15)) {
      const probe = await this.probe();
      if (probe && check(probe)) return probe;
      if (Date.now() > limit) throw new Error(`never ${check}, and the screen is ${probe?.screen}: ${probe?.words}`);
    }
  }

  screen(name) {
    return this.until((probe) => probe.screen === name);
  }

  async frames(count) {
    const { frame } = await this.until(() => true);
    return this.until((probe) => probe.frame >= frame + count);
  }

  async point(id) {
    const find = (probe) => probe.buttons.find((button) => button.id === id);
    const [left, top, width, height] = find(await this.until(find)).rect;
    await this.move(left + width / 2, top + height / 2);
  }

  async press(id, screen) {
    await this.point(id);
    await this.hold(true);
    await this.hold(false);
    return screen ? this.screen(screen) : this.frames(3);
  }
}

export class InBrowser extends Player {
  constructor(browser, origin) {
    super();
    Object.assign(this, { browser, origin });
  }

  /** With no `saves` it keeps those that the last game left. */
  async open(flags, saves) {
    if (saves) {
      await this.page?.close();
      this.page = await this.browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, serviceWorkers: "block" });
      await this.page.addInitScript(installMeter);
      await this.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
      this.tools = await this.page.context().newCDPSession(this.page);
      await this.tools.send("Performance.enable");
    }
    await this.page.goto(`${this.origin}/blank`);
    await this.page.evaluate((saves) => {
      for (const [name, text] of Object.entries(saves ?? {})) localStorage.setItem(`red-ink/${name}`, text);
    }, saves);
    await this.page.goto(`${this.origin}/?probe&${new URLSearchParams(flags)}`);
    // The rest of the site arrives behind the first screen, and is no part of what is being timed.
    await this.page.waitForLoadState("networkidle");
  }

  probe() {
    return this.page.evaluate(() => window.redInk?.probe());
  }

  move(x, y) {
    return this.page.mouse.move(x, y);
  }

  hold(down) {
    return down ? this.page.mouse.down() : this.page.mouse.up();
  }

  async spent() {
    const { metrics } = await this.tools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  }

  close() {
    return this.browser.close();
  }
}

export class OnDesktop extends Player {
  constructor(binary) {
    super();
    Object.assign(this, { binary, folder: mkdtempSync(join(tmpdir(), "red-ink-")) });
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  async open(flags, saves) {
    await this.quit();
    rmSync(join(this.folder, "probe.json"), { force: true });
    if (saves) rmSync(join(this.folder, "saves"), { recursive: true, force: true });
    for (const [name, text] of Object.entries(saves ?? {})) this.write(`saves/${name}`, text);
    const all = { ...flags, size: `${WIDTH}x${HEIGHT}`, probe: "probe.json", "data-dir": "saves" };
    const words = Object.entries(all).flatMap(([name, value]) => [`--${name}`, `${value}`].filter(Boolean));
    this.game = spawn(this.binary, ["play", ...words], { cwd: this.folder, stdio: "ignore" });
    await this.until(() => true);
    this.window = `${execFileSync("xdotool", ["search", "--sync", "--pid", `${this.game.pid}`])}`.trim();
    execFileSync("xdotool", ["windowfocus", "--sync", this.window]);
  }

  probe() {
    try {
      return JSON.parse(readFileSync(join(this.folder, "probe.json")));
    } catch {
      return null;
    }
  }

  move(x, y) {
    execFileSync("xdotool", ["mousemove", "--window", this.window, x.toFixed(), y.toFixed()]);
  }

  hold(down) {
    execFileSync("xdotool", [down ? "mousedown" : "mouseup", "1"]);
  }

  /** Of the main thread and Bevy's task pools. The rest are the software rasteriser's. */
  spent() {
    const { pid } = this.game;
    const read = (task, name) => readFileSync(`/proc/${pid}/task/${task}/${name}`, "utf8");
    const isOwn = (task) => task === `${pid}` || /^(Compute|IO Task|Async Compute)/.test(read(task, "comm"));
    const tasks = readdirSync(`/proc/${pid}/task`).filter(isOwn);
    return tasks.reduce((sum, task) => sum + parseInt(read(task, "schedstat")) / 1e6, 0);
  }

  async quit() {
    if (this.game?.kill("SIGKILL")) await once(this.game, "exit");
  }

  async close() {
    await this.quit();
    rmSync(this.folder, { recursive: true });
  }
}
