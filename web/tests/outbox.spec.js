// What the game is told of a copy or a share.

import { expect, test } from "./fixtures.js";

/** In the page: acts, and gives the two answers that follow. */
async function outcomes(act) {
  if (act === "copy") host.copy("some words");
  else host.share("page.png", "image/png", Uint8Array.of(1, 2, 3));
  const limit = performance.now() + 2000;
  let first;
  while (!(first = host.delivery()) && performance.now() < limit) await new Promise((next) => setTimeout(next, 10));
  return [first ?? null, host.delivery() ?? null];
}

test("words that reach the clipboard are copied", async ({ tab, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.bare();
  expect(await tab.evaluate(outcomes, "copy")).toEqual(["copied", null]);
  expect(await tab.evaluate(() => navigator.clipboard.readText())).toBe("some words");
});

for (const [fault, script] of [
  ["refuses", () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError")))],
  ["is missing", () => delete Navigator.prototype.clipboard],
]) {
  test(`if the clipboard ${fault}, the words are uncopied, and offered by hand`, async ({ tab }) => {
    const offered = [];
    tab.page.on("dialog", (dialog) => (offered.push(dialog.defaultValue()), dialog.dismiss()));
    await tab.beforeLoad(script);
    await tab.bare();
    expect(await tab.evaluate(outcomes, "copy")).toEqual(["uncopied", null]);
    expect(offered).toEqual(["some words"]);
  });
}

for (const [sheet, error, outcome] of [
  ["takes the file", null, null],
  ["is cancelled", "AbortError", null],
  ["is open already", "InvalidStateError", null],
  ["is refused", "NotAllowedError", "downloaded"],
]) {
  test(`a share sheet that ${sheet} ends in ${outcome ? "a download" : "no word"}`, async ({ tab }) => {
    const downloads = [];
    tab.page.on("download", (download) => downloads.push(download.suggestedFilename()));
    await tab.beforeLoad((error) => {
      navigator.canShare = () => true;
      navigator.share = async () => (error ? Promise.reject(new DOMException("", error)) : undefined);
    }, error);
    await tab.bare();
    expect(await tab.evaluate(outcomes, "share")).toEqual([outcome, null]);
    await expect.poll(() => downloads).toEqual(outcome ? ["page.png"] : []);
  });
}

for (const [sandbox, outcome] of [
  ["allow-scripts", "unshared"],
  ["allow-scripts allow-same-origin", "unshared"],
  ["allow-scripts allow-same-origin allow-downloads", "downloaded"],
]) {
  test(`a file is ${outcome} in a sandbox with ${sandbox}`, async ({ tab, site }) => {
    let downloads = 0;
    tab.page.on("download", () => downloads++);
    site.standIn();
    const frame = await tab.embed(`sandbox="${sandbox}"`);
    await expect(frame.locator("#loading")).toBeHidden();
    expect(await frame.evaluate(outcomes, "share")).toEqual([outcome, null]);
    await expect.poll(() => downloads).toBe(outcome === "downloaded" ? 1 : 0);
  });
}
