import { spawn } from "node:child_process";
import { once } from "node:events";

import { Builder, type WebDriver, type WebElement } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { type Launch, type Tab, elementsMentioning } from "./browser";
import { findProgram } from "./programs";

/** WebKitGTK's MiniBrowser on a virtual display. Its driver serves one session, so each tab has a driver. */
export const launchWebKit: Launch = async (proxyPort) => {
  const xvfb = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [displayNumber] = (await once(xvfb.stdout, "data")) as [Buffer];
  const environment = {
    ...process.env,
    DISPLAY: `:${displayNumber.toString().trim()}`,
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const proxy = `127.0.0.1:${proxyPort}`;
  const services: DriverService[] = [];
  const drivers: WebDriver[] = [];

  return {
    async newTab() {
      const builder = new DriverService.Builder(findProgram("WebKitWebDriver"));
      const service = builder.setHostname("127.0.0.1").setEnvironment(environment).addArguments("--host=127.0.0.1").build();
      services.push(service);
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({
          browserName: "MiniBrowser",
          proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
        })
        .build();
      drivers.push(driver);
      return tabOf(driver);
    },

    async close() {
      await Promise.allSettled(drivers.map((driver) => driver.quit()));
      await Promise.all(services.map((service) => service.kill()));
      xvfb.kill();
    },
  };
};

function tabOf(driver: WebDriver): Tab {
  return {
    open: (url) => driver.get(url),

    async find(role, name) {
      for (const element of await driver.executeScript<WebElement[]>(elementsMentioning, name)) {
        if ((await element.getAriaRole()) !== role) continue;
        return { click: () => element.click(), value: () => driver.executeScript<string>("return arguments[0].value", element) };
      }
      return undefined;
    },

    visibleText: () => driver.executeScript<string>("return document.body.innerText"),
  };
}
