import {
  PHONE, becomeGuest, becomeMember, create, doubleTap, expect, followLink, hostRoom, inboxOf, inspect, minutes, playMoves,
  playerId, press, resign, seekRows, setHidden, signIn, skipAhead, startGame, test, toast, tray, usualClock,
} from "../harness";

test.use({ serverFlags: { pace: "10" } });

test("one tap looks for a game, the seek follows you to a puzzle and the computer, and one tap takes it", async ({ page, visitor }) => {
  const other = await visitor(PHONE);
  for (const each of [other, page]) await each.goto("/");
  await doubleTap(usualClock(page, "3+2"));
  await expect(tray(page)).toContainText("Looking for a gameCasual · 3+2");
  await expect(usualClock(page, "3+2")).toHaveAttribute("aria-pressed", "true");
  await expect(other.getByText("2 people here")).toBeVisible();

  await page.getByRole("region", { name: "Today's puzzle" }).getByRole("link").click();
  await expect(page).toHaveTitle(/^Daily puzzle/);
  const offer = tray(page).getByRole("button", { name: "Play the computer" });
  await skipAhead(page, 15_000);
  await inspect(page, "seek-on-a-puzzle", { inView: [offer, tray(page).getByRole("button", { name: "Cancel" })] });
  await offer.click();
  await expect(page.locator(".player-bar", { hasText: "Computer" })).toBeVisible();
  await expect(offer).toBeHidden();

  const secondTab = await page.context().newPage();
  await secondTab.goto("/privacy");
  await expect(tray(secondTab)).toContainText("Looking for a game");
  await doubleTap(seekRows(other));
  await expect(other.getByRole("img", { name: "Online" })).toHaveCount(2);
  await expect(page).toHaveURL(other.url());
  await expect(tray(secondTab)).toContainText("You are in a game");
  await expect(secondTab).toHaveURL("/privacy");

  // A new socket is told of the game again.
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("link")).toHaveCount(2);
  await expect(page).toHaveURL("/");

  // Outside its room the game is not forgotten, and no second one is begun.
  for (const tab of [page, secondTab]) await expect(tray(tab)).toContainText(/You are in a gamevs .+ guest/);
  await inspect(page, "in-a-game", { inView: [tray(page).getByRole("button", { name: "Go to the game" })] });
  await usualClock(page, "1+0").click();
  await expect(page).toHaveURL(other.url());
  await expect(toast(page)).toHaveText("Finish this game before you begin another.");
  await expect(tray(page)).toBeHidden();
  expect((await inboxOf(page)).seeks).toEqual([]);
  await page.goto("/privacy");
  await expect(tray(page)).toContainText("You are in a game");
  await resign(other);
  for (const tab of [page, secondTab]) await expect(tray(tab)).toBeHidden();
});

test("the home page shows who waits and what is played, and no row moves", async ({ page, visitor }) => {
  const [ada, ben, cy, pest] = [await visitor(), await visitor(), await visitor(), await visitor()];
  await startGame({ black: ada, white: ben }, { clock: minutes(5) });
  await playMoves({ black: ada, white: ben }, "f5d6");
  await becomeMember(cy, "Cy");
  await becomeGuest(pest, "Pest");
  await becomeMember(page, "Dee");
  await expect(await page.request.put(`/api/me/blocks/${await playerId(pest)}`)).toBeOK();
  await create(pest, "/api/seeks", { days_per_move: 1 });
  const first = await create(ada, "/api/seeks", { days_per_move: 14, variant: { size: 6, goal: "fewest" } });
  await page.goto("/");
  await expect(seekRows(page)).toHaveText([/Ada.*Casual · 14 days a move · Anti 6×6/]);
  await cy.goto("/");
  await cy.getByRole("switch", { name: "Rated" }).check();
  await usualClock(cy, "10+5").click();
  const row = seekRows(page).filter({ hasText: "Cy" });
  await expect(row).toContainText("1500?Rated · 10+5");
  const running = page.locator(".live-game .time.running");
  await expect(running).not.toHaveText((await running.textContent())!);
  await inspect(page, "lobby", { inView: [row, usualClock(page, "15+0"), page.locator(".way")] });
  await inspect(page, "lobby-games", { scrolledTo: page.locator(".todays-puzzle") });

  const place = await row.boundingBox();
  await ada.request.delete(`/api/seeks/${first}`);
  await expect(page.locator(".seek", { hasText: "Ada" })).toHaveCount(0);
  expect(await row.boundingBox()).toEqual(place);

  await pest.goto("/");
  await seekRows(pest).filter({ hasText: "Cy" }).click();
  await expect(pest).toHaveURL("/sign-in");
  await expect(toast(pest)).toHaveText("Rated games are for players with an account.");

  // The choice is remembered, and a rated game's spectators get no evaluation.
  await cy.reload();
  await expect(cy.getByRole("switch", { name: "Rated" })).toBeChecked();
  await expect(tray(cy)).toContainText("Rated · 10+5");
  await page.getByRole("switch", { name: "Rated" }).check();
  await usualClock(page, "10+5").click();
  for (const each of [page, cy]) await expect(each).toHaveURL(/\/r\//);
  await pest.goto(page.url());
  await expect(pest.getByRole("grid")).toBeVisible();
  await expect(pest.getByRole("switch", { name: "Evaluation" })).toHaveCount(0);
});

test("a seek outlasts its socket, can be cancelled anywhere, and ends when you join a friend", async ({ page, visitor, server }) => {
  await page.goto("/");
  await press(page, "Custom");
  await expect(page.getByRole("radio", { name: "5+0" })).toBeChecked();
  await inspect(page, "custom-seek", { inView: [page.getByRole("button", { name: "Find an opponent" })] });
  await press(page, "Find an opponent");
  await expect(tray(page)).toContainText("5+0");
  await server.kill();
  await expect(tray(page)).toContainText("Reconnecting…");
  await server.start();
  await expect(tray(page)).toContainText("5+0");

  const seeks = async () => (await inboxOf(page)).seeks;
  await page.goto("/healthz");
  await expect.poll(seeks).toEqual([]);
  await page.goto("/privacy");
  await expect(tray(page)).toContainText("Looking for a gameCasual · 5+0");

  await page.goto("/healthz");
  await expect.poll(seeks).toEqual([]);
  await skipAhead(page, 600_000);
  await page.goto("/privacy");
  await expect(tray(page)).toContainText("No longer looking");
  await press(page, "Look again");
  await press(page, "Cancel");
  await expect(tray(page)).toBeHidden();
  await page.goto("/");
  await expect(page.getByText("Nobody is waiting")).toBeVisible();
  expect(await seeks()).toEqual([]);

  // It follows a guest into their account, and the Rated switch and the seek agree.
  await becomeMember(await visitor(), "Dee");
  await press(page, "Custom");
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Minutes each").fill("7");
  await press(page, "Find an opponent");
  await expect(tray(page)).toContainText("Casual · 7+0");
  await page.setViewportSize({ width: 375, height: 553 });
  await press(page, "Menu");
  await page.getByRole("navigation").getByRole("link", { name: "Sign in" }).click();
  await signIn(page, "Dee@example.org");
  await expect.poll(seeks).toMatchObject([{ player: { name: "Dee" } }]);
  await followLink(page, "/");
  const rated = page.getByRole("switch", { name: "Rated" });
  await rated.check();
  await expect(tray(page)).toContainText("Rated · 7+0");
  await press(page, "Custom");
  await page.getByRole("dialog").getByRole("switch", { name: "Rated" }).uncheck();
  await page.keyboard.press("Escape");
  await expect(rated).toBeChecked();

  await followLink(page, await hostRoom(await visitor()));
  await press(page, "Join the game");
  await expect(tray(page)).toBeHidden();
  await expect.poll(seeks).toEqual([]);
});

test("a hidden tab goes to its game, and says so in its title", async ({ page, visitor }) => {
  await page.goto("/");
  await usualClock(page, "5+0").click();
  await expect(tray(page)).toBeVisible();
  await setHidden(page, true);
  const other = await visitor();
  await becomeGuest(other, "Ben");
  const room = await create(other, `/api/seeks/${(await inboxOf(page)).seeks[0].id}/accept`);
  await expect(page).toHaveURL(`/r/${room}`);
  await expect(page).toHaveTitle("● Your game has begun · Outflank");
  await setHidden(page, false);
  await expect(page).not.toHaveTitle(/has begun/);
});
