// The plainest of static hosts: web/dist in a folder of a site, with no compression and no caching.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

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
    if (typeof file === "function") return file(response);
    this.bytesSent += file.length;
    response.end(file);
  });

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }
}
