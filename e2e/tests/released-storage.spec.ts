import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  becomeGuest, chatLines, discs, expect, finishGame, moveList, play, playMoves, playerBar, press, square, startGame,
  storeFirst, test,
} from "../harness";
import { DAY, type PinnedStorage, REVIEWED_GAME, storageFile } from "../released/storage";

const PINNED = JSON.parse(readFileSync(storageFile("b01c13e"), "utf8")) as PinnedStorage;

test.use({ timezoneId: "UTC" });

/** The next page that loads finds all that the released client stored, with these ids in place of its own. */
async function restore(page: Page, ids: Partial<PinnedStorage["ids"]> = {}): Promise<void> {
  const { roomWithPendingMove: room, gameWithSeenResult: game } = PINNED.ids;
  for (const [key, text] of Object.entries(PINNED.localStorage)) {
    await storeFirst(page, key, text.replace(room, ids.roomWithPendingMove ?? room).replace(game, ids.gameWithSeenResult ?? game));
  }
}

test("the device's game, scores, menu, coach and settings are as they were left", async ({ page }) => {
  await restore(page);
  await page.goto("/play");
  await expect(moveList(page)).toHaveText(["d5", "e3", "c2"]);
  await expect(playerBar(page, "black")).toContainText("Hard");
  await expect(page.getByLabel("About this game")).toContainText("Anti-Reversi 6×6");
  await expect(page.getByLabel("About this game")).toContainText("Assisted");
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
  await expect(page.getByRole("row", { name: "Two players" }).getByRole("cell")).toHaveText(["1", "0", "0"]);
  await expect(page.getByRole("switch", { name: "Warn me" })).toBeChecked();

  await press(page, "New game");
  for (const name of ["Hard", "White"]) await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
  await expect(page.getByRole("dialog")).toContainText("Anti-Reversi 6×6");
  await press(page, "Close");

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, "Settings");
  for (const name of ["Dots on legal moves", "Coordinates", "Sound"]) await expect(page.getByRole("switch", { name })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Tap twice to confirm a move" })).toBeChecked();
  await press(page, "Close");

  await page.getByRole("switch", { name: "Warn me" }).uncheck();
  const move = page.getByRole("gridcell", { name: "legal move" }).first();
  await move.click();
  await expect(move).toHaveClass(/armed/);
  await move.click();
  await expect(moveList(page).nth(4)).toBeAttached();
});

test("the games in the outbox reach the player's history", async ({ page }) => {
  await becomeGuest(page, "Ada");
  await restore(page);
  await page.goto("/");
  const history = async () => ((await (await page.request.get("/api/me/games")).json()) as { games: object[] }).games;
  await expect.poll(history).toHaveLength(2);
  const ended = { on_device: true, ended_at: PINNED.savedAt };
  expect(await history()).toEqual(expect.arrayContaining([
    expect.objectContaining({ ...ended, moves: ["d3", "c5"], result: expect.objectContaining({ reason: "resigned", winner: "white" }) }),
    expect.objectContaining({ ...ended, result: expect.objectContaining({ reason: "finished", winner: "black" }) }),
  ]));
  await page.goto("/me");
  await expect(page.locator('a[href^="/g/"]')).toHaveCount(2);
});

test("the online menu opens with its last choices", async ({ page }) => {
  await restore(page);
  await page.goto("/");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await expect(page.getByRole("radio", { name: "Expert" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Black" })).toBeChecked();
  await press(page, "Start the game");
  await expect(page.getByText("Reversi 10×10, open start · 5+3 · Private")).toBeVisible();
});

test("a move that was pending is sent, and the chat is still muted", async ({ page: black, visitor }) => {
  const white = await visitor();
  const path = await startGame({ black, white });
  await playMoves({ black, white }, "f5d6");
  await restore(black, { roomWithPendingMove: path.replace("/r/", "") });
  await black.reload();
  await expect(moveList(white)).toHaveText(["f5", "d6", "c3"]);
  await expect(black.getByRole("switch", { name: "Mute" })).toBeChecked();
  await press(white, "Hello");
  await expect(chatLines(white)).toHaveCount(1);
  await playMoves({ black, white }, "d3");
  await expect(chatLines(black)).toHaveCount(0);
  await black.getByRole("switch", { name: "Mute" }).uncheck();
  await expect(chatLines(black)).toHaveCount(1);
});

test("a result that was seen is not news, and a spectator has the evaluation bar", async ({ page, visitor }) => {
  const ben = await visitor();
  await becomeGuest(page, "Ada");
  await becomeGuest(ben, "Ben");
  await finishGame(page, ben);
  const { games } = (await (await page.request.get("/api/me/games")).json()) as { games: { id: string }[] };
  await finishGame(ben, page);
  await restore(page, { gameWithSeenResult: games[0].id });
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("link")).toHaveText([/You lost/]);

  await page.goto(await startGame({ black: ben, white: await visitor() }));
  await expect(page.getByRole("switch", { name: "Evaluation" })).toBeChecked();
});

test("a kept review is shown without the engine, and its mistakes return as puzzles", async ({ page }) => {
  await restore(page);
  await page.goto(`/replay#moves=${REVIEWED_GAME}`);
  await page.getByRole("region", { name: "Review" }).getByRole("button", { name: /57\. b2/ }).click();
  await expect(page.getByRole("region", { name: "This move" })).toContainText("b2 gives up a corner: White can now win a1.");
  expect(page.workers()).toEqual([]);

  await page.goto("/puzzles");
  await page.getByRole("link", { name: "3 to solve" }).click();
  await expect(page.getByText("You played c1; find better.")).toBeVisible();
  await expect.poll(() => discs(page)).toBe("-------XX-O---X-OXOOOOOOOOXXOOOXOOOXOOX--XXOXX--XXXXX---X--XXXX-");
  await play(page, "a6");
  await square(page, "a6").click();
  await expect(page.getByText("Solved")).toBeVisible();
});

test("solved puzzles count, and the run of days and the board clock go on from their time", async ({ page }) => {
  await restore(page);
  await page.goto("/puzzles");
  await expect(page.getByRole("link", { name: "Beginner" })).toContainText("1 of 240 solved");

  await page.clock.setFixedTime(PINNED.savedAt + 30_000);
  await page.goto("/clock");
  await expect(page.locator(".clock-half .time")).toHaveText(["2:30", "2:42"]);
  await expect(page.locator(".clock-half.near")).toContainText("1 move");

  await page.clock.setFixedTime(PINNED.savedAt + DAY);
  await page.goto("/puzzles");
  await expect(page.getByRole("region", { name: "Daily puzzle" })).toContainText("2 days in a row");
});
