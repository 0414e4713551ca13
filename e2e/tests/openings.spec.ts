import { writeFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import {
  SHORTEST_GAME, becomeGuest, expect, finishGame, followMenu, inspect, legalSquares, moveList, play, playMoves, press, resumeGame,
  square, startGame, test, toast,
} from "../harness";

const TIGER_GAME =
  "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

const explorer = (page: Page) => page.getByRole("region", { name: "Explorer" });
const status = (page: Page) => page.locator(".status-panel .status");

test("the explorer counts the site's games and the host's in any orientation, and leads to them", async ({ page, visitor, server }) => {
  const file = path.join(server.dataDir, "club.txt");
  writeFileSync(file, `Black: Ann\nWhite: Bo\n${TIGER_GAME}\n`);
  await server.command("import-games", file);
  const other = await visitor();
  await becomeGuest(page, "Ada");
  await becomeGuest(other, "Ben");
  await finishGame(page, other, { public: true });

  await page.goto("/analysis");
  await expect(explorer(page).getByRole("row", { name: /^f5 2 / })).toBeVisible();
  await play(page, "c4");
  await explorer(page).getByRole("button", { name: "e3" }).click();
  await expect(explorer(page).getByRole("heading")).toHaveText("Perpendicular");
  await expect(explorer(page).getByRole("rowheader")).toHaveCount(2);
  await expect(explorer(page).getByRole("row").last().getByRole("cell").last()).toHaveText(/\d/);
  await inspect(page, "explorer");
  await explorer(page).getByLabel("Mine").check();
  await expect(explorer(page).getByRole("listitem")).toHaveText([/Ada.*64–0.*Ben/]);
  await explorer(page).getByLabel("Library").check();
  await explorer(page).getByRole("link", { name: /Ann/ }).click();

  await expect(page).toHaveURL(/\/replay#.*move=2/);
  await page.getByRole("slider").fill("5");
  await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await press(page, "Turn the board");
  await expect(moveList(page).first()).toHaveText("e6");
  await expect(page.getByRole("button", { name: "Turn the board" })).toBeFocused();
  await expect(page).toHaveURL(/turned=1/);
  await page.reload();
  await expect(moveList(page).first()).toHaveText("e6");
  await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await inspect(page, "replay-turned");

  await page.goto("/analysis#moves=c4e3f6e6f5");
  await explorer(page).getByRole("link", { name: "Search a game file" }).click();
  await page.getByLabel("Paste a game").fill(`${SHORTEST_GAME}\n${TIGER_GAME}\n`);
  await expect(page.getByLabel("Find a game")).toHaveValue("c4e3f6e6f5");
  await expect(page.locator("main a[href^='/replay']")).toHaveCount(1);
});

test("an opening is named while it is played, online and on the device", async ({ page: black, visitor }) => {
  const white = await visitor();
  await startGame({ black, white });
  await playMoves({ black, white }, "c4e3f6e6f5");
  for (const page of [black, white]) await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await resumeGame(black, "f5d6c3d3c4");
  await expect(black.getByText("Opening: Tiger")).toBeVisible();
});

test("a saved line is drilled against the book, and a miss comes back until it is played at once", async ({ page }) => {
  await page.goto("/analysis#moves=f5d6c3d3c4");
  await press(page, "Save line to drill");
  await expect(toast(page)).toContainText("Saved");
  await followMenu(page, "Openings");
  await expect(page.getByRole("button", { name: "Remove Tiger" })).toBeVisible();
  await inspect(page, "openings");
  await page.getByRole("link", { name: "Drill Tiger as White" }).first().click();
  await play(page, "d6");
  await play(page, "f4");
  await expect(status(page)).toContainText("f4 leaves the line");
  await inspect(page, "drill-wrong");
  await square(page, "d3").click();
  await expect(status(page)).toContainText("The line has ended");
  for (;;) {
    await expect(legalSquares(page).or(page.getByRole("button", { name: "Again" })).first()).toBeVisible();
    if (!(await legalSquares(page).count())) break;
    await press(page, "Show the move");
    const made = await moveList(page).count();
    await page.getByRole("gridcell", { name: /the right move/ }).first().click();
    await expect.poll(() => moveList(page).count()).toBeGreaterThan(made);
  }
  await expect(status(page)).toContainText("that you missed will come back");
  await inspect(page, "drill-done");

  await followMenu(page, "Openings");
  const misses = page.getByRole("link", { name: "Moves that you missed" });
  const due = Number(/\d+/.exec(await misses.innerText())?.[0]);
  await misses.click();
  await expect(moveList(page)).toHaveCount(3);
  await play(page, "d3");
  await expect(status(page)).toContainText("Every move was right.");
  await followMenu(page, "Openings");
  await expect(misses).toContainText(`${due - 1} to play again`);
});
