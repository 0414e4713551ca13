import type { Page } from "@playwright/test";

import {
  GAME_WITH_A_PASS, becomeMember, countDocuments, expect, finishGame, followLink, hostRoom, openTournament, test, watchResources,
} from "../harness";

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
  const other = await visitor();
  const player = await becomeMember(page, "Ada");
  const ben = await becomeMember(other, "Ben");
  await server.command("admin", "grant", "ada@example.org");
  await expect(await page.request.post("/api/reports", { data: { player: ben } })).toBeOK();
  await finishGame(page, other, { rated: true });
  const { games } = (await (await page.request.get("/api/me/games")).json()) as { games: { id: string }[] };
  const openRoom = async (options: object) => {
    const reply = await page.request.post("/api/rooms", { data: { color: "black", ...options } });
    return `/r/${((await reply.json()) as { id: string }).id}`;
  };
  const waiting = await openRoom({ wait_ms: 3_600_000 });
  const timed = await openRoom({ opponent: "computer", clock: { initial_ms: 3_600_000 } });
  await hostRoom(other, { opponent: "computer" });
  await other.close();
  const tournament = await openTournament(page, { public: true });

  /** Each address, with something that shows only once its page has loaded. */
  const pages = [
    ["/", ".your-game"],
    [waiting, ".qr path[d]"],
    [timed, ".clock"],
    ["/r/nosuchroom", ".notice"],
    ["/watch", ".watching .board"],
    ["/play", ".board"],
    ["/import", ".import"],
    [`/replay#moves=${GAME_WITH_A_PASS}&review=on`, ".board"],
    [`/g/${games[0].id}`, ".board"],
    ["/analysis#moves=f5d6", ".board"],
    ["/learn", "h1"],
    ["/learn/rules", ".board"],
    ["/puzzles", "h1"],
    ["/puzzles/daily", ".board"],
    ["/puzzles/walls-1", ".board"],
    ["/openings", ".opening-rows a"],
    ["/openings/drill#moves=f5d6&side=white", ".board"],
    ["/clock", "button"],
    ["/sign-up", ".sheet"],
    ["/reset", ".sheet"],
    ["/account", ".account"],
    ["/me", ".game-rows a"],
    [`/u/${player}`, ".game-rows a"],
    ["/leaderboard", "h1"],
    ["/rules", ".house-rules"],
    ["/verify#code=abc", ".sheet"],
    ["/moderation", ".report"],
    ["/moderation/players", "form"],
    [`/moderation/players/${ben}`, ".empty-list"],
    ["/unsubscribe#code=abc", ".sheet"],
    ["/moderation/log", ".people-rows"],
    ["/tournaments", ".tournament-list .card"],
    ["/tournaments/new", ".new-tournament"],
    [tournament, ".tournament"],
    [`${tournament}/wall`, ".qr path[d]"],
    ["/no/such/page", ".notice"],
    ["/privacy", "h1"],
  ];
  await visitAgainAndAgain(page, pages, ["/ws/me"]);
});

test("so do the pages that only a visitor who is signed out sees", async ({ page }) => {
  await visitAgainAndAgain(page, [["/sign-in", "form"], ["/sign-up", "form"], ["/privacy", "h1"]], []);
});
