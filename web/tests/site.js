// The plainest of static hosts: web/dist in a folder of a site, with no compression and no caching.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { call } from "./player.js";

const EMPTY_MODULE = "\0asm\x01\0\0\0";
const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const FOLDER = "/games/red-ink/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

export class Site {
  /** By path. A test may change them, or put a function of the response in a file's place. */
  files = new Map(
    readdirSync(DIST, { recursive: true })
      .filter((path) => statSync(join(DIST, path)).isFile())
      .map((path) => [path, readFileSync(join(DIST, path))]),
  );
  wasm = [...this.files.keys()].find((path) => path.endsWith("game.bin"));
  bytesSent = 0;

  #server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const file = this.files.get(path);
    if (!file) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    // A sandboxed frame has no origin, and gets no module without this.
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (typeof file === "function") return file(response);
    this.bytesSent += file.length;
    response.end(file);
  });

  /** The path of one of the game's files. */
  path(name) {
    return this.wasm.replace("game.bin", name);
  }

  /** Has the page run a script before all its own. */
  runFirst(script, argument) {
    const page = String(this.files.get("index.html"));
    this.files.set(
      "index.html",
      page.replace("<body>", () => `<body><script>${call(script, argument)}</script>`),
    );
  }

  /** Puts stand-in.js and a tiny module in the game's place, for tests of the page alone. */
  standIn() {
    const packed = execFileSync("xz", ["--check=crc32"], { input: EMPTY_MODULE });
    const page = String(this.files.get("index.html"));
    this.files.set("index.html", page.replace(/max="\d+"/, `max="${packed.length}"`));
    this.files.set(this.path("game.js"), readFileSync(new URL("stand-in.js", import.meta.url)));
    this.files.set(this.wasm, packed);
  }

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }
}
