import type { Page } from "@playwright/test";

import {
  PHONE,
  SHORTEST_GAME,
  discs,
  doublePress,
  doubleTap,
  expect,
  inspect,
  play,
  playMoves,
  playerBar,
  press,
  pressAnew,
  resign,
  resumeGame,
  square,
  startGame,
  test,
  toast,
  watchResources,
} from "../harness";

/** Black leads in discs nearly throughout, and throws away a win with move 57, b2, in place of f2. */
const GAME =
  "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

const summary = (page: Page) => page.getByRole("region", { name: "Review" });
const comment = (page: Page) => page.getByRole("region", { name: "This move" });
const button = (page: Page, name: string) => comment(page).getByRole("button", { name, exact: true });
const storedMistakes = (page: Page) => page.evaluate(() => localStorage.getItem("outflank.mistakes.v1"));
const reviewed = (page: Page) => expect(summary(page).getByRole("heading", { name: "Accuracy" })).toBeVisible({ timeout: 150_000 });

test("an imported game is reviewed in one tap, a mistake is tried again, and the review is kept", async ({ page }) => {
  await page.goto("/import");
  await page.getByLabel("Paste a game").fill(`Black: Ann\nWhite: Bo\n${GAME}`);
  const progressAtFirstVerdict = page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new MutationObserver(() => {
          const done = document.querySelector("progress")?.value;
          if (done && /\d/.test([...document.querySelectorAll(".ply .note")].map((note) => note.textContent).join(""))) resolve(done);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
  );
  await page.getByRole("link", { name: "Review" }).click();
  expect(await progressAtFirstVerdict).toBeLessThan(60);
  await reviewed(page);
  await expect(comment(page)).toContainText(/Black lost the game with 57\. b2Black's lesson, from \d+ mistakes: /);
  await inspect(page, "findings");
  await expect(summary(page).locator("dd")).toHaveText([/^\d+%$/, /^Discs lost over all moves: .+ in the ending$/, /^\d+%$/, /^Discs lost/]);
  await expect(page.locator(".moves .ply", { hasText: "b2" })).toContainText("? 34");

  await summary(page).getByRole("button", { name: /57\. b2/ }).click();
  await expect(comment(page)).toContainText("57. b2 loses 34 discs exact");
  await expect(comment(page)).toContainText("b2 gives up a corner: White can now win a1.");
  await expect(square(page, "f2")).toHaveAccessibleName("f2, empty");
  await expect(page.locator(".review-lines").getByRole("link")).toHaveAttribute("href", "/learn/corners");
  await inspect(page, "review");
  await press(page, "What follows");
  await expect(square(page, "a1")).toHaveClass(/white/);
  await button(page, "Back to game").click();

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.locator(".graph")).toBeInViewport({ ratio: 1 });
  const heightOf = async (selector: string) => (await page.locator(selector).first().boundingBox())?.height ?? NaN;
  expect((await heightOf(".moves")) / (await heightOf(".ply"))).toBeGreaterThan(8);
  await expect(page.locator(".graph polyline")).toBeHidden();
  await page.getByLabel("More discs").check();
  await expect(page.locator(".graph polyline")).toBeVisible();

  // Guesses follow each other on the same position, and the game stays where it is.
  await page.locator("#announcements").evaluate((log) => log.replaceChildren());
  await doubleTap(button(page, "Try again"));
  await expect(comment(page)).toContainText("Black played b2 here.");
  const before = await discs(page);
  await inspect(page, "try-again");
  await play(page, "b1");
  await expect(comment(page)).toContainText(/Not that: b1 loses \d+ discs/);
  await inspect(page, "try-again-wrong");
  await play(page, "b2");
  await expect(comment(page)).toContainText("That is the move from the game.");
  await expect(square(page, "b1")).toHaveAccessibleName("b1, empty, legal move, tried");
  expect(await discs(page)).toBe(before);
  await play(page, "f2");
  await square(page, "h1").click();
  await expect(comment(page)).toContainText("Yes! Nothing is better than f2");
  await expect(page).toHaveURL(/move=57$/);
  await expect(toast(page)).toHaveCount(0);
  await expect(page.locator("#announcements")).not.toContainText("pass");

  // The focus stays in the panel, and a second Enter presses nothing.
  await button(page, "Back to game").press("Enter");
  await expect(square(page, "f2")).toHaveAccessibleName("f2, empty, best move");
  await button(page, "Try again").focus();
  await doublePress(page, "Enter");
  await expect(comment(page).locator(":focus")).toContainText("Find a better move for Black");
  await button(page, "Show the best").focus();
  await pressAnew(page, "Enter");
  await expect(square(page, "f2")).toHaveClass(/black.*last/);
  await expect(comment(page).locator(":focus")).toHaveCount(1);
  await press(page, "Practise Black's mistakes");
  expect(await storedMistakes(page)).toContain('"played":"b2","good":["f2"]');

  await page.getByRole("slider").fill("8");
  await expect(comment(page)).toContainText(/8\. g2 loses ≈\d+\.\d discs estimate/);
  const findings = await summary(page).innerText();
  await expect(page).toHaveURL(/review=on&move=8$/);
  await page.reload();
  await expect(summary(page)).toHaveText(findings, { useInnerText: true });
  expect(page.workers()).toEqual([]);
});

test("on a phone, another size and goal are reviewed once the engine loads, and the graph takes taps", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.context().route("**/worker_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("/replay#moves=c2b4d5e2e3c1b1e4d1d2f2e1f3f4b3d6a5a4a3a2b5b2e6c5c6f1f5e5f6b6a6a1&size=6&goal=fewest");
  await press(page, "Review the game");
  await expect(comment(page)).toContainText("The engine did not load.");
  await inspect(page, "review-failed");
  await button(page, "Start again").press("Enter");
  await reviewed(page);
  await expect(comment(page).getByRole("button", { name: /^(Key moments|First move)$/ })).toBeFocused();
  await expect(page.getByText("Fewer discs", { exact: true })).toBeVisible();

  const plot = page.locator(".plot");
  const { width } = (await plot.boundingBox()) ?? { width: 0 };
  await plot.tap({ position: { x: (width * 17) / 32, y: 20 } });
  await expect(comment(page)).toContainText("17. a5");
  await expect(comment(page)).toContainText("Black wins by 2 with perfect play");

  const inGame = await discs(page);
  const emptySquares = (board: string) => board.split("-").length;
  await press(page, "The best line");
  await expect.poll(async () => emptySquares(await discs(page))).toBeLessThan(emptySquares(inGame) - 2);
  await press(page, "Back to game");
  await expect.poll(() => discs(page)).toBe(inGame);
});

test("your own review stops when it is left, starts again on Back, and is not yours to whoever is sent it", async ({ page, visitor }) => {
  const takeStock = await watchResources(page);
  await resumeGame(page, GAME, { computer: { color: "white", level: "hard" } });
  const reviewLink = page.getByRole("link", { name: "Review" });
  const link = (await reviewLink.getAttribute("href")) ?? "";
  // Leaving from inside the page cannot come too late.
  await page.evaluate(() => {
    const leave = new MutationObserver(() => {
      if (!document.querySelector("progress")?.value) return;
      leave.disconnect();
      document.querySelector<HTMLElement>("nav a[href='/import']")?.click();
    });
    leave.observe(document.body, { subtree: true, attributes: true });
  });
  await reviewLink.click();
  await expect(page).toHaveTitle(/^Import/);
  await expect.poll(takeStock).toMatchObject({ searches: 0 });
  expect(await storedMistakes(page)).toBeNull();

  await page.goBack();
  await reviewed(page);
  expect(await storedMistakes(page)).toContain('"played":"b2","good":["f2"]');
  await page.reload();
  await expect(page.getByText("You lost")).toBeVisible();
  await expect(playerBar(page, "black")).toContainText("You");
  expect(page.url()).not.toMatch(/you/i);

  // The last is a link as the first release made it.
  const friend = await visitor();
  for (const sent of [page.url(), link, `/replay#moves=${GAME}&black=You&white=Computer+%28Hard%29&you=black&review=on`]) {
    await friend.goto("about:blank");
    await friend.goto(sent);
    await expect(friend.getByText("White won"), sent).toBeVisible();
    await expect(friend).toHaveTitle(/^Black vs Computer \(Hard\)/);
    await expect(friend.getByRole("main")).not.toContainText("You");
  }
  await reviewed(friend);
  expect(await storedMistakes(friend)).toBeNull();
});

test("an online game is one tap from its review", async ({ page, visitor }) => {
  const players = { black: await visitor(), white: page };
  await startGame(players);
  await playMoves(players, SHORTEST_GAME.slice(0, -2));
  await resign(page);
  await page.getByRole("link", { name: "Review" }).click();
  await reviewed(page);
  await expect(page.getByRole("region", { name: "This game" })).toContainText("White resigned");
  await expect(playerBar(page, "white")).toContainText("You");
  await page.getByRole("slider").fill("7");
  await press(page, "Next move");
  await expect(comment(page)).toContainText("After f5, Black can take every one of White's discs.");
});

test("spectators alone can turn on an evaluation bar", async ({ page, visitor }) => {
  const players = { black: await visitor(), white: await visitor() };
  const room = await startGame(players);
  await page.goto(room);
  await page.getByRole("switch", { name: "Evaluation" }).check();
  await playMoves(players, SHORTEST_GAME.slice(0, -2));
  await expect(page.getByRole("img", { name: /^Black (is ahead by about|wins by) 6\d/ })).toBeVisible();
  await inspect(page, "evaluation-bar");

  // The choice is remembered, and must not follow a spectator into a seat.
  await players.black.evaluate(() => localStorage.setItem("outflank.evaluation-bar.v1", "true"));
  await players.black.reload();
  await expect(square(players.black, "c5")).toHaveClass(/legal/);
  await expect(players.black.locator(".spectator-evaluation")).toHaveCount(0);
  expect(players.black.workers()).toEqual([]);
});
