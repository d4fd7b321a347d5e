// Takes the place of game.js in tests of the page alone. It starts at once, and leaves the page's side in `host`.

import * as host from "./host.js";

export default async ({ module_or_path }) => WebAssembly.instantiate(await module_or_path);

export function putBack() {}

export function start() {
  Object.assign(window, { host });
  // As winit does.
  document.getElementById("game").tabIndex = 0;
  (window.onStart ?? host.ready)();
}
