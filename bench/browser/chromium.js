// Starts the system's Chromium, with WebGL in software.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

function findChromium() {
  const named = process.env.CHROMIUM || "chromium";
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, named));
  const found = (named.includes("/") ? [named] : onPath).find(existsSync);
  if (!found) throw new Error(`cannot find ${named}: install Chromium, or set CHROMIUM to its path`);
  return found;
}

export const launch = () => chromium.launch({ executablePath: findChromium(), args: FLAGS });
