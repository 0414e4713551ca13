import { becomeMember, discs, expect, finishGame, hostRoom, moveList, playerBar, test } from "../harness";

/** Each released address that needs no data, with its page's title. A later release only adds to them. */
const TITLES = {
  "/": "Play Reversi",
  "/watch": "No game to watch",
  "/import": "Import a game",
  "/analysis": "Analysis board",
  "/learn": "Learn Reversi",
  "/learn/rules": "The rules",
  "/learn/strategy": "Strategy",
  "/learn/variants": "Variants",
  "/learn/history": "A short history",
  "/learn/questions": "Common questions",
  "/learn/stored": "What is stored on this device",
  "/puzzles": "Puzzles",
  "/puzzles/daily": "Daily puzzle",
  "/puzzles/1200": "Puzzle 1200",
  "/clock": "Game clock",
  "/sign-in": "Sign in",
  "/sign-up": "Create an account",
  "/reset": "Reset your password",
  "/leaderboard": "Leaderboard",
  "/privacy": "Privacy",
  "/rules": "Rules",
  "/moderation": "For moderators only",
  "/verify#code=abc": "This link no longer works",
  "/unsubscribe#code=abc": "You are unsubscribed",
  // The page finds out that no such link was made.
  "/reset#code=abc": "This link no longer works",
};

test("every released address opens its page", async ({ page }) => {
  for (const [address, title] of Object.entries(TITLES)) {
    await page.goto(address);
    await expect(page, address).toHaveTitle(`${title} · Outflank`);
  }
});

test("released links to rooms, games and players open", async ({ page, visitor }) => {
  const ben = await visitor();
  const ada = await becomeMember(page, "Ada");
  await becomeMember(ben, "Ben");
  await finishGame(page, ben);
  const { games } = (await (await page.request.get("/api/me/games")).json()) as { games: { id: string }[] };

  for (const [address, heading] of [["/me", "Ada"], [`/u/${ada}`, "Ada"], ["/account", "Your account"]]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 }), address).toHaveText(heading);
  }
  await page.goto(`/g/${games[0].id}`);
  await expect(moveList(page)).toHaveCount(9);
  await page.goto(await hostRoom(await visitor()));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Ada (guest )?invites you to play$/);
});

test("released links that carry a game open it", async ({ page }) => {
  await page.goto("/replay#moves=c2b4&size=6&goal=fewest&black=Ann&white=Bo");
  await expect(moveList(page)).toHaveText(["c2", "b4"]);
  await expect(playerBar(page, "black")).toContainText("Ann");
  await expect(page.getByText("Anti-Reversi 6×6")).toBeVisible();

  const board = "--------------XXX-----XO------------";
  await page.goto(`/analysis#moves=&board=${board}&turn=white`);
  await expect.poll(() => discs(page)).toBe(board);

  await page.goto("/play#moves=f5d6");
  await expect(moveList(page)).toHaveText(["f5", "d6"]);
});
