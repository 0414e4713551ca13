import type { Page } from "@playwright/test";

import {
  INSECURE_HOST, SHORTEST_GAME, discs, expect, followMenu, moveList, newGame, play, playAnyMove, press, readyForOffline,
  resign, resumeGame, stored, test, upgradableSite,
} from "../harness";

const OUTBOX = "outflank.outbox.v1";

async function history(page: Page): Promise<Record<string, unknown>[]> {
  const reply = await page.request.get("/api/me/games");
  return reply.ok() ? ((await reply.json()) as { games: Record<string, unknown>[] }).games : [];
}

test("games that end offline join the history once, when the server is back", async ({ page, server, context }) => {
  await resumeGame(page, SHORTEST_GAME.slice(0, -2));
  await context.setOffline(true);
  await play(page, "c5");
  await newGame(page, "Two players");
  await play(page, "f5");
  await press(page, "White resigns");
  await press(page, "Resign");
  await expect.poll(() => stored(page, OUTBOX)).toHaveLength(2);
  const queued = (await stored(page, OUTBOX)) as object[];

  await context.setOffline(false);
  await expect.poll(() => stored(page, OUTBOX)).toEqual([]);
  const games = await history(page);
  expect(games).toHaveLength(2);
  expect(games).toContainEqual(expect.objectContaining({
    on_device: true, rated: false, assisted: false, result: expect.objectContaining({ score: { black: 64, white: 0 } }),
  }));
  expect(games).toContainEqual(expect.objectContaining({ moves: ["f5"], result: expect.objectContaining({ winner: "black", reason: "resigned" }) }));

  // A reply was lost, so both are sent again, behind one that the server refuses.
  const again = JSON.stringify([{ key: "wrong", moves: ["a1"] }, ...queued]);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [OUTBOX, again]);
  await page.goto(server.url);
  await expect.poll(() => stored(page, OUTBOX)).toEqual([]);
  expect(await history(page)).toHaveLength(2);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to the home page, the computer plays and the other areas open with the server gone", async ({ page, server }) => {
    await page.goto("/");
    await readyForOffline(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await devtools.send("Network.clearBrowserCache");
    await server.kill();

    await page.reload();
    await page.getByRole("button", { name: "Play the computer" }).click();
    await press(page, "Start the game");
    await page.getByRole("link", { name: "Play on this device instead" }).click();
    await playAnyMove(page);
    await expect(moveList(page)).toHaveCount(2);

    for (const [link, title] of [["Puzzles", /^Puzzles/], ["Analysis", /^Analysis/], ["Import", /^Import/]] as const) {
      await followMenu(page, link);
      await expect(page).toHaveTitle(title);
    }
  });

  test("nothing is copied before the board is playable", async ({ page, context }) => {
    const asked: string[] = [];
    context.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.addInitScript(() => {
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (url) => {
        if (!document.querySelector(".legal")) console.error("registered before the board was playable");
        return register(url);
      };
    });
    await page.goto("/play");
    await expect(page.getByText("Ready to use offline.")).toBeVisible({ timeout: 120_000 });
    const wasm = asked.filter((path) => path.endsWith(".wasm"));
    expect(wasm[0]).toMatch(/app_bg/);
    expect(wasm.join()).toContain("worker_bg");
  });

  test("a variant's weights are fetched when it is played, and then work offline", async ({ page, context, server }) => {
    const weights = new Set<string>();
    context.on("requestfinished", (request) => weights.add(/\/weights\/(.*)/.exec(request.url())?.[1] ?? "8-most.bin"));
    await page.goto("/play");
    await readyForOffline(page);
    await page.reload();
    await newGame(page, "6×6");
    await playAnyMove(page);
    await expect(moveList(page)).toHaveCount(2);
    expect([...weights]).toEqual(["8-most.bin", "6-most.bin"]);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await server.kill();
    await page.reload();
    await playAnyMove(page);
    await expect.poll(() => moveList(page).count()).toBeGreaterThan(3);
  });

  test("a new version waits for the end of the game", async ({ page, server }) => {
    const site = await upgradableSite(server.url);
    const build = () => page.locator("script[src$='boot.js']").getAttribute("src");
    try {
      await page.goto(`${site.url}/play`);
      await readyForOffline(page);
      const old = await build();

      site.upgrade();
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await expect(page.locator("html")).toHaveAttribute("data-outdated", { timeout: 120_000 });
      // The server no longer has this page's files, but the page can still load them.
      expect(await page.evaluate(async (url) => (await fetch(url, { cache: "no-store" })).status, String(old))).toBe(200);
      await playAnyMove(page);
      await expect(moveList(page)).toHaveCount(2);
      expect(await build()).toBe(old);

      await newGame(page, "6×6");
      await expect(page.locator("script[src$='-next/boot.js']")).toBeAttached();
      await expect.poll(() => discs(page)).toHaveLength(36);
      // Its first move brings the variant's weights.
      await playAnyMove(page);

      site.fail();
      await page.reload();
      await playAnyMove(page);
      expect(await build()).toContain("-next/");
    } finally {
      site.close();
    }
  });

  test("plain HTTP has no service worker, yet an open page plays on without the server", async ({ page, server }) => {
    const loaded = page.context().waitForEvent("requestfinished", (request) => request.url().endsWith("8-most.bin"));
    await page.goto(`${server.url.replace("127.0.0.1", INSECURE_HOST)}/play`);
    await loaded;
    await server.kill();
    expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
    await expect(page.getByText("No offline copy: that needs an https address.")).toBeVisible();
    await playAnyMove(page);
    await expect(moveList(page)).toHaveCount(2);
    // Nor can the browser be asked to keep its storage, as it is when a game ends.
    await resign(page);
    await expect(page.locator(".result")).toContainText("You lost");
  });
});
