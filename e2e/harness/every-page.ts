import { type Page, expect } from "@playwright/test";

import { becomeMember, finishGame } from "./accounts";
import { GAME_WITH_A_PASS } from "./rooms";
import type { Server } from "./server";
import { openTournament } from "./tournaments";

/**
 * Gives every page something to show, and makes `page` a moderator's. Returns each address, with something that
 * shows only once its page has loaded. The names are Greek, so that they cannot be taken for English text.
 */
export async function everyPage(page: Page, other: Page, server: Server): Promise<string[][]> {
  const player = await becomeMember(page, "Άδα", "ada@example.org");
  const ben = await becomeMember(other, "Βεν", "ben@example.org");
  await server.command("admin", "grant", "ada@example.org");
  await expect(await page.request.post("/api/reports", { data: { player: ben } })).toBeOK();
  await finishGame(page, other, { rated: true });
  const { games } = (await (await page.request.get("/api/me/games")).json()) as { games: { id: string }[] };
  const openRoom = async (options: object, host = page) => {
    const reply = await host.request.post("/api/rooms", { data: { color: "black", ...options } });
    return `/r/${((await reply.json()) as { id: string }).id}`;
  };
  const waiting = await openRoom({ wait_ms: 3_600_000 });
  const timed = await openRoom({ opponent: "computer", clock: { initial_ms: 3_600_000 } });
  await other.goto(await openRoom({ opponent: "computer" }, other));
  await other.close();
  const tournament = await openTournament(page, { public: true, name: "Λέσχη" });

  return [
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
}
