import type { Page } from "@playwright/test";

import { expect, inspect, moveList, newGame, play, playAnyMove, press, resumeGame, square, test } from "../harness";

/** White to move: a1 wins 20–16, and e1 and f1 lose. */
const ENDING = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3";

const resumeEnding = (page: Page) => resumeGame(page, ENDING, { variant: { size: 6 }, computer: { color: "black", level: "hard" } });
const about = (page: Page) => page.getByLabel("About this game");

test("a hint marks the best move, and the game counts as assisted", async ({ page }) => {
  await resumeEnding(page);
  await expect(about(page)).not.toContainText("Assisted");
  await press(page, "Hint");
  await expect(square(page, "a1")).toHaveAccessibleName(/the coach suggests it/);
  await expect(about(page)).toContainText("Assisted");
  await inspect(page, "coach-hint");
  await play(page, "a1");
  await expect(page.locator(".mark")).toHaveCount(0);

  const sent = page.waitForResponse("**/api/me/games");
  await expect(moveList(page).nth(28)).toBeAttached();
  while (await page.locator(".result").isHidden()) {
    await press(page, "Hint");
    await page.locator(".square:has(.mark.good)").click();
    await expect(page.locator(".square.legal, .result").first()).toBeVisible();
  }
  await expect(page.getByRole("row", { name: "Hard" })).toContainText("1 1 assisted");
  expect(await (await sent).json()).toMatchObject({ assisted: true });
});

test("the warning holds a losing move, and lets a good one through", async ({ page }) => {
  await resumeEnding(page);
  await page.getByRole("switch", { name: "Warn me" }).check();
  await play(page, "e1");
  await expect(page.locator(".status-panel")).toContainText("With best play, e1 turns a win into a loss.");
  await inspect(page, "coach-warning");
  await press(page, "Take it back");
  await expect(moveList(page)).toHaveCount(27);
  await expect(about(page)).toContainText("Assisted");
  await play(page, "a1");
  await expect(moveList(page).nth(28)).toHaveText("f5");

  await page.reload();
  await press(page, "Undo");
  await play(page, "f1");
  await press(page, "Play on");
  await expect(moveList(page).nth(28)).toBeAttached();
});

test("without the warning nothing is held, and two players get no coach", async ({ page }) => {
  await resumeEnding(page);
  await playAnyMove(page);
  await expect(about(page)).not.toContainText("Assisted");
  await page.getByRole("switch", { name: "Warn me" }).check();
  await newGame(page, "Two players");
  await playAnyMove(page);
  await expect(page.getByRole("button", { name: "Hint" }).or(page.getByRole("switch"))).toHaveCount(0);
  await expect(about(page)).not.toContainText("Assisted");
});
