// What a test is given: a site and tabs of its own, in a browser profile of its own.

import { test as base, expect } from "@playwright/test";
import { Site } from "./site.js";
import { Tab } from "./tab.js";
import { DrivenWindow } from "./webdriver.js";

export { expect };

const withSite = base.extend({
  device: [undefined, { option: true }],

  site: async ({}, use) => {
    const site = await new Site().open();
    await use(site);
    site.close();
  },
});

/** For tests that run in WebKit and in Firefox. */
export const testElsewhere = withSite.extend({
  tab: async ({ site }, use, { project }) => {
    const window = new DrivenWindow(site);
    try {
      await use(await window.open(project.name));
    } finally {
      await window.close();
    }
  },
});

export const test = withSite.extend({
  newTab: async ({ context, site, device }, use) => {
    await use(async () => {
      const page = await context.newPage();
      // This is where a panic's message goes. It is shown if the test fails.
      page.on("console", (line) => line.type() === "error" && base.info().attach("console", { body: line.text() }));
      const session = await context.newCDPSession(page);
      return Object.assign(await new Tab(session.send.bind(session), site, device).prepare(), { page });
    });
  },

  tab: async ({ newTab }, use) => use(await newTab()),

  /** Playwright keeps its own tabs visible whatever happens. This one it knows nothing of, so it can really hide. */
  hidingTab: async ({ browser, site, device }, use) => {
    const root = await browser.newBrowserCDPSession();
    const profile = await root.send("Target.createBrowserContext");
    const openTab = () => root.send("Target.createTarget", { url: "about:blank", ...profile });
    const { sessionId } = await root.send("Target.attachToTarget", await openTab());
    const answers = [];
    root.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { id, result, error } = JSON.parse(message);
      if (error) answers[id - 1].reject(new Error(error.message));
      else answers[id - 1]?.resolve(result);
    });
    const send = (method, params) =>
      new Promise((resolve, reject) => {
        const message = JSON.stringify({ id: answers.push({ resolve, reject }), method, params });
        root.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      });
    const tab = await new Tab(send, site, device).prepare();
    await use(Object.assign(tab, { hide: openTab, show: () => send("Page.bringToFront") }));
    await root.send("Target.disposeBrowserContext", profile);
  },
});
