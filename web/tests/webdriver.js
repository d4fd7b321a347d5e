// A window of WebKitGTK or Firefox, on an X server of its own, driven through plain WebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { call, Player } from "./player.js";

const [WIDTH, HEIGHT] = [900, 600];

/** geckodriver turns off updates, telemetry and most other services. These are the rest, and a proxy for any missed. */
const quietFirefox = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.trr.mode": 5,
  "network.dns.disablePrefetch": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
});

const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: () => ({}) },
  firefox: {
    driver: "geckodriver",
    capabilities: (deadEnd) => ({
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, ...quietFirefox(deadEnd) } },
    }),
  },
};

/** A port of the loopback that hangs up on every caller. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export class DrivenWindow extends Player {
  /** What `close` must do, last first. */
  #undo = [];
  #address;
  #env;

  constructor(site) {
    super();
    this.site = site;
  }

  async open(name) {
    const { driver, capabilities } = BROWSERS[name];
    const home = await mkdtemp(join(tmpdir(), "red-ink-browser-"));
    this.#undo.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
    const folders = Object.fromEntries(["CACHE", "CONFIG", "DATA"].map((kind) => [`XDG_${kind}_HOME`, home]));

    const screen = await this.#start("Xvfb", ["-displayfd", "1", "-screen", "0", `${WIDTH}x${HEIGHT}x24`], "pipe");
    const [display] = await once(screen.stdout, "data");
    this.#env = { ...process.env, ...folders, HOME: home, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11" };

    const [proxy, spare] = [await deadEnd(), await deadEnd()];
    this.#undo.push(() => proxy.close());
    const { port } = spare.address();
    await once(spare.close(), "close");
    await this.#start(driver, [`--port=${port}`]);
    this.#address = `http://127.0.0.1:${port}`;
    await expect.poll(() => this.#send("GET", "/status").catch(String)).toMatchObject({ ready: true });

    const alwaysMatch = { pageLoadStrategy: "none", timeouts: { script: 120_000 } };
    Object.assign(alwaysMatch, capabilities(proxy.address().port));
    const { sessionId } = await this.#send("POST", "/session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
    this.#undo.push(() => this.#send("DELETE", "").catch(() => {}));
    await this.#send("POST", "/window/rect", { width: WIDTH, height: HEIGHT });
    // There is no window manager to do this.
    this.#xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync");
    return this;
  }

  async close() {
    for (const undo of this.#undo.reverse()) await undo();
  }

  async #start(program, parameters, output = "ignore") {
    const child = spawn(program, parameters, { env: this.#env, detached: true, stdio: ["ignore", output, "ignore"] });
    await once(child, "spawn");
    const ended = once(child, "exit");
    // Its whole group, since a browser's helpers outlive it.
    const end = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid);
    // An interrupted run may never reach `close`.
    process.once("exit", end);
    this.#undo.push(() => (process.off("exit", end), end(), ended));
    return child;
  }

  async #send(method, path, body) {
    const request = {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(120_000),
    };
    const response = await fetch(this.#address + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  go(url) {
    return this.#send("POST", "/url", { url });
  }

  /** Firefox takes WebDriver's own reload for a forced one, which goes round the service worker. */
  reload() {
    return this.evaluate(() => void setTimeout(() => location.reload()));
  }

  evaluate(script, argument) {
    return this.#send("POST", "/execute/sync", { script: `return ${call(script, argument)}`, args: [] });
  }

  /** The page is as wide as the screen, and reaches its bottom, whatever the browser's zoom. */
  async tap([x, y]) {
    const [width, height] = await this.evaluate(() => [innerWidth, innerHeight].map((css) => css * devicePixelRatio));
    const at = [(x * WIDTH) / width, HEIGHT - ((height - y) * WIDTH) / width];
    this.#xdotool("mousemove", ...at.map(Math.round), "click", 1);
  }

  key(chord) {
    this.#xdotool("key", chord);
  }

  /** Input goes through the X server, as a player's does. WebDriver's own never reaches the browser's shortcuts. */
  #xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: this.#env, encoding: "utf8", timeout: 60_000 });
  }

  capture() {
    return this.#send("GET", "/screenshot");
  }
}
