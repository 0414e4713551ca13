// Uses a released client until it has stored every key, and keeps what it stored:
// OUTFLANK_BIN=path/to/outflank OUTFLANK_PIN_AS=COMMIT npx playwright test --project=pin-storage

import { writeFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  SHORTEST_GAME, Wire, expect, legalSquares, moveList, newGame, play, playAnyMove, playBothSides, playMoves, press, resign, startGame, test,
} from "../harness";
import { DAY, type PinnedStorage, REVIEWED_GAME, storageFile } from "./storage";

/** It lies years back, so a test that depends on today's date fails at once. */
const SAVED_AT = Date.UTC(2020, 5, 1, 12);

test.use({ timezoneId: "UTC", serverFlags: { pace: "1" } });
test.setTimeout(900_000);

test("pin the browser's storage", async ({ page, visitor }) => {
  const release = process.env.OUTFLANK_PIN_AS;
  if (!release) throw new Error("OUTFLANK_PIN_AS must name the release.");
  const wire = await Wire.attach(page);
  // Finished games stay in the outbox while this route is out of reach.
  await page.route("**/api/me/games", (route) => route.abort());

  await page.clock.setFixedTime(SAVED_AT - DAY);
  await solvePuzzle(page, "/puzzles/daily");
  await page.clock.setFixedTime(SAVED_AT);
  await solvePuzzle(page, "/puzzles/daily");
  await solvePuzzle(page, "/puzzles/1");
  await reviewAGame(page);
  await playOnTheDevice(page);
  await chooseOnlineOptions(page);
  await watchWithEvaluation(page, await startGame({ black: await visitor(), white: await visitor() }));
  const ids = await playOnline(page, await visitor(), wire);
  await runTheClock(page);
  await changeSettings(page);

  const stored = await page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage).sort()));
  await page.goto("/learn/stored");
  await expect(page.locator("li code").first()).toBeVisible();
  expect(Object.keys(stored), "the keys that the client lists").toEqual((await page.locator("li code").allInnerTexts()).sort());
  const pinned: PinnedStorage = { savedAt: SAVED_AT, ids, localStorage: stored };
  writeFileSync(storageFile(release), `${JSON.stringify(pinned, null, 2)}\n`, { flag: "wx" });
});

/** Has the page show each move, and then plays them unaided, which alone counts as solving it. */
async function solvePuzzle(page: Page, address: string): Promise<void> {
  const ended = page.getByRole("link", { name: "Analyse" });
  const solution: string[] = [];
  await page.goto(address);
  for (;;) {
    await expect(legalSquares(page).or(ended).first()).toBeVisible();
    if (await ended.isVisible()) break;
    await press(page, "Show the move");
    const name = (await page.getByRole("gridcell", { name: "the right move" }).first().getAttribute("data-square")) ?? "";
    solution.push(name);
    await play(page, name);
  }
  await page.reload();
  for (const name of solution) await play(page, name);
  await expect(page.getByText("Solved")).toBeVisible();
}

async function reviewAGame(page: Page): Promise<void> {
  await page.goto(`/replay#moves=${REVIEWED_GAME}&review=on`);
  await expect(page.getByRole("heading", { name: "Accuracy" })).toBeVisible({ timeout: 300_000 });
  await page.getByRole("button", { name: "Practise Black's mistakes" }).click();
  await page.waitForFunction(() => localStorage.getItem("outflank.mistakes.v1")?.includes('"played":"b2"'));
}

async function playOnTheDevice(page: Page): Promise<void> {
  await page.goto("/play");
  await newGame(page, "Two players");
  await playBothSides(page, SHORTEST_GAME);
  await expect(page.getByRole("row", { name: "Two players" })).toBeVisible();

  await newGame(page, "Computer", "Easy");
  await playAnyMove(page);
  await resign(page);
  await expect(page.getByRole("row", { name: "Easy" })).toBeVisible();

  await newGame(page, "Hard", "White", "6×6", "Anti-Reversi");
  await playAnyMove(page);
  await playAnyMove(page);
  await press(page, "Undo");
  await expect(moveList(page)).toHaveCount(3);
  await page.getByRole("switch", { name: "Warn me" }).check();
}

async function chooseOnlineOptions(page: Page): Promise<void> {
  await page.goto("/");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator("summary").click();
  for (const name of ["Expert", "5+0", "Black", "10×10", "Open"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("switch", { name: "Private" }).check();
  await press(page, "Start the game");
  await expect(page.getByRole("grid")).toBeVisible();
}

async function watchWithEvaluation(page: Page, room: string): Promise<void> {
  await page.goto(room);
  await page.getByRole("switch", { name: "Evaluation" }).check();
}

async function playOnline(black: Page, white: Page, wire: Wire): Promise<PinnedStorage["ids"]> {
  const finished = await startGame({ black, white });
  await black.getByRole("switch", { name: "Mute" }).check();
  await resign(white);
  await expect(black.getByText("You won").first()).toBeVisible();
  const state = await black.request.get(finished.replace("/r/", "/api/rooms/"));
  const { game } = (await state.json()) as { game: string };

  const inPlay = await startGame({ black, white });
  await playMoves({ black, white }, "f5d6");
  wire.passes.up = false;
  await play(black, "c3");
  await black.waitForFunction(() => localStorage.getItem("outflank.pending-move.v1")?.includes("c3"));
  return { roomWithPendingMove: inPlay.replace("/r/", ""), gameWithSeenResult: game };
}

/** Of 3+2, the near side uses 20 s for a move. The far side's clock then runs from `SAVED_AT`. */
async function runTheClock(page: Page): Promise<void> {
  await page.clock.setFixedTime(SAVED_AT - 20_000);
  await page.goto("/clock");
  await page.getByRole("button", { name: "Set the time" }).click();
  await page.getByRole("radio", { name: "3+2" }).check();
  await press(page, "Set and reset the clock");
  await page.locator(".clock-half.far").click();
  await page.clock.setFixedTime(SAVED_AT);
  await page.locator(".clock-half.near").click();
  await expect(page.locator(".clock-half .time")).toHaveText(["3:00", "2:42"]);
}

async function changeSettings(page: Page): Promise<void> {
  await page.goto("/learn");
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  for (const name of ["Dots on legal moves", "Coordinates", "Sound"]) await page.getByRole("switch", { name }).uncheck();
  await page.getByRole("switch", { name: "Tap twice to confirm a move" }).check();
}
