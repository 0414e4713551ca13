import { readFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import {
  countPersistRequests, discs, doublePress, expect, inspect, legalSquares, moveList, play, playAnyMove, press, readyForOffline, resumeGame,
  square, storeFirst, stored, test, toast,
} from "../harness";

const PUZZLES = readFileSync(path.join(import.meta.dirname, "../../client/course/puzzles.obf"), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => ({ number: index + 1, board: line.slice(0, 64), side: line[65], solution: line.slice(68, 70) }));
type Puzzle = (typeof PUZZLES)[number];

const other = (side: string) => (side === "X" ? "O" : "X");
const status = (page: Page) => page.locator(".status-panel .status");

/** Each legal move on 8×8, with the board that it leaves. */
function moves(board: string, side: string): { name: string; after: string }[] {
  return [...board].flatMap((disc, index) => {
    if (disc !== "-") return [];
    const after = [...board];
    for (const [dx, dy] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))) {
      const line = [index];
      let x = (index % 8) + dx;
      let y = (index >> 3) + dy;
      const here = () => (x >= 0 && x < 8 ? board[y * 8 + x] : undefined);
      for (; here() === other(side); x += dx, y += dy) line.push(y * 8 + x);
      if (here() === side && line.length > 1) for (const at of line) after[at] = side;
    }
    return after[index] === side ? [{ name: "abcdefgh"[index % 8] + ((index >> 3) + 1), after: after.join("") }] : [];
  });
}

/** Whether `side` wins with best play, with `turn` to move. */
function wins(board: string, side: string, turn: string, passed = false): boolean {
  const options = moves(board, turn);
  if (options.length) return options[turn === side ? "some" : "every"](({ after }) => wins(after, side, other(turn)));
  return passed ? board.split(side).length > board.split(other(side)).length : wins(board, side, other(turn), true);
}

function winningMoves(board: string, side: string) {
  return moves(board, side).filter(({ after }) => wins(after, side, other(side)));
}

/** Plays winning moves to the end. */
async function solve(page: Page, { side }: Puzzle): Promise<void> {
  for (;;) {
    await expect(legalSquares(page).or(page.getByRole("link", { name: "Analyse" })).first()).toBeVisible();
    if (!(await legalSquares(page).count())) return;
    await play(page, winningMoves(await discs(page), side)[0].name);
  }
}

test("a wrong move is explained, a solved puzzle is kept, and the next follows", async ({ page }) => {
  const [puzzle] = PUZZLES;
  await countPersistRequests(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await page.getByRole("link", { name: "Beginner" }).click();
  await expect.poll(() => discs(page)).toBe(puzzle.board);
  await inspect(page, "puzzle");
  await play(page, moves(puzzle.board, puzzle.side).filter(({ name }) => name !== puzzle.solution)[0].name);
  await expect(status(page)).toContainText(/With best play, \w\d (loses by \d+|only draws)/);
  await inspect(page, "puzzle-wrong", { inView: [page.getByRole("button", { name: "Try again" })] });
  // The second key must not reach "Show the move", which takes that button's place.
  await page.getByRole("button", { name: "Try again" }).focus();
  await doublePress(page, "Enter");
  await expect(page.locator(".status-panel")).toBeFocused();
  await solve(page, puzzle);
  await expect(status(page)).toContainText("Solved");
  await expect(page.locator("html")).toHaveAttribute("data-persist", "1");
  await inspect(page, "puzzle-solved", { inView: [page.getByRole("link", { name: "Next puzzle" })] });

  await page.getByRole("link", { name: "Next puzzle" }).click();
  await press(page, "Show the move");
  await expect(square(page, PUZZLES[1].solution)).toHaveAccessibleName(/the right move/);
  // The page is left while the reply is on its way.
  await play(page, PUZZLES[1].solution);
  await expect(status(page)).toContainText("Right so far");
  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.getByRole("link", { name: "Beginner" })).toContainText("1 of 240 solved");
  await expect(page.getByRole("link", { name: "Beginner" })).toHaveAttribute("href", "/puzzles/2");
  await inspect(page, "puzzles", { inView: [page.getByRole("link", { name: "Solve it" })] });
  await inspect(page, "puzzles-foot", { scrolledTo: page.locator(".storage-note"), inView: [page.getByText("Safari clears your progress")] });
});

test("a refused move tells of no pass, survives a double tap, and gives way to the next guess", async ({ page }) => {
  const [{ puzzle, wrong }] = PUZZLES.slice(0, 240).flatMap((puzzle) => {
    const { board, side, solution } = puzzle;
    const forcesPass = (after: string) => !moves(after, other(side)).length && moves(after, side).length;
    return moves(board, side).filter(({ name, after }) => name !== solution && forcesPass(after)).map(({ name }) => ({ puzzle, wrong: name }));
  });
  await page.goto(`/puzzles/${puzzle.number}`);
  await play(page, wrong);
  await expect(status(page)).toContainText("Not that one");
  await square(page, wrong).click();
  await expect(square(page, wrong)).toHaveAccessibleName(/a wrong move/);
  await expect(page.getByRole("log").locator("p")).toHaveText([`Trying ${wrong}.`]);
  await expect(toast(page).or(moveList(page))).toHaveCount(0);
  await square(page, puzzle.solution).click();
  await expect(moveList(page).first()).toHaveText(puzzle.solution);
});

test("an engine that fails to load says so beside the board, and judges the move at another try", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await page.goto("/puzzles/1");
  await expect(status(page)).toContainText("The engine did not load");
  await inspect(page, "puzzle-trouble");
  await context.unrouteAll();
  await press(page, "Try again");
  await play(page, PUZZLES[0].solution);
  await expect(moveList(page).first()).toHaveText(PUZZLES[0].solution);
});

const daily = (day: number) => PUZZLES[480 + ((day * 100_003) % 720)];
const noonOf = (day: number) => (day + 0.5) * 86_400_000 + new Date().getTimezoneOffset() * 60_000;

/** A day with a short puzzle, which the search above can solve. */
function easyDay(): number {
  let day = 21_000;
  while (daily(day).number > 600) day++;
  return day;
}

test("open tabs notice midnight, and an old one neither unsolves today's puzzle nor adds to the run", async ({ page, context }) => {
  const day = easyDay();
  await context.clock.setFixedTime(noonOf(day));
  await page.goto("/puzzles/daily");
  await expect.poll(() => discs(page)).toBe(daily(day).board);
  const contents = await context.newPage();
  await contents.goto("/puzzles");
  const card = contents.getByRole("region", { name: "Daily puzzle" });
  await expect(card).toContainText("to play and win");

  await page.evaluate((progress) => localStorage.setItem("outflank.puzzles.v1", progress), JSON.stringify({ last_day: day + 2, streak: 2 }));
  await context.clock.setFixedTime(noonOf(day + 2));
  await expect(card).toContainText(/2 days in a row.*Solved/);
  await solve(page, daily(day));
  await expect(contents.getByRole("link", { name: "Medium" })).toContainText("1 of 240 solved");
  await expect(card).toContainText(/2 days in a row.*Solved/);
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect.poll(() => discs(page)).toBe(daily(day + 2).board);
});

test("the daily puzzle changes with the day, and days in a row are counted", async ({ page }) => {
  const day = easyDay();
  const visit = async (day: number) => {
    await page.clock.setFixedTime(noonOf(day));
    await page.goto("/puzzles");
  };
  const card = page.getByRole("region", { name: "Daily puzzle" });
  await storeFirst(page, "outflank.puzzles.v1", { last_day: day - 1, streak: 2 });
  await visit(day);
  await card.getByRole("link").click();
  await expect.poll(() => discs(page)).toBe(daily(day).board);
  await solve(page, daily(day));
  await page.goBack();
  await expect(card).toContainText(/3 days in a row.*Solved/);
  await visit(day + 2);
  await expect(card).not.toContainText(/in a row|Solved/);
  await card.getByRole("link").click();
  await expect.poll(() => discs(page)).toBe(daily(day + 2).board);
});

test("your own mistakes return until you get them at the first try", async ({ page }) => {
  const mistakes = PUZZLES.slice(0, 2).map(({ board, side, solution }) => {
    const [played] = moves(board, side).map(({ name }) => name).filter((name) => name !== solution);
    return { spot: { board, turn: side === "X" ? "black" : "white", goal: "most" }, played, good: [solution] };
  });
  const next = () => page.getByRole("link", { name: "Next", exact: true }).click();
  await storeFirst(page, "outflank.mistakes.v1", mistakes);
  await page.goto("/puzzles");
  await page.getByRole("link", { name: "2 to solve" }).click();
  await play(page, mistakes[0].played);
  await expect(status(page)).toContainText("is what you played in the game");
  await inspect(page, "puzzle-mistake");
  // A reload shows the same mistake, and is no new first try.
  await page.reload();
  await expect.poll(() => discs(page)).toBe(mistakes[0].spot.board);
  await play(page, mistakes[0].good[0]);
  await next();
  for (const { spot, good } of [mistakes[1], mistakes[0]]) {
    await expect.poll(() => discs(page)).toBe(spot.board);
    await play(page, good[0]);
    await page.getByRole("link", { name: "Analyse" }).click();
    await expect(page).toHaveTitle(/^Analysis/);
    await page.goBack();
    await expect(page.getByRole("link", { name: "Next", exact: true })).toBeVisible();
    expect(await discs(page)).toBe(spot.board);
    await next();
  }
  await expect(page.getByRole("link", { name: "Your own mistakes" })).toContainText("None to solve");
  await expect(page).toHaveURL("/puzzles");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("with the server gone, a lost game becomes a puzzle, and the set, lessons and clock work", async ({ page, server }) => {
    // White is winning a perfect 6×6 game, until e1.
    const perfect = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3";
    await resumeGame(page, perfect, { variant: { size: 6 }, computer: { color: "black", level: "hard" } });
    await readyForOffline(page);
    await server.kill();
    await play(page, "e1");
    await expect(legalSquares(page).or(page.locator(".result")).first()).toBeVisible();
    while (await page.locator(".result").isHidden()) await playAnyMove(page);
    await page.getByRole("link", { name: "Review" }).click();
    await expect.poll(() => stored(page, "outflank.mistakes.v1")).toContainEqual(expect.objectContaining({ played: "e1", good: ["a1"] }));
    await page.getByRole("link", { name: "Puzzles", exact: true }).click();
    await page.getByRole("link", { name: "Your own mistakes" }).click();
    await expect(status(page)).toContainText("Reversi 6×6. You played");

    await page.goto("/puzzles/250");
    await solve(page, PUZZLES[249]);
    await expect(status(page)).toContainText("Solved");
    await page.getByRole("link", { name: "Learn" }).click();
    await expect(page.getByRole("heading", { name: "Learn Reversi" })).toBeVisible();
    await page.getByRole("link", { name: "Clock", exact: true }).click();
    await expect(page.locator(".clock-half .time")).toHaveText(["10:00", "10:00"]);
  });
});
