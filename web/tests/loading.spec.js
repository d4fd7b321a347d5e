// Nothing before the game's first frame leaves a bar with no message.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./fixtures.js";
import { failure } from "./player.js";
import { pack } from "./site.js";

/** How many times faster than life the watchdog runs here, and the milliseconds for which it then bears a stall. */
const HASTE = 10;
const PATIENCE = 20_000 / HASTE;

const covers = () => [...document.querySelectorAll(".cover:not([hidden])")].map(({ id }) => id);

test.beforeEach(async ({ tab, site }) => {
  site.standIn();
  await tab.beforeLoad((haste) => {
    const repeat = setInterval;
    window.setInterval = (act, period) => repeat(act, period / haste);
  }, HASTE);
});

test("a browser with no screen.orientation starts the game", async ({ tab }) => {
  await tab.beforeLoad(() => delete Screen.prototype.orientation);
  await tab.visit();
  await tab.expect(covers).toEqual([]);
  expect(await tab.evaluate(() => "orientation" in screen)).toBe(false);
});

test("a start that is refused only once goes ahead, and the link is not blamed", async ({ tab }) => {
  await tab.beforeLoad(() => {
    window.onStart = () => {
      delete window.onStart;
      throw "duplicate field";
    };
  });
  await tab.visit();
  await tab.expect(covers).toEqual([]);
});

for (const [traps, left] of [
  [1, []],
  [2, ["loading", "failure"]],
]) {
  test(`a start that traps reloads the page once, with ${traps} in a row`, async ({ tab, site }) => {
    await tab.beforeLoad((traps) => {
      window.onStart = () => {
        sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
        if (sessionStorage.starts <= traps) throw new WebAssembly.RuntimeError("unreachable");
        window.host.ready();
      };
    }, traps);
    await tab.go(site.url);
    await tab.expect(() => sessionStorage.starts).toBe("2");
    await tab.expect(covers).toEqual(left);
  });
}

for (const [feature, words] of [
  ["WebAssembly", /no WebAssembly/i],
  ["DecompressionStream", /too old/i],
  ["ResizeObserver", /could not start.*ResizeObserver/is],
  ["matchMedia", /could not start.*matchMedia/is],
]) {
  test(`a browser with no ${feature} is told so`, async ({ tab }) => {
    await tab.beforeLoad((feature) => delete window[feature], feature);
    await tab.visit();
    await tab.expect(failure).toMatch(words);
  });
}

const never = () => {};
const flipped = (bytes) => bytes.map((byte, index) => (index === 30 ? ~byte : byte));

for (const [fault, name, damage, words] of [
  ["is missing", "xz-decompress.min.js", () => undefined, /download failed/i],
  ["does not parse", "saves.js", () => "export const = ;", /could not start.*SyntaxError/is],
  ["lacks an export", "saves.js", () => "export {};", /could not start.*export/is],
  ["throws", "gate.js", (whole) => `${whole} throw new Error("oops");`, /could not start.*oops/is],
  ["never comes", "host.js", () => never, /stalled/i],
  ["never comes", "game.bin", () => never, /stalled/i],
  ["stops half-way", "game.bin", (whole) => (response) => response.write(whole.subarray(0, 30)), /stalled/i],
  ["has a wrong byte", "game.bin", flipped, /download failed/i],
  ["is empty", "game.bin", () => (response) => response.end(), /download failed/i],
  ["does not compile", "game.bin", () => pack("no wasm!"), /could not start.*CompileError/is],
  ["is another version's", "game.bin", () => pack("of another length"), /download failed/i],
]) {
  test(`if ${name} ${fault}, the page says so, and a retry starts the game`, async ({ tab, site }) => {
    const whole = site.files.get(site.path(name));
    site.files.set(site.path(name), damage(whole));
    await tab.go(site.url);
    await tab.expect(failure).toMatch(words);
    site.files.set(site.path(name), whole);
    await tab.leaveBy(() => tab.page.getByRole("button", { name: "Try again" }).click());
    await tab.expect(covers).toEqual([]);
  });
}

test("a stall is shown though nothing but the page itself arrives", async ({ tab, site }) => {
  for (const path of site.files.keys()) if (path !== "index.html") site.files.set(path, never);
  await tab.go(site.url);
  await tab.expect(failure).toMatch(/stalled/i);
  await expect(tab.page.getByRole("button", { name: "Try again" })).toBeInViewport();
  await tab.screenshot("stalled");
});

test("a game that never draws says so, and one that draws late takes the message down", async ({ tab }) => {
  await tab.beforeLoad(() => (window.onStart = () => {}));
  await tab.visit();
  await tab.expect(failure).toMatch(/has not started/i);
  await tab.evaluate(() => host.ready());
  expect(await tab.evaluate(covers)).toEqual([]);
});

test("a stalled download that moves again takes the message down", async ({ tab, site }) => {
  const whole = site.files.get(site.wasm);
  let held;
  site.files.set(site.wasm, (response) => (held = response));
  await tab.visit();
  await tab.expect(failure).toMatch(/stalled/i);
  held.write(whole.subarray(0, 30));
  await tab.expect(covers).toEqual(["loading"]);
  held.end(whole.subarray(30));
  await tab.expect(covers).toEqual([]);
});

test("neither a slow download nor another's error is called a failure", async ({ tab, site }) => {
  const whole = site.files.get(site.wasm);
  site.files.set(site.wasm, async (response) => {
    for (const byte of whole) await sleep((3 * PATIENCE) / whole.length, response.write(Buffer.of(byte)));
    response.end();
  });
  await tab.beforeLoad(() => {
    window.accused = false;
    const watch = () => (accused ||= document.getElementById("failure")?.hidden === false);
    new MutationObserver(watch).observe(document, { subtree: true, attributes: true });
    addEventListener("load", () => reportError(new Error("an extension's")));
  });
  await tab.visit();
  await tab.expect(covers).toEqual([]);
  expect(await tab.evaluate(() => accused)).toBe(false);
});

test("a damaged offline copy is dropped, so that a retry can work", async ({ tab }) => {
  await tab.visit();
  await tab.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("packs")));
    const [game] = await cache.keys();
    await cache.put(game, new Response("damaged"));
  });
  await tab.visit();
  await tab.expect(failure).toMatch(/download failed/i);
  await tab.leaveBy(() => tab.page.getByRole("button", { name: "Try again" }).click());
  await tab.expect(covers).toEqual([]);
});

test("a whole offline copy is kept, though it could not be unpacked", async ({ tab }) => {
  const kept = async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("packs")));
    return (await cache.keys()).length;
  };
  await tab.visit();
  await tab.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const before = await tab.evaluate(kept);
  await tab.beforeLoad(() => {
    const XzReadableStream = function () {
      throw new RangeError("out of memory");
    };
    Object.defineProperty(window, "xz-decompress", { get: () => ({ XzReadableStream }), set() {} });
  });
  await tab.visit();
  await tab.expect(failure).toMatch(/out of memory/);
  expect([before > 0, await tab.evaluate(kept)]).toEqual([true, before]);
});
