import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { SHORTEST_GAME, test as base, squaresOf } from "../harness";
import type { Browser } from "./browser";
import { launchFirefox } from "./firefox";
import { Visitor } from "./visitor";
import { launchWebKit } from "./webkit";

const BROWSERS = { Firefox: launchFirefox, WebKitGTK: launchWebKit };

for (const [name, launch] of Object.entries(BROWSERS)) {
  const test = base.extend<{ otherBrowser: Browser }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    otherBrowser: async ({}, use) => {
      // A proxy that hangs up on everything keeps the browser's own background requests on loopback.
      const proxy = createServer((socket) => socket.destroy());
      await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
      const browser = await launch((proxy.address() as AddressInfo).port);
      await use(browser);
      await browser.close();
      proxy.close();
    },
  });

  test.describe(name, () => {
    test.use({ serverFlags: { pace: "1" } });

    test("two friends play a whole game from a link while a third watches", async ({ otherBrowser, server }) => {
      const black = new Visitor(await otherBrowser.newTab());
      const white = new Visitor(await otherBrowser.newTab());
      const watcher = new Visitor(await otherBrowser.newTab());

      await black.open(server.url);
      await black.press("button", "Play a friend");
      await black.press("radio", "Black");
      await black.press("button", "Create a link");
      await black.press("button", "Keep waiting");
      const link = await black.reads("Link", /\/r\/[a-z0-9]{10}$/);

      await watcher.open(link);
      await watcher.press("button", "Watch");
      await white.open(link);
      await white.seesText("You would play White.");
      await white.press("button", "Join the game");
      await black.seesText("1 spectator");

      for (const [index, square] of squaresOf(SHORTEST_GAME).entries()) {
        const color = index % 2 === 0 ? "black" : "white";
        await { black, white }[color].press("gridcell", `${square}, empty, legal move`);
        await watcher.sees("gridcell", `${square}, ${color}, last move`);
      }
      await black.seesText("You won");
      await white.seesText("You lost");
      await watcher.seesText("Black won");
    });

    test("the computer answers a move on the device, so the SIMD engine runs", async ({ otherBrowser, server }) => {
      const visitor = new Visitor(await otherBrowser.newTab());
      await visitor.open(server.url);
      await visitor.press("link", "Play on this device");
      await visitor.press("gridcell", "f5, empty, legal move");
      await visitor.sees("gridcell", "white, last move");
    });
  });
}
