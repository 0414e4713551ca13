import {
  PHONE, becomeGuest, becomeMember, create, doubleTap, expect, finishGame, followLink, inboxOf, inspect, minutes, playMoves, playerId,
  press, resign, startGame, test, toast, tray,
} from "../harness";

test.use({ serverFlags: { pace: "10" } });

test("a recent opponent or a name is challenged, and the answer comes back to any page", async ({ page: ada, visitor }) => {
  const [ben, cy] = [await visitor(PHONE), await visitor()];
  await becomeMember(ada, "Ada");
  await becomeMember(ben, "Ben");
  await becomeMember(cy, "Cyrus");
  await finishGame(ada, ben);
  await ben.goto("/puzzles/1");
  const board = await ben.locator(".game-board").boundingBox();
  await ada.goto("/");
  await ada.getByRole("button", { name: "Challenge a player" }).click();
  const dialog = ada.getByRole("dialog");
  await inspect(ada, "challenge-search", { inView: [dialog.getByRole("button", { name: /Ben.*Online/ })] });
  await dialog.getByRole("button", { name: "Ben" }).click();
  for (const name of ["3+2", "Black"]) await dialog.getByRole("radio", { name }).check();
  await dialog.getByRole("switch", { name: "Rated" }).check();
  await inspect(ada, "challenge-form", { inView: [dialog.getByRole("button", { name: "Send the challenge" })] });
  await doubleTap(dialog.getByRole("button", { name: "Send the challenge" }));
  await expect(tray(ada)).toContainText("Waiting for Ben");

  await expect(tray(ben)).toContainText("Ada challenges youRated · 3+2 · You play White");
  expect(await ben.locator(".game-board").boundingBox()).toEqual(board);
  const inView = ["Accept", "Decline", "Settings"].map((name) => ben.getByRole("button", { name }));
  await inspect(ben, "challenge-incoming", { inView });
  await press(ben, "Decline");
  await expect(tray(ada)).toContainText("Ben declined");
  await tray(ada).getByRole("button", { name: "Dismiss" }).click();
  await expect(tray(ada)).toBeHidden();

  // A challenge waits for somebody who is away.
  await ada.getByRole("button", { name: "Challenge a player" }).click();
  await dialog.getByLabel("Search by name").fill("yru");
  await dialog.getByRole("button", { name: "Cyrus" }).click();
  await press(ada, "Send the challenge");
  await expect(tray(ada)).toContainText("Waiting for Cyrus");
  await cy.goto("/privacy");
  await doubleTap(tray(cy).getByRole("button", { name: "Accept" }));
  await expect(cy.getByText("Reversi 8×8 · 3+2 · Rated")).toBeVisible();
  await expect(ada).toHaveURL(cy.url());
  await expect(tray(ada)).toBeHidden();
});

test("nobody is taken out of a live game, and everything that waits can be listed", async ({ page: black, visitor }) => {
  const [white, cy] = [await visitor(), await visitor()];
  const path = await startGame({ black, white }, { clock: minutes(10) });
  await becomeGuest(cy, "Cy with a rather long name");
  await create(cy, "/api/challenges", { to: await playerId(black), days_per_move: 3 });
  const sent = await create(black, "/api/challenges", { to: await playerId(cy) });
  await tray(black).getByRole("button", { name: /challenges you\s*\+1/ }).click();
  await expect(black.getByRole("dialog").locator(".tray-item")).toHaveCount(2);
  await inspect(black, "tray-list");
  await black.keyboard.press("Escape");

  const room = await create(cy, `/api/challenges/${sent}/accept`);
  await expect(tray(black)).toContainText("Your game has begun");
  await expect(black).toHaveURL(path);
  await inspect(black, "game-begun", { inView: [tray(black)] });
  await press(black, "Go to the game");
  await expect(black).toHaveURL(`/r/${room}`);
  await expect(tray(black)).toContainText(/You are in a game.*vs Ben guest/);
  await press(black, "Go to the game");
  await expect(black).toHaveURL(path);

  // A slow challenge is accepted without leaving, and a live one can only be declined.
  await press(black, "Accept");
  await expect(tray(black)).toContainText(/Your game has begun.*vs Cy/);
  await create(cy, "/api/challenges", { to: await playerId(black), clock: minutes(5, 3), variant: { size: 6, goal: "fewest" } });
  await expect(tray(black)).toContainText(/guest challenges you.*Casual · 5\+3 · Anti 6×6/);
  await expect(tray(black).getByRole("button", { name: "Accept" })).toHaveCount(0);
  await inspect(black, "challenge-in-game", { inView: [tray(black).locator(".name-mark"), tray(black).getByRole("button", { name: "Decline" })] });
  await expect(black).toHaveURL(path);

  // Nor is a clock on a real board left.
  await resign(black);
  await followLink(black, "/clock");
  await expect(black).toHaveTitle(/Clock/i);
  await inspect(black, "challenge-on-clock", { inView: [tray(black).locator(".name-mark"), tray(black).getByRole("button", { name: "Accept" })] });
  const old = await create(black, "/api/challenges", { to: await playerId(white) });
  await create(white, `/api/challenges/${old}/accept`);
  await expect(tray(black)).toContainText(/Your game has begun.*vs Ben guest/);
  await expect(black).toHaveURL("/clock");
});

test("after a game, a spectator challenges a player, and a player the opponent who has left", async ({ page: black, visitor }) => {
  const [white, watcher] = [await visitor(), await visitor()];
  const path = await startGame({ black, white }, { clock: minutes(7) });
  await playMoves({ black, white }, "f5d6");
  await resign(white);
  await watcher.goto(path);
  await inspect(watcher, "ending-watched", { inView: [watcher.getByRole("link", { name: "Review" })] });
  await expect(black.getByRole("button", { name: "Challenge" })).toHaveCount(0);

  await white.goto("/privacy");
  await inspect(black, "ending-alone", { inView: [black.getByRole("button", { name: "Challenge" })] });
  await expect(black.getByRole("button", { name: "Rematch" })).toHaveCount(0);
  await press(black, "Challenge");
  await press(black, "Send the challenge");
  await expect(tray(white)).toContainText("Ada guest challenges youCasual · 7+0 · You play Black");
  await press(black, "Cancel");
  await expect(tray(white)).toBeHidden();

  await press(watcher, "Challenge Ben (guest)");
  await press(watcher, "Send the challenge");
  await expect(tray(white)).toContainText("challenges you");
  await white.route("**/accept", (route) => route.abort());
  await press(white, "Accept");
  await expect(toast(white)).toContainText("The server is out of reach");
  expect((await inboxOf(white)).challenges).toHaveLength(1);
  const [name, message] = [await white.locator(".brand").boundingBox(), await toast(white).boundingBox()];
  expect(message!.x).toBeGreaterThan(name!.x + name!.width);

  // A guest's profile leads to an account that they have, and a replay has room for a name.
  await white.goto("/me");
  await inspect(white, "guest-profile", { inView: [white.getByRole("main").getByRole("link", { name: "Sign in" })] });
  await white.locator(".game-rows > a").click();
  await white.setViewportSize({ width: 1280, height: 800 });
  const opponent = white.locator(".replay-player bdi", { hasText: "Ada" });
  await expect(opponent).toBeVisible();
  expect(await opponent.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
