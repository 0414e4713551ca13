import type { Page } from "@playwright/test";

import {
  PASSWORD, PHONE, SHORTEST_GAME, Server, becomeGuest, becomeMember, create, expect, followLink, followMenu, hostRoom, inspect,
  moveList, newGame, play, playMoves, playerBar, press, resign, resumeGame, signIn, square, startGame, storeFirst, stored, test, toast,
} from "../harness";

const ownName = (page: Page) => page.getByTitle("Your profile and games");
const signInLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Sign in" });
const signedOut = (page: Page) => page.getByRole("banner").getByText("You were signed out");
const history = (page: Page) => page.locator(".history .game-rows > a");
const yourGames = (page: Page) => page.getByRole("region", { name: "Your games" }).locator(".your-game").getByRole("link");

async function deviceLink(page: Page): Promise<string> {
  await press(page, "Switch device");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#seat=/);
  return page.getByLabel("Link", { exact: true }).inputValue();
}

test("every tab and device follows a sign-in, a new name and a sign-out", async ({ page, context, visitor }) => {
  const phone = await visitor();
  await becomeMember(phone, "Ada");
  await phone.goto("/learn");
  const otherTab = await context.newPage();
  await otherTab.goto("/sign-in#next=%2Fclock");
  await expect(otherTab.getByLabel("Email")).toBeVisible();

  await page.goto("/sign-in");
  await signIn(page, "Ada@example.org", PASSWORD);
  await expect(otherTab).toHaveURL("/clock");
  await expect(ownName(otherTab)).toHaveText("Ada");
  await expect(signInLink(otherTab)).toBeHidden();

  await press(phone, "Settings");
  await phone.getByLabel("Your name").fill("Ada L");
  await press(phone, "Close");
  for (const tab of [page, otherTab]) await expect(ownName(tab)).toHaveText("Ada L");

  await followLink(otherTab, "/sign-up");
  await expect(otherTab.getByRole("heading", { name: "You are signed in already" })).toBeVisible();
  await inspect(otherTab, "signed-in-already");
  await followLink(otherTab, "/account");
  await expect(otherTab.getByText("Signed in as ada@")).toBeVisible();
  await otherTab.getByLabel("Your name").fill("Nobody's");

  const room = `/r/${await create(page, "/api/rooms", { color: "black", opponent: "computer" })}`;
  await page.goto(room);
  await expect(page.locator(".status")).toContainText("Your turn");
  await expect(await phone.request.post("/api/sign-out", { data: { everywhere: true } })).toBeOK();
  await expect(page.locator(".status")).toContainText("You were signed out");
  await expect(page).not.toHaveTitle(/Your turn/);
  for (const tab of [page, otherTab]) {
    await expect(signedOut(tab)).toBeVisible();
    await expect(ownName(tab)).toBeHidden();
  }
  await expect(otherTab.getByText("Signed in as")).toBeHidden();
  await page.reload();
  const goOn = page.getByRole("link", { name: "Sign in to go on" });
  await inspect(page, "signed-out", { inView: [signedOut(page), signInLink(page), goOn] });
  await square(page, "f5").click();
  await expect(toast(page)).toHaveText("You were signed out. Sign in again to go on.");

  await goOn.click();
  await signIn(page, "Ada@example.org");
  await expect(page).toHaveURL(room);
  await expect(signedOut(page)).toBeHidden();
  await play(page, "f5");
  await expect(otherTab).toHaveURL("/account");
});

test("a second device plays on as the same player, with the same history", async ({ page: black, visitor }) => {
  const [white, phone, latecomer] = [await visitor(), await visitor(PHONE), await visitor()];
  const path = await startGame({ black, white });
  const link = await deviceLink(black);
  await inspect(black, "switch-device");
  await press(black, "Close");
  expect(await deviceLink(black)).not.toBe(link);

  await phone.goto(link);
  await expect(phone.getByRole("dialog")).toBeVisible();
  await phone.reload();
  await inspect(phone, "take-seat", { inView: [phone.getByRole("button", { name: "Take the seat" })] });
  await press(phone, "Take the seat");
  await expect(playerBar(phone, "black")).toContainText(/Ada.*you/);
  await expect(phone).toHaveURL(path);
  await phone.goto(link);
  await expect(phone).toHaveURL(path);
  await playMoves({ black: phone, white }, "f5d6");
  await expect(black.getByRole("dialog")).toBeHidden();
  await phone.goto("/watch");
  await expect(phone.getByRole("heading", { name: "No game to watch" })).toBeVisible();
  await phone.goto("/");
  await expect(yourGames(phone)).toHaveText([/Your turnAgainst Ben/]);
  await playMoves({ black, white }, "c3");
  await expect(yourGames(phone)).toHaveText([/Their turn/]);
  await playMoves({ black, white }, "d3");
  await expect(yourGames(phone)).toHaveText([/Your turn/]);
  await expect(ownName(phone)).toBeHidden();
  await yourGames(phone).click();
  await resign(white);
  await expect(phone.locator(".result")).toContainText("You won");
  await phone.goto("/");
  await expect(yourGames(phone)).toHaveText([/You won.*Against Ben/]);
  await inspect(phone, "linked-home", { scrolledTo: phone.getByText("this device plays as Ada") });
  await phone.getByRole("link", { name: "Profile and games" }).click();
  await expect(history(phone)).toHaveText([/Ben.*Won/]);
  await expect(phone.getByRole("link", { name: "Settings" })).toBeHidden();
  await phone.goBack();
  await yourGames(phone).click();

  await latecomer.goto(link);
  await press(latecomer, "Take the seat");
  await expect(latecomer.getByRole("dialog")).toContainText(/For a new link.*That link has been used/);
  await expect(latecomer.getByRole("button", { name: "Take the seat" })).toBeHidden();
  await latecomer.keyboard.press("Enter");
  await expect(latecomer).toHaveURL(path);

  await press(phone, "Rematch");
  await press(white, "Accept rematch");
  await expect(moveList(phone)).toHaveCount(0);
  await playMoves({ black: white, white: phone }, "f5d6");
  await ownName(black).click();
  await expect(history(black)).toHaveText([/Ben.*Won/]);

  await press(phone, "Stop playing here");
  await phone.getByRole("dialog").getByRole("button", { name: "Stop playing here" }).click();
  await expect(toast(phone)).toContainText("This device was signed out of this game");
  await expect(phone.getByRole("button", { name: "Resign" })).toHaveCount(0);
});

test("Join takes the name that is typed, and a deletion takes it away again", async ({ page: black, visitor }) => {
  const white = await visitor(PHONE);
  await white.goto(await hostRoom(black));
  await white.getByLabel("Your name").fill("Computer");
  await press(white, "Join the game");
  await expect(white.getByRole("alert")).toHaveText("That name is the computer's.");
  await inspect(white, "invitation-name", { inView: [white.getByLabel("Your name"), white.getByRole("button", { name: "Join the game" })] });
  await white.getByLabel("Your name").fill("Benedict");
  await press(white, "Join the game");
  await expect(playerBar(black, "white")).toContainText("Benedict");
  await playMoves({ black, white }, "f5d6");
  await press(white, "Good luck");
  await expect(black.getByRole("log", { name: "Messages" })).toHaveText("Benedict guest Good luck");

  await expect(await white.request.delete("/api/me")).toBeOK();
  await expect(black.locator(".result")).toContainText("You won");
  await expect(black.getByRole("log", { name: "Messages" })).toHaveText("Deleted player Good luck");
  await expect(black.getByRole("main")).not.toContainText("Benedict");
  await expect(black.getByRole("button", { name: "Rematch" })).toHaveCount(0);
});

test("unsent games and mistakes wait for their player, and never go to the next", async ({ page, visitor }) => {
  const spot = { board: "---------------------------OX------XO---------------------------", turn: "black", goal: "most" };
  await storeFirst(page, "outflank.mistakes.v1", [{ spot, played: "f5", good: ["d3"] }]);
  await becomeMember(await visitor(), "Ada");
  await becomeMember(await visitor(), "Ben");
  await becomeGuest(page, "A guest");
  await page.route("**/api/me/games", (route) => route.abort());
  await resumeGame(page, SHORTEST_GAME.slice(0, -2));
  await play(page, "c5");
  await newGame(page, "Two players");
  await play(page, "f5");
  await press(page, "White resigns");
  await press(page, "Resign");

  const unsent = page.getByRole("region", { name: "Waiting to be sent" }).getByRole("link");
  const mistakes = page.getByRole("link", { name: "1 to solve" });
  const enter = async (name: string) => {
    await signInLink(page).click();
    await signIn(page, `${name}@example.org`);
    await expect(ownName(page)).toHaveText(name);
  };
  const leave = async () => {
    await ownName(page).click();
    await press(page, "Sign out");
    await expect(page).toHaveURL("/");
  };
  await followMenu(page, "Play");
  await expect(unsent).toHaveText([/Black won.*Two players/, /You won/]);
  await inspect(page, "home-unsent", { scrolledTo: page.getByRole("heading", { name: "Waiting to be sent" }) });
  await enter("Ada");
  await expect(page).toHaveURL("/me");
  await expect(page.getByText("No game has reached the server yet.")).toBeVisible();
  await expect(unsent).toHaveCount(2);
  await inspect(page, "history-unsent");
  await page.route("**/api/players/*", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { name: "The page did not load" })).toBeVisible();
  await expect(unsent).toHaveCount(2);
  await inspect(page, "history-offline");
  await page.unroute("**/api/players/*");
  await leave();
  await expect(signedOut(page)).toBeHidden();
  await expect(unsent).toHaveCount(0);

  await page.unroute("**/api/me/games");
  await enter("Ben");
  await page.reload();
  await expect(page.getByText("No finished games yet.")).toBeVisible();
  await expect(signedOut(page)).toBeHidden();
  await followLink(page, "/play");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(moveList(page)).toHaveCount(0);
  await followMenu(page, "Puzzles");
  await expect(page.getByRole("link", { name: "Beginner" })).toBeVisible();
  await expect(mistakes).toBeHidden();
  await leave();

  await followMenu(page, "Puzzles");
  await enter("Ada");
  await expect(mistakes).toBeVisible();
  await expect.poll(async () => ((await (await page.request.get("/api/me/games")).json()) as { games: object[] }).games).toHaveLength(2);
  await ownName(page).click();
  await expect(history(page)).toHaveText([/Two players.*Black won/, /Computer.*Won/]);
  await history(page).first().click();
  await expect(page.locator(".result")).toContainText("Black won");
});

test.describe("with no wait for an absent player", () => {
  test.use({ serverFlags: { pace: "0" } });

  test("what the computer did is nobody else's win", async ({ page: black, visitor }) => {
    const [white, latecomer] = [await visitor(), await visitor()];
    const path = await startGame({ black, white });
    await playMoves({ black, white }, "f5d6c3");
    await white.goto("/");
    await press(black, "Computer plays on");
    await expect(yourGames(white)).toHaveText([/The computer plays on for you/]);
    await yourGames(white).click();
    await inspect(white, "displaced", { inView: [white.getByText("the computer has taken your seat"), white.getByRole("button", { name: "Ask for your seat back" })] });
    await white.goto("/");
    await resign(black);
    await expect(yourGames(white)).toHaveText([/White won.*Finished by the computer/]);
    await yourGames(white).click();
    await expect(white.locator(".result")).toBeVisible();
    await expect.poll(() => stored(white, "outflank.seen-results.v1")).toHaveLength(1);
    await ownName(white).click();
    await expect(history(white)).toHaveText([/Ada.*White won.*Finished by the computer/]);

    await latecomer.goto(path);
    await press(latecomer, "Ask for the computer's seat");
    await press(black, "Let them play");
    await expect(latecomer.getByText("Played by the computer")).toBeVisible();
    await expect(latecomer.locator(".result")).toContainText("White won");
    await expect(black.getByText("Played against the computer")).toBeVisible();
    await inspect(latecomer, "late-seat");
  });
});

test("two servers on one host each keep their own guest", async ({ page }) => {
  const other = new Server();
  try {
    await other.start();
    await becomeGuest(page, "Ada");
    await expect(await page.request.post(`${other.url}/api/guests`)).toBeOK();
    await page.goto("/");
    await expect(ownName(page)).toHaveText("Ada");
  } finally {
    await other.dispose();
  }
});
