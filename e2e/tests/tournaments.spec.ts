import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import {
  PHONE, SHORTEST_GAME, becomeGuest, becomeMember, boardRow, create, doubleTap, expect, followLink, followMenu, inspect,
  joinTournament, openTournament, ownPart, pairByHand, play, playMoves, playerBar, press, resign, showTable, test,
  tournamentRoute,
} from "../harness";

interface Standing {
  name: string;
  points: number;
}

// At the usual pace of tests, a first move would have only seconds.
test.use({ serverFlags: { pace: "5" } });

async function standings(page: Page, path: string): Promise<Standing[]> {
  return ((await (await page.request.get(tournamentRoute(path))).json()) as { standings: Standing[] }).standings;
}

async function download(page: Page, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFile(await file.path(), "utf8");
}

function smallestType(page: Page, selector: string): Promise<number> {
  return page.locator(selector).evaluateAll((all) => Math.min(...all.map((it) => parseFloat(getComputedStyle(it).fontSize))));
}

async function atBoard(...pages: Page[]): Promise<void> {
  for (const page of pages) await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
}

test("an evening online, with five phones, an organiser and the wall", async ({ page, visitor, server }) => {
  test.slow();
  await page.goto("/");
  await followMenu(page, "Tournaments");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Thursday <b>club</b> night");
  await page.getByLabel("Rounds", { exact: true }).fill("2");
  await page.getByRole("radio", { name: "10+5" }).check();
  await page.getByText("More options").click();
  await page.getByRole("switch", { name: "List it publicly" }).check();
  await page.getByRole("switch", { name: "Chat in its games" }).uncheck();
  await inspect(page, "tournament-new");
  await doubleTap(page.getByRole("button", { name: "Create the tournament" }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thursday <b>club</b> night");
  const path = new URL(page.url()).pathname;

  const wall = await visitor();
  const wallSockets: string[] = [];
  wall.on("websocket", (socket) => wallSockets.push(new URL(socket.url()).pathname));
  await wall.goto(`${path}/wall`);
  await expect(wall.locator(".wall-invitation")).toContainText(path);
  await expect(wall.locator(".wall-invitation .qr path")).toHaveAttribute("d", /^M/);

  const [ada, ben, cy, sam, namesake] = await Promise.all([1, 2, 3, 4, 5].map(() => visitor(PHONE)));
  await ada.goto(path);
  await inspect(ada, "tournament-join", { inView: [ada.getByRole("button", { name: "Join" })] });
  for (const [phone, name] of [[ada, "Ada"], [ben, "Ben"], [cy, "Cy"], [sam, "Sam"], [namesake, "Sam"]] as const) {
    await joinTournament(phone, path, name);
  }
  await expect(wall.locator(".wall-names li")).toHaveText(["Ada", "Ben", "Cy", "Sam", "Sam (2)"]);
  await inspect(wall, "wall-waiting");
  await inspect(page, "tournament-waiting", { inView: [page.getByRole("button", { name: "Start round 1" })] });

  // A round is started too soon, and taken back.
  await doubleTap(page.getByRole("button", { name: "Start round 1" }));
  await expect(wall.locator(".tile .board")).toHaveCount(2);
  await press(page, "Take back round 1");
  await press(page, "Take it back");
  for (const phone of [ada, ben, cy, sam, namesake]) await expect(ownPart(phone)).toContainText("You are in");

  await pairByHand(page, ["Ada", "Ben", "Cy", "Sam", "Sam (2)"]);
  await atBoard(ada, ben, cy, sam);
  await expect(ownPart(namesake)).toContainText("You have a bye");
  await expect(ada.getByRole("link", { name: "Thursday <b>club</b> night" })).toBeVisible();
  await expect(ada.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await expect(ada.getByRole("heading", { name: "Chat" })).toHaveCount(0);
  await playMoves({ black: cy, white: sam }, "f5d6");
  await expect(wall.locator(".tile").nth(1).locator(".square:not(.empty)")).toHaveCount(6);
  await inspect(wall, "wall-playing");
  await inspect(page, "tournament-pairings");
  expect(wallSockets).toEqual([`/ws/tournaments/${path.slice(3)}`]);

  // Sam's phone dies in mid-game.
  await sam.close();
  await showTable(page, "Standings");
  await press(page, "Edit Sam");
  await press(page, "Link for a new device");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#seat=/);
  const spare = await visitor(PHONE);
  await spare.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await press(spare, "Take the seat");
  await atBoard(spare);
  await expect(page.getByRole("dialog")).toBeHidden();

  await server.kill();
  await server.start();
  await playMoves({ black: cy, white: spare }, "c3d3");
  await wall.locator(".tile a").nth(1).click();
  await expect(playerBar(wall, "black")).toContainText("Cy");
  await expect(wall.locator(".spectator-evaluation")).toHaveCount(0);
  await wall.goBack();

  await resign(cy);
  await playMoves({ black: ada, white: ben }, SHORTEST_GAME);
  await expect(ada.getByRole("button", { name: "Rematch" })).toHaveCount(0);
  // A tap keeps Ada at her board, until her phone has been put away and wakes.
  await ada.locator(".ending").click();
  await expect(ownPart(ben)).toContainText("You lost to Ada 0–64");
  await expect(ada).toHaveURL(/\/r\//);
  await ada.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(ownPart(ada)).toContainText("You beat Ben 64–0");
  await expect(ownPart(spare)).toContainText("You beat Cy 64–0");
  await inspect(ada, "tournament-between-rounds");

  // Ben leaves, and Cy passes the time against the computer.
  await press(ben, "Withdraw");
  await ben.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
  await expect(ownPart(ben)).toContainText("You have withdrawn");
  const pastime = await create(cy, "/api/rooms", { opponent: "computer", clock: { initial_ms: 600_000 } });
  await followLink(cy, `/r/${pastime}`);
  await atBoard(cy);

  await press(page, "Start round 2");
  const secondRound = [ada, cy, spare, namesake];
  for (const phone of secondRound) await expect(phone.getByText(/^Round 2, board \d$/)).toBeAttached();
  await showTable(page, "Pairings");
  for (const board of [1, 2]) {
    await boardRow(page, board).getByRole("button", { name: "Enter or correct the result" }).click();
    await page.getByRole("dialog").getByRole("textbox").first().fill("40");
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await expect(boardRow(page, board).locator(".discs")).toHaveText(["40", "24"]);
  }

  const [winner] = await standings(page, path);
  await expect(wall.locator(".podium .place-1").first()).toContainText(winner.name);
  await inspect(wall, "wall-podium");
  for (const phone of secondRound) await expect(ownPart(phone)).toContainText("Your place");
  await inspect(ada, "tournament-finished");
  await showTable(ben, "Changes");
  await expect(ben.locator(".changes")).toContainText("Round 1 was taken back.");
  await expect(ben.locator(".changes")).toContainText("Sam plays on a new device.");
  await showTable(ben, "Cross-table");
  await inspect(ben, "tournament-cross-table");
  await ben.getByRole("link", { name: /^White against Ada: 0–64/ }).click();
  await expect(ben).toHaveURL(/\/g\//);
  await ben.goBack();
  await expect(ben.getByRole("radio", { name: "Cross-table" })).toBeChecked();

  await press(page, "Download");
  expect(await download(page, () => page.getByRole("link", { name: "Games (PGN)" }).click())).toContain('[Black "Ada"]');
  await followLink(ada, "/tournaments");
  await expect(ada.locator(".tournament-list .card")).toHaveCount(2);
  await inspect(ada, "tournament-list");
});

test("a round robin on real boards, with a pasted list, an assistant, corrections, paper and files", async ({ page, visitor }) => {
  await page.goto("/tournaments/new");
  await page.getByLabel("Name", { exact: true }).fill("Year 5");
  await page.getByRole("radio", { name: "Round robin" }).check();
  await page.getByRole("radio", { name: "Real boards" }).check();
  await press(page, "Create the tournament");
  await press(page, "Start round 1");
  await expect(page.getByRole("region", { name: "Controls" }).getByRole("alert")).toHaveText("A round needs at least two players.");
  const path = new URL(page.url()).pathname;

  await press(page, "Add players");
  await page.getByRole("dialog").getByRole("textbox").fill("Name\tClass\tCard\nAda Oz\t5A\t150\n=Ben\t5B\t\n\nCy\t5A\t7\nDee\t5B\t9\n");
  await page.getByLabel("Column with “150”").selectOption("Federation number");
  await inspect(page, "tournament-add-players");
  await press(page, "Add");
  await expect(page.locator(".standings tbody th bdi")).toHaveCount(4);

  await press(page, "Assistants");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#assist=/);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const assistant = await visitor(PHONE);
  await becomeGuest(assistant, "Eve");
  await assistant.goto(link);
  await press(assistant, "Become an assistant");
  await expect(page.getByRole("dialog")).toContainText("Eve");
  await press(page, "Close");
  const stranger = await visitor();
  await stranger.goto(link);
  await press(stranger, "Become an assistant");
  await expect(stranger.getByRole("dialog").getByRole("alert")).toContainText("This link has been used");
  await press(stranger, "Close");

  await press(assistant, "Pair by hand");
  for (const name of ["Ada Oz", "=Ben", "Cy", "Dee"]) await press(assistant, name);
  await inspect(assistant, "tournament-pair-by-hand");
  await press(assistant, "Start the round");
  await expect(boardRow(page, 2)).toContainText("Dee");
  await inspect(assistant, "tournament-real-boards");
  await page.emulateMedia({ media: "print" });
  await expect(boardRow(page, 1).getByLabel("Discs of Ada Oz")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: null });

  // What one official is typing stays, while the other saves a result.
  await boardRow(assistant, 2).getByLabel("Discs of Cy").fill("50");
  await boardRow(page, 1).getByLabel("Discs of Ada Oz").fill("24");
  await page.keyboard.press("Enter");
  await expect(boardRow(page, 2).getByLabel("Discs of Cy")).toBeFocused();
  await expect(boardRow(assistant, 1).locator(".discs")).toHaveText(["24", "40"]);
  await showTable(assistant, "Standings");
  await showTable(assistant, "Pairings");
  await expect(boardRow(assistant, 2).getByLabel("Discs of Dee")).toHaveValue("14");
  await inspect(assistant, "tournament-typing-discs");
  await boardRow(assistant, 2).getByLabel("Discs of Dee").fill("41");
  await boardRow(assistant, 2).getByRole("button", { name: "Save" }).click();
  await expect(boardRow(assistant, 2).getByRole("alert")).toContainText("The board holds 64 discs");
  await boardRow(assistant, 2).getByRole("button", { name: "Enter or correct the result" }).click();
  await assistant.getByText("It was not played out").click();
  await inspect(assistant, "tournament-result");
  await press(assistant, "Dee did not come");
  await expect(boardRow(page, 2)).toContainText("no-show");

  await boardRow(page, 1).getByRole("button", { name: "Enter or correct the result" }).click();
  await page.getByRole("dialog").getByLabel("Discs of Ada Oz").fill("40");
  await expect(page.getByRole("dialog")).toContainText("Ada Oz wins 40–24.");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await showTable(stranger, "Changes");
  await expect(stranger.locator(".changes")).toContainText("Round 1, board 1: 24–40 was corrected to 40–24.");
  await expect(stranger.getByRole("region", { name: "Controls" })).toHaveCount(0);

  // A latecomer joins from a phone, and the next round follows by itself.
  const late = await visitor(PHONE);
  await joinTournament(late, path, "Flo");
  await press(page, "Assistants");
  await press(page, "Remove");
  await expect(assistant.getByRole("region", { name: "Controls" })).toHaveCount(0);
  await press(page, "Close");
  await press(page, "Options");
  await page.getByLabel("After the first, each round starts").selectOption("By itself, after 10 minutes");
  await press(page, "Save");
  await expect(ownPart(late)).toContainText(/Round 2 starts in \d+:\d\d/);
  await expect(await page.request.patch(tournamentRoute(path), { data: { pause_ms: 1000 } })).toBeOK();
  await expect(ownPart(late)).toContainText(/Board \d: you play/);
  // It is taken back from another tab, while a result of it is being entered.
  await boardRow(page, 1).getByRole("button", { name: "Enter or correct the result" }).click();
  await expect(page.getByRole("dialog")).toContainText("Round 2, board 1");
  await expect(await page.request.delete(tournamentRoute(path, "/rounds/2"))).toBeOK();
  await expect(page.getByRole("dialog")).toBeHidden();
  await press(page, "End now");
  await press(page, "End it");
  await expect(page.locator(".podium")).toContainText("Ada Oz");

  await press(page, "Download");
  expect(await download(page, () => page.getByRole("link", { name: /CSV/ }).click())).toMatch(/^\uFEFF[^]*'=Ben/);
  await page.getByLabel("Country").fill("fra");
  expect(await download(page, () => press(page, "Results, for a federation (.ELO)"))).toContain("150, OZ, Ada, FRA");
});

test("a rated tournament takes only accounts, and shows on their profiles", async ({ page, visitor }) => {
  const adaId = await becomeMember(page, "Ada");
  const path = await openTournament(page, { rated: true, public: true, rounds: 1, variant: { size: 6, goal: "fewest" } });
  await page.goto(path);
  await page.getByText("Play in it yourself").click();
  await press(page, "Join");
  const projector = await page.context().newPage();
  await projector.goto(`${path}/wall`);

  const ben = await visitor(PHONE);
  await ben.goto(path);
  await expect(ownPart(ben).getByRole("link", { name: "Sign in to join" })).toBeVisible();
  await becomeMember(ben, "Ben");
  await ben.reload();
  await press(ben, "Join");
  await expect(page.getByRole("button", { name: "Add players" })).toBeHidden();
  await expect(page.getByText("2 players are ready.")).toBeVisible();

  await pairByHand(page, ["Ada", "Ben"]);
  await atBoard(page, ben);
  await play(page, "b3");
  await expect(projector.locator(".tile .square:not(.empty)")).toHaveCount(5);
  await press(ben, "Resign");
  await expect(ben.getByRole("dialog")).toContainText("Your opponent wins.");
  await ben.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(ownPart(page)).toContainText("Your place: 1 of 2");

  await followLink(ben, `/u/${adaId}`);
  await expect(ben.locator(".tournament-list .card")).toContainText("Place 1 of 2");
});

test("the wall holds from 2 to 32 boards on a projector's screen", async ({ page, playwright, server }) => {
  await becomeGuest(page, "Host");
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const boards of [2, 7, 32]) {
    const path = await openTournament(page, { clock: { initial_ms: 600_000 } });
    for (let player = 1; player <= 2 * boards; player++) {
      const phone = await playwright.request.newContext({ baseURL: server.url });
      await expect(await phone.post("/api/guests")).toBeOK();
      await expect(await phone.post(tournamentRoute(path, "/players"))).toBeOK();
      await phone.dispose();
    }
    await page.goto(`${path}/wall`);
    await press(page, "Start round 1");
    await expect(page.locator(".tile .board")).toHaveCount(boards);
    for (const part of await page.locator(".tile > a, .wall-standings").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await smallestType(page, ".tile .name, .wall-standings li")).toBeGreaterThanOrEqual(boards < 32 ? 20 : 13);
    // A long name is set smaller than its line.
    expect(await smallestType(page, ".wall bdi")).toBeGreaterThanOrEqual(boards < 32 ? 15 : 13);
    const cut = await page.locator(".tile .figure").evaluateAll((clocks) => clocks.filter((it) => it.scrollWidth > it.clientWidth));
    expect(cut).toHaveLength(0);
    await inspect(page, `wall-${boards}`);
  }
});

test("the wall fits long names and namesakes on real boards, and a podium with shared places", async ({ page }) => {
  await becomeGuest(page, "Host");
  await page.setViewportSize({ width: 1280, height: 720 });
  const path = await openTournament(page, { play: "board", rounds: 1 });
  const names = ["Maximiliane Featherstonehaugh", "Alexandra Papadopoulos", "Alexandra Papadopoulos", "長谷川 さくら", ..."ABCDEFGHIJ"];
  await expect(await page.request.post(tournamentRoute(path, "/players"), { data: { list: names.map((name) => ({ name })) } })).toBeOK();
  await page.goto(`${path}/wall`);
  await press(page, "Start round 1");
  await expect(page.locator(".tile")).toHaveCount(7);
  await expect(page.locator(".wall-standings li", { hasText: "Alexandra Papadopoulos (2)" })).toBeVisible();
  const cut = await page.locator(".tile bdi").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
  expect(cut).toEqual([]);
  await inspect(page, "wall-real-boards");

  for (let board = 1; board <= 7; board++) {
    const data = board === 1 ? { resigned: "white" } : { black: 40, white: 24 };
    await expect(await page.request.put(tournamentRoute(path, `/rounds/1/boards/${board}`), { data })).toBeOK();
  }
  await expect(page.locator(".podium li")).toHaveCount(2);
  await expect(page.locator(".podium .place-2")).toContainText("and 3 more");
  await expect(page.locator(".podium")).toBeInViewport({ ratio: 1 });
  await inspect(page, "wall-shared-podium");
});
