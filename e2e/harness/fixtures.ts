import { type BrowserContext, type BrowserContextOptions, type Page, test as base, expect } from "@playwright/test";

import { Server } from "./server";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What the browser, and the loader of the lazy areas, log when a request fails or is cut off. */
const NETWORK_NOISE =
  /Failed to load resource|WebSocket connection to .* failed|^TypeError: (Failed to fetch|.*HTTP status code is not ok|WebAssembly compilation aborted)/;

interface Fixtures {
  /** For `test.use({ serverFlags: { pace: "1" } })`. */
  serverFlags: Record<string, string>;
  server: Server;
  /** Somebody else: a page in a browser context of its own. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Panics, uncaught errors and CSP violations in any page. They fail the test. */
  problems: string[];
}

/** Every test gets a server of its own, and relative addresses lead to it. */
export const test = base.extend<Fixtures>({
  serverFlags: [{}, { option: true }],

  server: async ({ serverFlags }, use, info) => {
    const server = new Server({ pace: "0.05", ...serverFlags });
    try {
      await server.start();
      await use(server);
      if (info.status !== info.expectedStatus) await info.attach("server log", { body: server.log });
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  problems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems).toEqual([]);
  },

  context: ({ context, problems }, use) => use(watch(context, problems)),

  visitor: async ({ browser, baseURL, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      return watch(context, problems).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function watch(context: BrowserContext, problems: string[]): BrowserContext {
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) problems.push(message.text());
  });
  return context;
}
