// Readies the page, loads the game and starts it.

import { flags, wantsProbe } from "./address.js";
import { showBadLink } from "./covers.js";
import { preventDefaults } from "./defaults.js";
import { discardTheCode, downloadTheRest, downloadTheStart, releaseTheStart } from "./download.js";
import { followFocus } from "./focus.js";
import { offerFullScreen } from "./fullscreen.js";
import instantiate, { putBack, start } from "./game.js";
import { crash, halt, watchForCrashes } from "./halt.js";
import { followLifecycle } from "./lifecycle.js";
import { watchOtherTabs } from "./saves.js";
import { takeScreen } from "./screen.js";
import { openSound } from "./sound.js";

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
  const { wasm, data } = downloadTheStart();
  openSound();
  const code = instantiate({ module_or_path: wasm }).catch(async (error) => {
    if (error instanceof WebAssembly.CompileError) await discardTheCode();
    throw error;
  });
  await Promise.all([code, data]);

  watchOtherTabs(putBack);
  // WebKit can, on a rare start, misread the game's built-in data. A bad flag is refused every time.
  const refusal = tryToStart() && tryToStart();
  releaseTheStart();
  if (refusal) {
    showBadLink(refusal);
    downloadTheRest();
  }
}

/** Gives the game's reason if it refuses, in which case it has done nothing yet. */
function tryToStart() {
  try {
    start(flags, wantsProbe);
  } catch (error) {
    if (typeof error === "string") return error;
    console.error(error);
    // The same fault of WebKit's can end in a trap, after which only a new page can try again.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.type === "navigate") location.reload();
    else crash(error);
  }
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

main().catch((error) => halt("The game could not start", `Try again, or try a newer browser.\n${error}`));
