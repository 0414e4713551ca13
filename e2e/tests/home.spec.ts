import { PHONE, expect, hostRoom, inspect, legalSquares, play, playMoves, press, resign, square, startGame, test, toast } from "../harness";

test.use({ serverFlags: { pace: "10" } });

test("public games move on the home page, and private or waiting ones stay off it", async ({ page, visitor }) => {
  const [black, white] = [await visitor(), await visitor()];
  await hostRoom(black, { opponent: "computer", public: false });
  await hostRoom(black);
  const path = await startGame({ black, white });
  await page.goto("/");
  const games = page.getByRole("region", { name: "Live games" }).getByRole("link");
  await expect(games).toHaveText([/2Ada.*2Ben/]);
  await playMoves({ black, white }, "f5");
  await expect(games.locator("[data-square=f5]")).toHaveClass(/black/);
  await expect(black.getByText("No spectators")).toBeVisible();
  await games.click();
  await expect(page).toHaveURL(path);
  await square(page, "d6").click();
  await expect(toast(page)).toHaveText("You are watching this game.");
  expect(await page.context().cookies()).toEqual([]);
});

test("the home page leads back to your games, and tells once how one ended", async ({ page: black, visitor }) => {
  const white = await visitor();
  const path = await startGame({ black, white });
  await playMoves({ black, white }, "f5d6");
  await black.goto("/");
  const requests: string[] = [];
  black.on("request", (request) => requests.push(request.url()));
  const games = black.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect(games).toHaveText([/Your turnAgainst Ben/]);
  await inspect(black, "home-with-games", { inView: [games, black.locator(".way.primary")] });

  await resign(white);
  await expect(games).toHaveText([/You won · White resigned/]);
  await expect(black.getByRole("region", { name: "Recent activity" })).toContainText("White resigned");
  expect(requests.filter((url) => /api\/(me\/rooms|rooms|activity)/.test(url)), "the lists are pushed").toEqual([]);
  await games.click();
  await expect(black).toHaveURL(path);
  await expect(black.locator(".result")).toContainText("You won");
  await black.goBack();
  await expect(black.getByText("No public game is in play")).toBeVisible();
  await expect(games).toHaveCount(0);
});

test("the menu sets the variant, clock, colour and privacy, and remembers them", async ({ page }) => {
  await page.goto("/");
  await inspect(page, "home", { inView: [page.locator(".way")] });
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator("summary").click();
  for (const name of ["Easy", "Other", "Black", "10×10", "Anti-Reversi", "Open"]) await page.getByRole("radio", { name }).check();
  await expect(page.getByText("The same moves, but fewer discs wins.")).toBeVisible();
  await page.getByRole("switch", { name: "Private" }).check();
  await page.getByLabel("Seconds a move").fill("7");
  await page.getByLabel("Minutes each").fill("181");
  await press(page, "Start the game");
  await expect(page.locator("input:invalid")).toBeFocused();
  await page.getByLabel("Minutes each").fill("180");
  await inspect(page, "setup-variant", { inView: [page.getByRole("button", { name: "Start the game" })] });
  await press(page, "Start the game");

  await expect(page.getByText("Anti-Reversi 10×10, open start · 180+7 · Private")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(["3:00:00", "3:00:00"]);
  await expect(legalSquares(page)).toHaveCount(4);
  await square(page, "j10").click();
  await expect(toast(page)).toHaveText("The first four discs go on the centre squares.");
  await play(page, "e5");
  await inspect(page, "ten-by-ten");

  await page.goto("/");
  await page.getByRole("button", { name: "Play a friend" }).click();
  await expect(page.getByLabel("Minutes each")).toHaveValue("180");
  await expect(page.locator("summary")).toContainText("Anti-Reversi 10×10, open start");
});

test("with the server gone, the menu says so and keeps its choices", async ({ visitor, server }) => {
  const page = await visitor(PHONE);
  await page.goto("/");
  await press(page, "Menu");
  await expect(page.getByRole("navigation").getByRole("link").first()).toBeInViewport();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play a friend" }).tap();
  await page.getByRole("radio", { name: "5+0" }).tap();
  await server.kill();
  await press(page, "Create a link");
  await expect(page.getByRole("alert")).toContainText("The server is out of reach");
  await server.start();
  await page.getByRole("button", { name: "Create a link" }).evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(page.getByRole("heading", { name: "Invite a friend" })).toBeVisible();
  await expect(page.getByText("Reversi 8×8 · 5+0")).toBeVisible();
  expect(await (await page.request.get("/api/me/rooms")).json(), "two presses open one room").toMatchObject({ rooms: [{}] });
});
