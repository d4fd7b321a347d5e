// An iPad and an iPhone, as far as what they say of themselves goes.

import { expect, test } from "./fixtures.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";
const IPAD = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT}`;
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT}`;
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0";

for (const [name, userAgent, installed, expected] of [
  ["an iPad is pointed to the Home Screen", IPAD, false, { hint: true, asks: 0, button: false }],
  ["an iPhone is pointed to the Home Screen", IPHONE, false, { hint: true, asks: 0, button: false }],
  ["an iPad that has the game installed is left alone", IPAD, true, { hint: false, asks: 0, button: false }],
  ["another touch screen is asked for full screen", ANDROID, false, { hint: false, asks: 1, button: true }],
]) {
  test(name, async ({ tab, site }) => {
    site.standIn();
    await tab.send("Emulation.setUserAgentOverride", { userAgent });
    await tab.beforeLoad((installed) => {
      Object.assign(window, { asks: 0, onStart() {} });
      navigator.standalone = installed;
      Element.prototype.requestFullscreen = async () => void asks++;
    }, installed);
    await tab.visit();
    await tab.expect(() => "host" in window).toBe(true);
    const hint = tab.page.getByText("Add to Home Screen");
    const seen = { hint: await hint.isVisible() };
    if (seen.hint) await tab.screenshot("home-screen");

    await tab.evaluate(() => host.ready());
    await expect(hint).toBeHidden();
    await tab.tap([200, 200]);
    await tab.mouse([300, 200]);
    seen.asks = await tab.evaluate(() => asks);
    seen.button = await tab.page.locator("#full-screen").isVisible();
    expect(seen).toEqual(expected);
  });
}
