// Readies the page, loads the game and starts it.

import { flags, wantsProbe } from "./address.js";
import { showBadLink, showFailure, showProgress } from "./covers.js";
import { download, keepOffline } from "./download.js";
import { stopFrames } from "./frames.js";
import { followLifecycle } from "./lifecycle.js";
import { watchOtherTabs } from "./saves.js";
import { takeScreen } from "./screen.js";
import { stopSound } from "./sound.js";
import { keepAwake } from "./wake.js";
// This comes last, since it takes hold of the AudioContext that sound.js has replaced.
import instantiate, { putBack, start } from "./game.js";

async function main() {
  if (!hasWebGL2()) {
    return showFailure("No WebGL2 here", "Red Ink draws with WebGL2. Turn it on, or try another browser.");
  }
  // It came with the newest of the features that the game needs.
  if (!window.DecompressionStream) {
    return showFailure("This browser is too old", "Red Ink needs Safari 16.4, Chrome 108, Firefox 114 or later.");
  }
  followLifecycle();
  await takeScreen();
  try {
    const { wasm, copy } = await download(showProgress);
    await instantiate({ module_or_path: wasm });
    keepOffline(copy);
  } catch (error) {
    return showFailure("The download failed", `Check your connection.\n${error}`);
  }

  // A panic ends as a trap. Other errors may be an extension's, and are no reason to stop a fight.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crash(reason));
  watchOtherTabs(putBack);
  try {
    start(flags, wantsProbe);
  } catch (error) {
    if (typeof error === "string") showBadLink(error);
    else crash(error);
  }
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** @param {unknown} error */
function crash(error) {
  stopFrames();
  stopSound();
  keepAwake(false);
  showFailure("The game crashed", `Your saved scores are safe. The browser's console has the cause.\n${error}`);
}

main();
