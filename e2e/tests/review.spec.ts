import type { Page } from "@playwright/test";

import {
  PHONE,
  SHORTEST_GAME,
  discs,
  expect,
  inspect,
  play,
  playMoves,
  playerBar,
  press,
  resign,
  square,
  startGame,
  test,
  watchResources,
} from "../harness";

/** Black leads in discs nearly throughout, and throws away a win with move 57, b2, in place of f2. */
const GAME =
  "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

const summary = (page: Page) => page.getByRole("region", { name: "Review" });
const comment = (page: Page) => page.getByRole("region", { name: "This move" });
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
          if (done && document.querySelector(".comment .exactness")) resolve(done);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
  );
  await page.getByRole("link", { name: "Review" }).click();
  expect(await progressAtFirstVerdict).toBeLessThan(60);
  await reviewed(page);
  await expect(summary(page).locator("dd")).toHaveText([/^\d\d%$/, /^\d\d%$/]);
  await expect(page.locator(".moves .ply", { hasText: "b2" })).toContainText("? 34");

  await summary(page).getByRole("button", { name: /57\. b2/ }).click();
  await expect(comment(page)).toContainText("57. b2 loses 34 discs exact");
  await expect(comment(page)).toContainText("b2 gives up a corner: White can now win a1.");
  await expect(comment(page)).toContainText("White wins by 12 with perfect play");
  await expect(square(page, "f2")).toHaveAccessibleName("f2, empty, best move");
  await inspect(page, "review");

  await press(page, "Try move 57 again");
  await expect(comment(page)).toContainText("Black played b2 here.");
  await inspect(page, "try-again");
  await play(page, "b1");
  await expect(comment(page)).toContainText(/Not that: .*loses \d+ discs/);
  await comment(page).getByRole("button", { name: "Try again" }).click();
  await play(page, "f2");
  await expect(comment(page)).toContainText("Yes! Nothing is better than f2.");
  await press(page, "Back to the game");
  await comment(page).getByRole("button", { name: "Try again" }).click();
  await press(page, "Show the best");
  await expect(square(page, "f2")).toHaveClass(/black.*last/);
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
  await expect(summary(page)).toContainText("The engine did not load.");
  await press(page, "Start again");
  await reviewed(page);
  await expect(page.getByText("Fewer discs", { exact: true })).toBeVisible();

  const plot = page.locator(".plot");
  const { width } = (await plot.boundingBox()) ?? { width: 0 };
  await plot.tap({ position: { x: (width * 17) / 32, y: 20 } });
  await expect(comment(page)).toContainText("17. a5");
  await expect(comment(page)).toContainText("Black wins by 2 with perfect play");

  const inGame = await discs(page);
  await comment(page).getByRole("group", { name: "Best" }).getByRole("button").last().click();
  await expect.poll(() => discs(page)).not.toContain("--");
  await press(page, "Back to the game");
  await expect.poll(() => discs(page)).toBe(inGame);
});

test("a review that is left in mid-search stops, and starts again on Back", async ({ page }) => {
  const takeStock = await watchResources(page);
  await page.goto(`/replay#moves=${GAME}&you=black`);
  await expect(page.getByRole("slider")).toBeVisible();
  // Leaving from inside the page cannot come too late.
  await page.evaluate(() => {
    const leave = new MutationObserver(() => {
      if (!document.querySelector("progress")?.value) return;
      leave.disconnect();
      document.querySelector<HTMLElement>("nav a[href='/import']")?.click();
    });
    leave.observe(document.body, { subtree: true, attributes: true });
  });
  await press(page, "Review the game");
  await expect(page).toHaveTitle(/^Import/);
  await expect.poll(takeStock).toMatchObject({ searches: 0 });
  expect(await storedMistakes(page)).toBeNull();

  await page.goBack();
  await reviewed(page);
  expect(await storedMistakes(page)).toContain('"played":"b2","good":["f2"]');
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
