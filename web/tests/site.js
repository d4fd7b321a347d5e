// The plainest of static hosts: web/dist in a folder of a site, with no compression and no caching.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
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

export const pack = (input) => execFileSync("xz", ["--check=crc32"], { input });

export class Site {
  /** By path. A test may change them, or put a function of the response in a file's place. */
  files = new Map(
    readdirSync(DIST, { recursive: true })
      .filter((path) => statSync(join(DIST, path)).isFile())
      .map((path) => [path, readFileSync(join(DIST, path))]),
  );
  #list = [...this.files.keys()].find((path) => path.endsWith("pack-list.js"));
  /** The entries of pack-list.js. */
  packs = JSON.parse(/`(.*)`/.exec(this.files.get(this.#list))[1]);
  wasm = this.path("game.bin");
  bytesSent = 0;
  /** The path of each request, in order. */
  asked = [];

  #server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const file = this.files.get(path);
    this.asked.push(path);
    if (!file) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    // A sandboxed frame has no origin, and gets no module without this.
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (typeof file === "function") return file(response);
    this.bytesSent += file.length;
    response.end(file);
  });

  /** The path of one of the game's scripts, or of a pack by its name and `.bin`. */
  path(name) {
    return this.packs.find((pack) => `${pack.name}.bin` === name)?.url ?? this.#list.replace("pack-list.js", name);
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
    const packed = pack(EMPTY_MODULE);
    const url = (this.wasm = `packs/game-${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`);
    this.packs = [{ ...this.packs[0], url, bytes: packed.length, lengths: { "game.wasm": EMPTY_MODULE.length } }];
    this.files.set(this.#list, `export const ENTRIES = ${JSON.stringify(this.packs)};`);
    const worker = String(this.files.get("service-worker.js"));
    this.files.set("service-worker.js", worker.replace(/(?<=PACKS = ").*?(?=")/, this.wasm));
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
