// Chromium, as a phone, a tablet and a desktop, and the two other engines.

import { defineConfig } from "@playwright/test";

const PAIR = "pair.spec.js";
const MOUSE = /(mouse|frame|outbox)\.spec\.js/;
const ENGINES = "engines.spec.js";

export default defineConfig({
  outputDir: "../build/test-results",
  reporter: "list",
  // One software renderer takes every core. The limit is only there to end a hang.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 120_000 },
  use: {
    // tab.js does the emulating.
    viewport: null,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--autoplay-policy=document-user-activation-required",
      ],
    },
  },
  // Few pixels, for speed, but on the phone more than one to a CSS pixel, so that a mix-up of the two shows.
  projects: [
    { name: "phone", use: { device: { width: 720, height: 360, density: 1.25 } }, testIgnore: [MOUSE, ENGINES, PAIR] },
    { name: "tablet", use: { device: { width: 800, height: 600, density: 1 } }, testMatch: ["touch.spec.js", PAIR] },
    { name: "desktop", use: { device: { width: 800, height: 450, density: 1, mouse: true } }, testMatch: MOUSE },
    { name: "webkit", testMatch: ENGINES },
    { name: "firefox", testMatch: ENGINES },
  ],
});
