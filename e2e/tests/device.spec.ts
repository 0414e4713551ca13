import type { Page } from "@playwright/test";

import {
  GAME_WITH_A_PASS, PHONE, SHORTEST_GAME, button, countPersistRequests, discs, doublePress, doubleTap, expect, holdKey, inspect,
  missOtherTabs, moveList, newGame, play, playAnyMove, playerBar, press, resign, resumeGame, square, squaresOf, storeFirst, stored,
  test, toast, visitPuzzlesAndReturn,
} from "../harness";

const ONE_MOVE_FROM_WINNING = SHORTEST_GAME.slice(0, -2);
const undo = (page: Page) => button(page, "Undo");
const scoreRow = (page: Page, name: string) => page.getByRole("row", { name }).getByRole("cell");

test("a first visit can move at once, and a whole game is scored", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Play on this device" }).tap();
  await expect(undo(page)).toBeDisabled();
  await playAnyMove(page);
  await expect(moveList(page)).toHaveCount(2);
  await expect(page).toHaveTitle(/Your turn/);
  await inspect(page, "device");
  await press(page, "New game");
  await expect(page.getByText("This replaces the game in progress.")).toBeVisible();
  await inspect(page, "device-setup", { inView: [button(page, "Start the game")] });
  await press(page, "Close");

  await newGame(page, "Easy", "6×6");
  while (await page.locator(".result").isHidden()) await playAnyMove(page);
  const verdict = await page.locator(".result strong").innerText();
  await expect(scoreRow(page, "Easy")).toHaveText(["You won", "Draw", "You lost"].map((it) => (it === verdict ? "1" : "0")));
  await inspect(page, "device-over");
  await press(page, "Reset scores");
  await inspect(page, "device-reset", { inView: [button(page, "Reset")] });
  await press(page, "Reset");
  await page.reload();
  await expect(page.getByText("are counted here")).toBeVisible();
  await press(page, "Undo the reset");
  await expect(scoreRow(page, "Easy").filter({ hasText: "1" })).toHaveCount(1);
  await expect(button(page, "Reset scores")).toBeFocused();
});

test("a game that is undone after its end counts as it last ended, in the scores and in the history", async ({ page }) => {
  const winners = async () => {
    const { games = [] } = (await (await page.request.get("/api/me/games")).json()) as { games?: { result: { winner: string } }[] };
    return games.map(({ result }) => result.winner);
  };
  await countPersistRequests(page);
  await resumeGame(page, ONE_MOVE_FROM_WINNING);
  await expect(page.locator("html")).not.toHaveAttribute("data-persist");
  await play(page, "c5");
  await expect(scoreRow(page, "Easy")).toHaveText(["1", "0", "0"]);
  await expect.poll(winners).toEqual(["black"]);
  await inspect(page, "device-wipe-out");

  await undo(page).click();
  await expect(page.getByLabel("About this game")).toContainText("the new result replaces the old one");
  await resign(page);
  await expect(page.locator(".result")).toContainText("You lost");
  await expect(scoreRow(page, "Easy")).toHaveText(["0", "0", "1"]);
  await expect.poll(winners).toEqual(["white"]);
  // The browser was asked to keep its storage at the first end, and not again.
  await expect(page.locator("html")).toHaveAttribute("data-persist", "1");
});

test("a double tap or key presses one button once, and a replaced game can be brought back", async ({ page }) => {
  const menu = page.getByRole("dialog");
  await resumeGame(page, "f5d6c3d3c4f4f6f3");
  await page.setViewportSize({ width: 375, height: 553 });
  await doubleTap(undo(page));
  await expect(moveList(page)).toHaveCount(6);
  await undo(page).focus();
  await holdKey(page, "Enter");
  await expect(moveList(page)).toHaveCount(4);

  await doubleTap(button(page, "New game"));
  await expect(menu).toBeVisible();
  await doubleTap(button(page, "Start the game"));
  await expect(menu).toBeHidden();
  await expect(moveList(page)).toHaveCount(0);
  await page.reload();
  await inspect(page, "device-set-aside", { inView: [button(page, "Bring it back")] });
  await doubleTap(button(page, "Bring it back"));
  await expect(moveList(page)).toHaveCount(4);

  await button(page, "New game").focus();
  await doublePress(page, "Space");
  await button(page, "Start the game").focus();
  await doublePress(page, "Enter");
  await expect(menu).toBeHidden();
  await playAnyMove(page);
  await press(page, "Last game");
  await expect(moveList(page)).toHaveText(["f5", "d6", "c3", "d3"]);
});

test("a tab that slept brings back no score or game that was erased meanwhile", async ({ page, context }) => {
  await storeFirst(page, "outflank.device-scores.v1", { tallies: [{ level: "hard", won: 5 }] });
  const comeBack = await missOtherTabs(page);
  await resumeGame(page, "f5d6");
  await expect(scoreRow(page, "Hard")).toHaveText(["5", "0", "0"]);
  const other = await context.newPage();
  await other.goto("/learn/stored");
  await press(other, "Erase all of these");
  await press(other, "Erase");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);

  // Even a page that is never told reads before it writes.
  await play(page, "c3");
  await expect(moveList(page)).toHaveCount(0);
  await playAnyMove(page);
  await resign(page);
  await expect(scoreRow(page, "Normal")).toHaveText(["0", "0", "1"]);
  await expect(scoreRow(page, "Hard")).toHaveCount(0);

  await other.goto("/play");
  await press(other, "Reset scores");
  await press(other, "Reset");
  await expect.poll(() => stored(page, "outflank.device-scores.v1")).toMatchObject({ tallies: [] });
  await expect(scoreRow(page, "Normal")).toHaveCount(3);
  await comeBack();
  await expect(scoreRow(page, "Normal")).toHaveCount(0);
});

test("the menu's choices reach the engine, survive a reload, and a second tab follows", async ({ page, context }) => {
  await page.goto("/play");
  await newGame(page, "Hard", "Balanced");
  await expect(moveList(page)).toHaveCount(8);
  await newGame(page, "Expert", "White", "10×10", "Anti-Reversi", "Open");
  await expect(page.getByLabel("About this game")).toContainText("Anti-Reversi 10×10, open start");
  await expect(playerBar(page, "black")).toContainText("Expert");
  await expect(moveList(page)).toHaveCount(1);
  const board = await discs(page);
  await page.reload();
  await expect.poll(() => discs(page)).toBe(board);

  const other = await context.newPage();
  await other.goto("/play");
  await playAnyMove(other);
  await expect(moveList(page)).toHaveText(await moveList(other).allTextContents());
  await resign(other);
  await expect(scoreRow(page, "Expert")).toHaveText(["0", "0", "1"]);
  await press(page, "New game");
  await expect(page.getByRole("radio", { name: "Expert" })).toBeChecked();
});

test("two players see a pass, take a move back and resign", async ({ page }) => {
  await resumeGame(page, GAME_WITH_A_PASS.slice(0, -2), { computer: null });
  await play(page, "f8");
  await expect(toast(page)).toHaveText("Black has no move and passes.");
  await undo(page).click();
  await expect(moveList(page)).toHaveText(squaresOf(GAME_WITH_A_PASS).slice(0, -1));
  await expect(page.getByRole("button", { name: "Hint" }).or(page.getByRole("switch"))).toHaveCount(0);
  await inspect(page, "device-two-players");
  await press(page, "White resigns");
  await inspect(page, "device-resign", { inView: [page.getByRole("dialog").getByRole("button", { name: "Resign" })] });
  await press(page, "Resign");
  await expect(page.locator(".result")).toContainText("Black won");
  await expect(scoreRow(page, "Two players")).toHaveText(["1", "0", "0"]);
  expect(await page.getByRole("rowheader").evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
});

test("the page stays alive during a search, undo drops it, and the computer answers after a visit elsewhere", async ({ page, context }) => {
  // The first worker's search never ends.
  await context.route("**/engine.js", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/run\(kind, ?job\);/, 'console.log("searching"); for (;;);');
    await route.fulfill({ response, body });
  }, { times: 1 });
  await page.goto("/play");
  const searching = page.waitForEvent("console", (message) => message.text() === "searching");
  await play(page, "f5");
  await searching;
  await expect(page.getByText("The computer is thinking…")).toBeVisible();
  await square(page, "d6").click();
  await expect(toast(page)).toHaveText("It is not your turn.");
  await undo(page).click();
  await expect(moveList(page)).toHaveCount(0);
  await play(page, "d3");
  await expect(moveList(page)).toHaveText(["d3", /c3|c5|e3/]);

  await undo(page).click();
  await play(page, "f5");
  await visitPuzzlesAndReturn(page);
  await expect(moveList(page)).toHaveText(["f5", /f4|d6|f6/]);
});

test("an engine that fails to load says so, and plays on at another try", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await page.goto("/play");
  await play(page, "f5");
  await expect(page.locator(".status-panel")).toContainText("The engine did not load");
  await inspect(page, "device-trouble");
  await context.unrouteAll();
  await press(page, "Try again");
  await expect(moveList(page)).toHaveCount(2);
});

test("damaged storage never stops play", async ({ page }) => {
  await storeFirst(page, "outflank.device-setup.v1", '{"level":7');
  await storeFirst(page, "outflank.device-scores.v1", { tallies: "many" });
  await storeFirst(page, "outflank.outbox.v1", [42]);
  await resumeGame(page, "f5a1");
  await expect(moveList(page)).toHaveCount(0);
  await playAnyMove(page);
  await resign(page);
  await expect(scoreRow(page, "Normal")).toHaveText(["0", "0", "1"]);
});

test("with storage blocked, a game and its score last from page to page", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } });
  });
  await page.goto("/play");
  await playAnyMove(page);
  await expect(page.getByText("This browser stores nothing")).toBeVisible();
  await visitPuzzlesAndReturn(page);
  await expect(moveList(page)).toHaveCount(2);
  await resign(page);
  await visitPuzzlesAndReturn(page);
  await expect(scoreRow(page, "Normal")).toHaveText(["0", "0", "1"]);
});

test("a link's position is played on from, and asks before it replaces a game", async ({ page }) => {
  const board = `${"-".repeat(14)}OX----XX${"-".repeat(14)}`;
  await page.goto(`/play#moves=&goal=fewest&board=${board}&turn=white`);
  await expect.poll(() => discs(page)).toBe(board);
  await expect(playerBar(page, "white")).toContainText("You");
  await expect(page.getByLabel("About this game")).toContainText("Anti-Reversi 6×6From a given position");
  await playAnyMove(page);
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);

  await page.goto(`/play#moves=${ONE_MOVE_FROM_WINNING}`);
  await inspect(page, "device-link", { inView: [button(page, "Play on")] });
  await doubleTap(button(page, "Play on"));
  await expect(moveList(page)).toHaveCount(8);
  await press(page, "Bring it back");
  await expect(moveList(page)).toHaveCount(2);
  await page.goto(`/play#moves=${ONE_MOVE_FROM_WINNING}`);
  await press(page, "Play on");
  await expect(undo(page)).toBeDisabled();
  await play(page, "c5");
  await expect(page.locator(".result")).toContainText("You won");
  await expect(page.getByText("are counted here")).toBeVisible();
  await press(page, "New game");
  await page.getByRole("switch", { name: "From the same position" }).check();
  await press(page, "Start the game");
  await expect(moveList(page)).toHaveCount(8);

  await page.goto("/play#moves=f5a1");
  await expect(toast(page)).toContainText("move 2 (a1) is illegal");
  await expect(moveList(page)).toHaveCount(8);
});
