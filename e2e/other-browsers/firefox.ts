import { type ElementHandle, type Page, launch } from "puppeteer-core";

import { type Launch, type Tab, elementsMentioning } from "./browser";
import { findProgram } from "./programs";

/** Puppeteer speaks WebDriver BiDi to a stock Firefox, which needs no separate driver. */
export const launchFirefox: Launch = async (proxyPort) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1366, height: 768 },
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.native-is-localhost": true,
      "network.dns.native_https_query": false,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "dom.push.connection.enabled": false,
    },
  });
  return {
    async newTab() {
      const context = await browser.createBrowserContext();
      return tabOf(await context.newPage({ type: "window" }));
    },
    close: () => browser.close(),
  };
};

function tabOf(page: Page): Tab {
  return {
    async open(url) {
      await page.goto(url, { timeout: 120_000 });
    },

    async find(role, name) {
      const mentioning = await page.evaluateHandle(elementsMentioning, name);
      for (const handle of (await mentioning.getProperties()).values()) {
        const element = handle as ElementHandle<HTMLInputElement>;
        const click = async () => {
          // Puppeteer would click through the guard against double taps, and lose the click.
          await page.waitForSelector("html:not(.shielded)");
          await element.click();
        };
        if (await hasRole(element, role)) return { click, value: () => element.evaluate((field) => field.value) };
      }
      return undefined;
    },

    visibleText: () => page.evaluate(() => document.body.innerText),
  };
}

/** BiDi cannot name an element's role, but it can list an element's descendants that have one. */
async function hasRole(element: ElementHandle, role: string): Promise<boolean> {
  const parent = await element.evaluateHandle((child) => child.parentElement ?? child);
  const withRole = await parent.$$(`::-p-aria([role="${role}"])`, { isolate: false });
  return element.evaluate((self, ...others) => others.includes(self), ...withRole);
}
