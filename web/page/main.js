// Readies the page, loads the game and starts it.

import { flags, wantsProbe } from "./address.js";
import { showBadLink, showProgress } from "./covers.js";
import { preventDefaults } from "./defaults.js";
import { download, forgetCopy, keepOffline } from "./download.js";
import { followFocus } from "./focus.js";
import { offerFullScreen } from "./fullscreen.js";
import { crash, halt, watchForCrashes } from "./halt.js";
import { followLifecycle } from "./lifecycle.js";
import { watchOtherTabs } from "./saves.js";
import { takeScreen } from "./screen.js";
// This comes last, since it takes hold of the AudioContext that sound.js has replaced.
import instantiate, { putBack, start } from "./game.js";

async function main() {
  if (!hasWebGL2()) return halt("No WebGL2 here", "Red Ink draws with WebGL2. Turn it on, or try another browser.");
  if (!window.WebAssembly) {
    return halt("No WebAssembly here", "Red Ink needs WebAssembly. Turn it on, or try another browser.");
  }
  // It came with the newest of the features that the game needs.
  if (!window.DecompressionStream) {
    return halt("This browser is too old", "Red Ink needs Safari 16.4, Chrome 108, Firefox 114 or later.");
  }
  followLifecycle();
  followFocus();
  preventDefaults();
  offerFullScreen();
  await takeScreen();
  watchForCrashes();
  try {
    const { wasm, copy } = await download(showProgress);
    await instantiate({ module_or_path: wasm });
    keepOffline(copy);
  } catch (error) {
    if (isEngineFault(error)) throw error;
    await forgetCopy();
    return halt("The download failed", `Check your connection.\n${error}`);
  }

  watchOtherTabs(putBack);
  // WebKit can, on a rare start, misread the game's built-in data. A bad flag is refused every time.
  const refusal = tryToStart() && tryToStart();
  if (refusal) showBadLink(refusal);
}

/** Gives the game's reason if it refuses, in which case it has done nothing yet. */
function tryToStart() {
  try {
    start(flags, wantsProbe);
  } catch (error) {
    if (typeof error === "string") return error;
    crash(error);
  }
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Whether the game arrived, and the browser could not compile it or find the memory for it.
 * @param {unknown} error
 */
function isEngineFault(error) {
  const { CompileError, LinkError, RuntimeError } = WebAssembly;
  return [CompileError, LinkError, RuntimeError, RangeError].some((kind) => error instanceof kind);
}

main().catch((error) => halt("The game could not start", `Try again, or try a newer browser.\n${error}`));
