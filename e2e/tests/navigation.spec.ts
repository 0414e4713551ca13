import type { Page } from "@playwright/test";

import {
  PHONE, countDocuments, expect, followLink, followMenu, hostRoom, inspect, legalSquares, moveList, play,
  playAnyMove, playMoves, press, startGame, test, upgradableSite,
} from "../harness";

test.use({ serverFlags: { pace: "10" } });

const scrollPosition = (page: Page) => page.evaluate(() => Math.round(scrollY));

test("links, Back and Forward change the page, its title and the focus, and load no document", async ({ page }) => {
  await page.goto("/");
  const documents = countDocuments(page);
  const isAt = async (path: string, title: RegExp) => {
    await expect(page).toHaveURL(path);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("main")).toBeFocused();
    await expect(page.getByRole("navigation").locator("[aria-current=page]")).toHaveAttribute("href", path);
    await expect(page.locator("#announcements p").last()).toHaveText(title);
  };
  await followMenu(page, "Learn");
  await isAt("/learn", /^Learn/);
  await followMenu(page, "Leaderboard");
  await isAt("/leaderboard", /^Leaderboard/);
  await page.goBack();
  await isAt("/learn", /^Learn/);
  await page.goForward();
  await isAt("/leaderboard", /^Leaderboard/);

  // After Back and Forward, the router by itself would take this link for the current page.
  await followMenu(page, "Learn");
  await isAt("/learn", /^Learn/);
  await followMenu(page, "Learn");
  await press(page, "Settings");
  await page.goBack();
  await expect(page).toHaveURL("/leaderboard");
  await expect(page.getByRole("dialog")).toBeHidden();

  // Two pages that differ only in their fragments.
  await followLink(page, "/replay#moves=f5d6");
  await expect(moveList(page)).toHaveText(["f5", "d6"]);
  await followLink(page, "/replay#moves=c4");
  await expect(moveList(page)).toHaveText(["c4"]);
  await page.goBack();
  await expect(moveList(page)).toHaveText(["f5", "d6"]);
  expect(documents.count).toBe(0);
});

test("a new page starts at its top, and Back, Forward and reload return to where it was left", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/learn/strategy");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 900));
  await followLink(page, "/privacy");
  await expect(page).toHaveTitle(/^Privacy/);
  expect(await scrollPosition(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 200));
  await page.waitForFunction(() => history.state === 200);

  await page.goBack();
  await expect.poll(() => scrollPosition(page)).toBe(900);
  await page.reload();
  await expect.poll(() => scrollPosition(page)).toBe(900);
  await page.goForward();
  await expect.poll(() => scrollPosition(page)).toBe(200);

  await press(page, "Menu");
  await inspect(page, "menu");
  await followMenu(page, "Clock");
  await expect(page).toHaveURL("/clock");
  await expect(page.getByRole("navigation")).toBeHidden();
});

test("a player who looks at another page is away, and finds the game again with Back", async ({ page: black, visitor }) => {
  const white = await visitor();
  await startGame({ black, white });
  await playMoves({ black, white }, "f5");
  await followMenu(black, "Puzzles");
  await expect(white.getByRole("img", { name: "Offline" })).toBeVisible();
  await play(white, "d6");
  await black.goBack();
  await playMoves({ black, white }, "c3");
  await expect(moveList(white)).toHaveText(["f5", "d6", "c3"]);
});

test("an area that fails to load offers another try, and the game is still there", async ({ page }) => {
  await page.route(/split_learn/, (route) => route.abort());
  await hostRoom(page, { opponent: "computer" });
  await expect(legalSquares(page)).toHaveCount(4);
  const documents = countDocuments(page);
  await followMenu(page, "Puzzles");
  await expect(page.getByRole("heading", { name: "The page did not load" })).toBeVisible();
  await inspect(page, "area-failed");
  const asked = page.waitForRequest(/split_learn/);
  await press(page, "Try again");
  await asked;
  await page.unroute(/split_learn/);
  await expect(page).toHaveTitle(/^Puzzles/);
  await page.goBack();
  await expect(legalSquares(page)).toHaveCount(4);
  expect(documents.count).toBe(0);
});

test("an area of a replaced build brings the new build, at the same address and with the game kept", async ({ page, server }) => {
  const site = await upgradableSite(server.url);
  try {
    // Otherwise it might have been fetched ahead before the upgrade.
    await page.route(/assets\/\w+\/split_learn/, (route) => route.fulfill({ status: 404 }));
    await page.goto(`${site.url}/play`);
    await playAnyMove(page);
    site.upgrade();
    await followMenu(page, "Puzzles");
    await expect(page.locator("script[src$='-next/boot.js']")).toBeAttached();
    await expect(page).toHaveTitle(/^Puzzles/);
    await page.goBack();
    await expect(moveList(page)).toHaveCount(2);
  } finally {
    site.close();
  }
});

test("areas are fetched ahead, so they open without the server even with no service worker", async ({ page, server }) => {
  const last = page.waitForEvent("requestfinished", (request) => request.url().includes("split_import"));
  await page.goto("/");
  await last;
  await server.kill();
  await expect(page.getByText("These lists go on when it is back.")).toBeVisible();
  await followMenu(page, "Analysis");
  await expect(legalSquares(page)).toHaveCount(4);
  await followMenu(page, "Leaderboard");
  await expect(page.getByText("The server is out of reach.")).toBeVisible();
  await server.start();
  await expect(page).toHaveTitle(/^Leaderboard/);
});

test("a browser that is too old is told so, and one that is not is told nothing", async ({ page, visitor }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Play Reversi" })).toBeVisible();
  await expect(page.getByText("too old")).toBeHidden();

  const old = await visitor();
  await old.addInitScript(() => (WebAssembly.validate = () => false));
  await old.goto("/");
  await expect(old.getByRole("alert")).toContainText("It needs Safari 16.4, Firefox 114");
  await expect(old.getByRole("heading", { name: "Play Reversi" })).toBeVisible();
  await inspect(old, "too-old");
});
