// A tab of Chromium, on an emulated touch screen or with a mouse, driven through the DevTools protocol.
//
// Playwright's own `evaluate` counts as a touch, which would start the sound, so this does without it.

import { call, CHEAP_FRAMES, Player, saveSettings } from "./player.js";

export class Tab extends Player {
  #fingers = new Map();

  constructor(send, site, device) {
    super();
    Object.assign(this, { send, site, device });
  }

  async prepare() {
    await this.send("Page.enable");
    await this.send("Emulation.setTouchEmulationEnabled", { enabled: !this.device.mouse, maxTouchPoints: 5 });
    await this.turn("landscape");
    await this.beforeLoad(saveSettings, CHEAP_FRAMES);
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
      mobile: !this.device.mouse,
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

  go(url) {
    return this.send("Page.navigate", { url });
  }

  reload() {
    return this.send("Page.reload");
  }

  /** Opens a page that has a text box with the focus, and the game in a frame, which this returns. */
  async embed(attributes = "") {
    const frame = `<iframe src=".?probe&ticks-per-frame=6" width="640" height="360" ${attributes}></iframe>`;
    const focus = `<script>document.querySelector("input").focus()</script>`;
    this.site.files.set("portal.html", `<input>${focus}<br>${frame}`);
    await this.page.goto(`${this.site.url}portal.html`);
    return this.page.frames()[1];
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
    if (this.device.mouse) return this.mouse(at, "left");
    return Promise.all([this.touch({ tapping: at }), this.lift(1)]);
  }

  /** Moves the mouse to a place in the probe's pixels, and clicks there if a button is named. */
  async mouse([x, y], button) {
    const at = { x: x / this.device.density, y: y / this.device.density };
    await this.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...at });
    for (const type of button ? ["mousePressed", "mouseReleased"] : []) {
      await this.send("Input.dispatchMouseEvent", { type, ...at, button, clickCount: 1 });
    }
  }

  async capture() {
    return (await this.send("Page.captureScreenshot")).data;
  }
}
