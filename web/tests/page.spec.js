// The page round the game: loading, failing, updating, and what it asks of the phone.

import { expect, test } from "./fixtures.js";
import { failure, sky } from "./player.js";

test("the loading bar shows how much has arrived, and goes when the game is ready", async ({ tab, site }) => {
  const wasm = site.files.get(site.wasm);
  const part = Math.floor(wasm.length * 0.6);
  let sendTheRest;
  site.files.set(site.wasm, (response) => {
    response.write(wasm.subarray(0, part));
    sendTheRest = () => response.end(wasm.subarray(part));
  });
  await tab.visit("utm_source=a-friend&fbclid=x");
  await tab.expect(() => document.querySelector("progress").value).toBe(part);
  expect(await tab.evaluate(() => document.querySelector("progress").max)).toBeGreaterThan(wasm.length);
  expect(await tab.probe()).toBeNull();
  await tab.screenshot("loading");
  sendTheRest();
  await tab.screen("title");
  await expect(tab.page.locator("#loading")).toBeHidden();
});

/** Notes the context, and each chunk of stereo that it is given to play at a set time. */
function eavesdrop() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.audio = this;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  window.chunks = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    const [left, right] = [0, this.buffer.numberOfChannels - 1].map((channel) => this.buffer.getChannelData(channel));
    const isWide = left.some((sample, index) => Math.abs(sample - right[index]) > 0.001);
    if (when) chunks.push({ from: when, to: when + this.buffer.duration, isWide });
    else window.heard ||= left.some((sample) => Math.abs(sample) > 0.01);
    start.call(this, when);
  };
}

test("sound is running after the first touch, and the music is queued beyond a frame that takes half a second", async ({
  tab,
}) => {
  await tab.beforeLoad(eavesdrop);
  const probe = await tab.fight();
  await tab.expect(() => [audio.state, audio.currentTime]).toEqual(["suspended", 0]);
  await tab.tap(sky(probe));
  await tab.expect(() => [audio.state, window.heard, chunks.at(-1)?.isWide]).toEqual(["running", true, true]);
  await tab.expect(() => chunks.length > 6 && chunks.at(-1).to - audio.currentTime > 0.5).toBe(true);
  const joins = await tab.evaluate(() => chunks.slice(1).map((chunk, index) => chunk.from - chunks[index].to));
  // A software renderer's frame can outlast the queue, so some may have a gap.
  expect(joins.filter((gap) => Math.abs(gap) < 1e-6).length).toBeGreaterThan(joins.length / 2);
  expect(Math.min(...joins)).toBeGreaterThan(-1e-6);
});

test("the page fills the screen, and does not scroll, zoom, select or show a menu", async ({ tab, site, device }) => {
  const gestures = async () => {
    for (let step = 0; step < 4; step++) await tab.touch({ dragging: [400, 300 - 60 * step] });
    await tab.lift();
    for (let step = 1; step < 5; step++)
      await tab.touch({ left: [400 - 60 * step, 150], right: [400 + 60 * step, 150] });
    await tab.lift();
    await tab.page.keyboard.press("ControlOrMeta+A");
    return tab.evaluate(() => ({
      moved: visualViewport.pageLeft + visualViewport.pageTop,
      zoom: visualViewport.scale,
      selected: String(getSelection()),
      menu: document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    }));
  };
  // The same gestures do move an ordinary page.
  site.files.set("plain.html", "<meta name=viewport content='width=device-width'><p style='height: 900vh'>Words");
  await tab.page.goto(`${site.url}plain.html`);
  const plain = await gestures();
  expect([plain.moved > 0, plain.zoom > 1, plain.selected, plain.menu]).toEqual([true, true, "Words", true]);

  await tab.title();
  expect(await gestures()).toEqual({ moved: 0, zoom: 1, selected: "", menu: false });
  const { width, height } = device;
  expect(await tab.page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, width, height });
});

test("a fight keeps clear of the notch, takes the screen, keeps it lit and buzzes", async ({ tab, device }) => {
  await tab.beforeLoad(() => {
    window.asked = {};
    screen.orientation.lock = async (way) => (asked.way = way);
    navigator.vibrate = () => (asked.buzz = true);
    navigator.wakeLock.request = async () => ((asked.awake = true), { release: () => (asked.awake = false) });
  });
  await tab.fight();
  const [before] = await tab.button("pause");
  await tab.send("Emulation.setSafeAreaInsetsOverride", { insets: { right: 60 } });
  const edge = (device.width - 60) * device.density;
  await tab.until(({ buttons }) => buttons.every(({ rect: [left, , width] }) => left + width <= edge + 1));
  expect((await tab.button("pause"))[0]).toBeLessThan(before);

  // Nothing may buzz until a first touch has lifted.
  await tab.shoot();
  await tab.shoot();
  await tab.expect(() => asked).toEqual({ way: "landscape", buzz: true, awake: true });
  expect(await tab.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await tab.press("pause", "pause");
  expect(await tab.evaluate(() => asked.awake)).toBe(false);
});

test("the game's cap of 30 gives a frame to one refresh in four of a 120 Hz screen", async ({ tab }) => {
  await tab.beforeLoad(() => {
    const request = requestAnimationFrame;
    window.refreshes = 0;
    window.requestAnimationFrame = (frame) => request(() => frame((++refreshes * 1000) / 120));
  });
  const count = () => tab.evaluate(() => [redInk.probe().frame, refreshes]);
  await tab.title();
  const before = await count();
  await tab.frames(8);
  const [frames, refreshed] = (await count()).map((number, index) => number - before[index]);
  expect(Math.abs(refreshed - 4 * frames)).toBeLessThan(4);
});

test("it installs, and takes an update only when all of it is there, fetching only the packs that changed", async ({
  tab,
  site,
}) => {
  const running = () => document.querySelector("script[src]").getAttribute("src").split("/")[0];
  const update = () =>
    tab.evaluate(async () => {
      const { installing: worker } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(worker.state)) await new Promise((r) => (worker.onstatechange = r));
      return worker.state;
    });
  // The game itself is not needed for this, and a bad flag keeps it from starting.
  const start = async () => {
    await tab.visit("level=nowhere");
    await tab.expect(failure).toContain("nowhere");
    return tab.evaluate(running);
  };
  const old = await start();
  await tab.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { installabilityErrors } = await tab.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const [before, changed] = [site.path("barn.bin"), "packs/barn-next.bin"];
  const barn = site.files.get(before);
  const rename = (text) => String(text).replaceAll(old, "next").replaceAll(before, changed);
  const isText = (path) => /\.(js|html)$/.test(path);
  site.files.delete(before);
  site.files = new Map([...site.files].map(([path, file]) => [rename(path), isText(path) ? rename(file) : file]));
  site.asked = [];
  expect(await update()).toBe("redundant");
  expect(await start()).toBe(old);

  site.files.set(changed, barn);
  await expect
    .poll(async () =>
      update()
        .catch(() => {})
        .then(start),
    )
    .toBe("next");
  expect([...new Set(site.asked.filter((path) => path.startsWith("packs/")))]).toEqual([changed]);
  const names = await tab.evaluate(() => caches.keys());
  expect(names.sort()).toEqual([`red-ink ${site.url}next/`, `red-ink ${site.url}packs`]);
  const kept = await tab.evaluate(
    async (name) => (await (await caches.open(name)).keys()).map((it) => it.url),
    names[1],
  );
  expect(kept.sort()).toEqual(site.packs.map(({ url }) => site.url + rename(url)).sort());
});

test("a bad flag is shown, as text, with a way to play without it", async ({ tab, site }) => {
  await tab.visit("difficulty=<b>impossible</b>");
  await tab.expect(failure).toMatch(/link is broken.*<b>impossible<\/b>/is);
  await tab.screenshot("bad-flag");
  await tab.leaveBy(() => tab.page.getByRole("button", { name: "Play anyway" }).click());
  expect(await tab.evaluate(() => location.href)).toBe(site.url);
});

test("a browser with no WebGL2 is told so, and downloads no game", async ({ tab, site }) => {
  await tab.beforeLoad(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.visit();
  await tab.expect(failure).toMatch(/no WebGL2/i);
  expect(site.bytesSent).toBeLessThan(1e6);
});

test("a download that fails or is cut short says so, and can be tried again", async ({ tab, site }) => {
  const wasm = site.files.get(site.wasm);
  const script = site.path("host.js");
  for (const [path, broken] of [[script], [site.wasm], [site.wasm, wasm.subarray(0, 1e6)], [site.path("city.bin")]]) {
    const whole = site.files.get(path);
    site.files.set(path, broken);
    await tab.visit();
    await tab.expect(failure).toMatch(/download failed/i);
    site.files.set(path, whole);
  }
  await tab.leaveBy(() => tab.page.getByRole("button", { name: "Try again" }).click());
  await tab.screen("title");
});

test("a crash says so, and stops the frames", async ({ tab }) => {
  await tab.title();
  // A trap from inside a frame, which is how a panic ends.
  await tab.evaluate(() => {
    WebGL2RenderingContext.prototype.viewport = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await tab.expect(failure).toMatch(/crashed/i);
  const outcome = await tab.evaluate(
    () =>
      new Promise((resolve) => {
        requestAnimationFrame(() => resolve("ran"));
        document.body.animate([], 200).finished.then(() => resolve("held"));
      }),
  );
  expect(outcome).toBe("held");
});

test("a renderer that cannot go on stops the frames, the sound and the wake lock, and says why", async ({
  tab,
  site,
}) => {
  await tab.beforeLoad(eavesdrop);
  await tab.bare("level=city");
  await tab.tap([200, 200]);
  await tab.evaluate(() => {
    navigator.wakeLock.request = async () => ((window.lit = true), { release: () => (window.lit = false) });
    host.keepAwake(true);
  });
  await tab.expect(() => lit).toBe(true);
  await tab.evaluate(() => {
    requestAnimationFrame(() => (window.ran = true));
    host.fail("Out of <b>memory</b>");
    // What else the same frame may bring.
    host.keepAwake(true);
    host.ready();
    game.dispatchEvent(new Event("webglcontextlost"));
    return document.body.animate([], 200).finished.then(() => {});
  });
  await tab.expect(() => [window.ran ?? false, audio.state, lit]).toEqual([false, "closed", false]);
  expect(await tab.evaluate(failure)).toMatch(/graphics gave out.*Out of <b>memory<\/b>/is);
  await tab.screenshot("failed");
  await tab.leaveBy(() => tab.page.keyboard.press("Enter"));
  expect(await tab.evaluate(() => location.href)).toBe(`${site.url}?probe=`);
});

test("a touch is not also a click", async ({ tab }) => {
  await tab.bare();
  await tab.evaluate(() => {
    window.heard = [];
    for (const type of ["touchend", "mousedown", "click"]) addEventListener(type, () => heard.push(type));
  });
  for (let tap = 0; tap < 2; tap++) await tab.tap([200, 200]);
  await tab.expect(() => heard).toEqual(["touchend", "touchend"]);
});
