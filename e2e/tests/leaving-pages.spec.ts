import type { Page, Route } from "@playwright/test";

import { countDocuments, everyPage, expect, followLink, test, watchResources } from "../harness";

const ROUNDS = 20;

test.use({ serverFlags: { pace: "100" } });

/** `sockets` are those that stay open from page to page. */
async function visitAgainAndAgain(page: Page, pages: string[][], sockets: string[]): Promise<void> {
  const visitAll = async () => {
    for (const [address, selector] of pages) {
      await followLink(page, address);
      await page.locator(`main ${selector}`).first().waitFor({ state: "attached" });
    }
  };

  const takeStock = await watchResources(page);
  await page.goto("/privacy");
  await expect(page).toHaveTitle(/^Privacy/);
  const documents = countDocuments(page);
  await visitAll();
  // Each socket waits for its next heartbeat.
  const atRest = { timeouts: sockets.length, searches: 0, sockets };
  await expect.poll(takeStock).toMatchObject(atRest);
  const afterOneRound = await takeStock();

  for (let round = 1; round < ROUNDS; round++) await visitAll();
  await expect.poll(takeStock).toMatchObject({ ...atRest, intervals: afterOneRound.intervals });
  const atTheEnd = await takeStock();
  // The engine's one worker, with its listeners, may or may not have been ended in mid-search.
  expect(atTheEnd.workers).toBeLessThanOrEqual(1);
  expect(atTheEnd.listeners - afterOneRound.listeners).toBeLessThan(ROUNDS / 2);
  expect(documents.count).toBe(0);
}

test("every page, visited twenty times, leaves no listener, timer, socket or search behind", async ({ page, visitor, server }) => {
  test.slow();
  const pages = await everyPage(page, await visitor(), server);
  await visitAgainAndAgain(page, pages, ["/ws/me"]);
});

test("so do the pages that only a visitor who is signed out sees", async ({ page }) => {
  await visitAgainAndAgain(page, [["/sign-in", "form"], ["/sign-up", "form"], ["/privacy", "h1"]], []);
});

test("a page that is left while the engine's weights download leaves no search behind", async ({ page }) => {
  const takeStock = await watchResources(page);
  let hold: (route: Route) => void;
  const download = new Promise<Route>((resolve) => (hold = resolve));
  await page.context().route("**/weights/*", (route) => hold(route), { times: 1 });
  await page.goto("/analysis#moves=f5d6");
  const held = await download;

  await followLink(page, "/privacy");
  await expect(page).toHaveTitle(/^Privacy/);
  const arrived = page.context().waitForEvent("requestfinished", (request) => request === held.request());
  await held.continue();
  await arrived;
  await expect.poll(takeStock).toMatchObject({ searches: 0, workers: 1 });
});
