import { doubleTap, expect, inspect, moveList, play, playerBar, press, square, squaresOf, test, toast } from "../harness";

/** Black passes before each of the last two moves, and loses 26–38. */
const GAME =
  "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

test("keys, the slider, the list, the board and a copied link all lead to a move", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`/replay#moves=${GAME}&black=A%26B&white=Bo`);
  const current = page.locator(".ply[aria-current] .move");
  await expect(page.getByText("White won")).toBeVisible();
  await expect(playerBar(page, "white")).toContainText("38");

  await page.keyboard.press("Home");
  await expect(playerBar(page, "white").locator(".count")).toHaveText("2");
  await page.keyboard.press("ArrowRight");
  await expect(current).toHaveText("d3");
  await doubleTap(page.getByRole("button", { name: "Next move" }));
  await expect(current).toHaveText("b3");
  // More steps than the address follows one by one.
  for (let step = 0; step < 38; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/move=41$/);
  await moveList(page).getByText("h1").click();
  await expect(page.getByRole("slider")).toHaveValue("13");
  await square(page, "a8").click();
  await expect(current).toHaveText("a8");
  await inspect(page, "replay", { inView: [page.getByRole("button", { name: "Review the game" })] });
  await page.getByRole("slider").fill("59");
  await expect(current).toHaveText("a1");
  await press(page, "Copy link");
  await expect(toast(page)).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  // The fragment is edited by hand, to a damaged game and then to the link.
  await page.goto("/replay#moves=f5d6a1");
  await expect(page.getByText("Move 3 (a1) is illegal")).toBeVisible();
  await page.goto(link);
  await expect(square(page, "a1")).toHaveClass(/last/);
  await expect(square(page, "b1")).toHaveClass(/empty/);
  await expect(playerBar(page, "black")).toContainText("A&B");
});

test("an archived game has a permanent page, which follows who is looking", async ({ page, context }) => {
  await page.request.post("/api/guests");
  const computer = { color: "black", level: "hard" };
  const saved = await page.request.post("/api/me/games", { data: { key: "one", moves: squaresOf(GAME), computer } });
  const { id } = (await saved.json()) as { id: string };
  await page.route("**/api/games/*", (route) => route.abort());
  await page.goto(`/g/${id}`);
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await page.unroute("**/api/games/*");
  await expect(page.getByText("You won")).toBeVisible();
  await expect(playerBar(page, "black")).toContainText("Hard");
  await page.getByRole("slider").fill("13");
  await expect(page).toHaveURL(`/g/${id}#move=13`);

  // A page that comes back into sight asks who it belongs to.
  await context.clearCookies();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.getByText("White won")).toBeVisible();
  await expect(square(page, "h1")).toHaveClass(/last/);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(`/g/${id}#move=14`);

  // Neither of two people at one device is "You".
  await page.request.post("/api/guests");
  const shared = await page.request.post("/api/me/games", { data: { key: "two", moves: squaresOf(GAME) } });
  await page.goto(`/g/${((await shared.json()) as { id: string }).id}`);
  await expect(page.getByText("White won")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("You");

  await page.goto("/g/unknown");
  await expect(page.getByRole("heading", { name: "Game not found" })).toBeVisible();
});

test("the event, date and ratings go from a file through a link, a review and an analysis into PGN", async ({ page, visitor }) => {
  const tags = ['[Event "Club & co"]', '[Date "2025.03.14"]', '[Black "Ann"]', '[BlackElo "1612"]', '[WhiteElo "1480"]'];
  await page.goto("/import");
  await page.getByLabel("Paste a game").fill(`${tags.join("\n")}\n\n1. f5 d6 2. c3 d3`);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page).toHaveURL(/review=on/);

  const friend = await visitor();
  const exportsTheTags = async () => {
    await expect(playerBar(friend, "black")).toContainText("1612");
    await expect(friend.getByText("Club & co · 2025-03-14")).toBeVisible();
    await press(friend, "Export");
    await friend.getByLabel("PGN").check();
    const text = friend.getByLabel("Exported text");
    for (const tag of tags) await expect.poll(() => text.inputValue()).toContain(tag);
    await friend.keyboard.press("Escape");
  };
  await friend.goto(page.url());
  await exportsTheTags();
  await friend.getByRole("link", { name: "Analyse this position" }).click();
  await expect(friend).toHaveTitle(/^Analysis/);
  await play(friend, "c4");
  await friend.reload();
  await exportsTheTags();
});
