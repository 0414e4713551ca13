import {
  SHORTEST_GAME, becomeGuest, becomeMember, expect, finishGame, inspect, playMoves, press, signIn, squaresOf, test,
} from "../harness";

test("both players see that a game is rated, and what it did to their ratings", async ({ page, visitor }) => {
  await becomeMember(await visitor(), "Ben");
  await becomeMember(page, "Ada");
  await page.goto("/");
  await page.getByRole("button", { name: "Play a friend" }).click();
  await page.getByRole("dialog").getByRole("switch", { name: "Rated" }).check();
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("dialog").locator(".button.primary").click();
  await expect(page.getByText(/Rated · You play Black/)).toBeVisible();

  const friend = await visitor();
  await friend.goto(page.url());
  await expect(friend.getByText("counts towards your rating")).toBeVisible();
  await friend.getByRole("link", { name: "Sign in to join" }).click();
  await signIn(friend, "ben@example.org");
  await press(friend, "Join the game");
  await expect(friend.getByRole("group", { name: "Black" })).toContainText("1500?");
  await playMoves({ black: page, white: friend }, SHORTEST_GAME);
  await expect(page.getByRole("group", { name: "Black" })).toContainText("1500? +162");
  await expect(page.getByRole("group", { name: "White" })).toContainText("1500? −162");
  await inspect(page, "rated-game");

  await press(page, "Rematch");
  await press(friend, "Accept rematch");
  await expect(page.getByRole("group", { name: "White" })).toContainText("1662?");
});

test("a profile adds up, filters and pages, and leads to the leaderboard's players", async ({ page, visitor }) => {
  const rival = await visitor();
  await becomeMember(page, "Ada");
  await becomeMember(rival, "Ben");
  await page.goto("/leaderboard");
  await expect(page.getByText("Nobody has a settled rating yet.")).toBeVisible();
  // Nobody gets three wins ahead, after which games between the two would not count.
  for (let round = 0; round < 20; round++) {
    await (round % 2 === 0 && round < 18 ? finishGame(rival, page, { rated: true }) : finishGame(page, rival, { rated: true }));
  }
  const upload = { key: "k", moves: squaresOf(SHORTEST_GAME), computer: { color: "white", level: "hard" } };
  await expect(await page.request.post("/api/me/games", { data: upload })).toBeOK();

  await page.getByRole("link", { name: "Ada" }).click();
  const games = page.locator(".game-rows > a");
  await expect(page.getByRole("row", { name: "Ben 11 0 9" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Computer (Hard) 1 0 0" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^From 1500 to \d+/ })).toBeVisible();
  await expect(games).toHaveCount(20);
  await press(page, "Show more");
  await expect(games).toHaveCount(21);
  await games.last().click();
  await expect(page).toHaveURL(/\/g\/\w+/);
  await page.goBack();
  await expect(games).toHaveCount(21);
  await expect(games.last()).toBeInViewport();
  await page.getByLabel("Result").selectOption("Lost");
  await expect(games).toHaveCount(9);
  await page.getByLabel("Opponent").selectOption("Computer (Hard)");
  await expect(page.getByText("No game fits these filters.")).toBeVisible();
  await page.getByLabel("Opponent").selectOption("Ben");
  await page.reload();
  await expect(games).toHaveCount(9);
  await inspect(page, "profile");

  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["Ada", "Ben"]);
  await inspect(page, "leaderboard");
  await page.getByRole("radio", { name: "6×6" }).check();
  await expect(page).toHaveURL("/leaderboard?kind=six");
  await expect(page.getByText("Nobody has a settled rating yet.")).toBeVisible();
  await page.getByRole("radio", { name: "8×8" }).check();
  await page.getByRole("link", { name: "Ben" }).click();
  await expect(games).toHaveCount(20);
  await expect(page.getByRole("link", { name: "Account settings" })).toBeHidden();
});

test("recent activity is masked, and a player can opt out", async ({ page, visitor }) => {
  const guest = await visitor();
  await becomeMember(page, "Quinn");
  await becomeGuest(guest, "Ben");
  await finishGame(guest, page, { variant: { goal: "fewest" } });
  await finishGame(page, guest, { public: false });
  await finishGame(page, guest);
  await guest.goto("/");
  const recent = guest.getByRole("region", { name: "Recent activity" });
  await expect(recent.locator(".game-rows > a")).toHaveText([
    /qu•••@e•••\.org.*127\.0\.•\.•.*Black won.*64–0.*Reversi 8×8.*(just now|ago)/,
    /White won.*13–0.*Anti-Reversi/,
  ]);
  await inspect(guest, "activity");

  await page.goto("/");
  await page.getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByRole("heading", { name: "What is kept" })).toBeVisible();
  await inspect(page, "privacy");
  await page.getByRole("link", { name: "your account page" }).click();
  await page.getByRole("switch", { name: "Show my games in recent activity" }).uncheck();
  await expect(page.getByText("Your games are hidden.")).toBeVisible();
  await guest.reload();
  await expect(recent.getByText("No public game has finished yet.")).toBeVisible();

  const stranger = await visitor();
  const cleo = await becomeMember(stranger, "Cleo");
  await finishGame(stranger, guest, { public: false });
  await guest.goto(`/u/${cleo}`);
  await expect(guest.getByText("These games are not listed")).toBeVisible();
});
