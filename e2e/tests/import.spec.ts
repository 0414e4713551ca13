import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import {
  INSECURE_HOST, SHORTEST_GAME, countDocuments, expect, followMenu, inspect, moveList, playerBar, press, squaresOf, test, toast,
} from "../harness";

const pgn = (black: string, moves: string) => `[Event "Club night"]\n[Black "${black}"]\n[White "Bo"]\n\n${moves}\n\n`;

const pasteBox = (page: Page) => page.getByLabel("Paste a game or a position");
const found = (page: Page) => page.getByRole("region", { name: "Games found" });
const about = (page: Page) => page.getByRole("region", { name: "This game" });
const file = (name: string, buffer: Buffer) => ({ name, mimeType: "application/octet-stream", buffer });

test("a pasted game is put right and opened, and Back, Forward and reload work in any order", async ({ page }) => {
  const isOnImport = async () => {
    await expect(page).toHaveURL("/import");
    await expect(page).toHaveTitle("Import a game · Outflank");
    await expect(pasteBox(page)).toBeVisible();
  };
  const isOnReplay = async () => {
    await expect(page).toHaveURL(/\/replay#moves=/);
    await expect(page).toHaveTitle("<b>Ann</b> vs Bo · Outflank");
    await expect(playerBar(page, "black")).toContainText("<b>Ann</b>");
    await expect(moveList(page)).toHaveText(squaresOf(SHORTEST_GAME));
  };
  await page.goto("/import");
  await pasteBox(page).fill("f5 d6 c3\nd3 a1");
  await expect(page.getByText("Line 2: move 5 (a1) is illegal")).toBeVisible();
  const pasted = `Black: <b>Ann</b>\nWhite: Bo\nHow did I lose?\n${SHORTEST_GAME.toUpperCase()}`;
  await pasteBox(page).fill(pasted);
  await expect(found(page)).toContainText("Black won · 64–0");
  await expect(page.getByText("Words that are not moves were skipped on line 3.")).toBeVisible();
  await inspect(page, "import-one");

  await page.getByRole("link", { name: "Replay" }).click();
  await isOnReplay();
  await page.goBack();
  await isOnImport();
  await expect(pasteBox(page)).toHaveValue(pasted);
  await page.goForward();
  await isOnReplay();

  await page.reload();
  await isOnReplay();
  await page.goBack();
  await isOnImport();
  await inspect(page, "import-empty");
  await page.reload();
  await isOnImport();
  await page.goForward();
  await isOnReplay();
});

test("a game found in a file keeps its tags, and Back returns to the list as it was", async ({ page }) => {
  const games = Array.from({ length: 40 }, (_, index) => pgn(`Player ${index}`, index === 4 ? "f5 a1" : SHORTEST_GAME));
  await page.goto("/import");
  const documents = countDocuments(page);
  const club = file("club.txt", Buffer.from(`\ufeff${games.join("")}`, "utf16le"));
  await page.getByLabel("Choose a file").setInputFiles([club, file("huge.pgn", Buffer.alloc(17 << 20, " "))]);
  await expect(found(page).getByRole("heading")).toHaveText("39 games");
  await expect(page.getByText("club.txt: Game 5, line 29: move 2 (a1) is illegal")).toBeVisible();
  await expect(page.getByText("huge.pgn: The file is larger than the limit of 16 MiB.")).toBeVisible();
  await page.getByLabel("Find a game").fill("e6f4 7 player");
  await expect(found(page).getByRole("link")).toHaveCount(4);
  await inspect(page, "import-many");

  await page.getByLabel("Find a game").fill("club");
  await expect(found(page).getByRole("link")).toHaveCount(20);
  await press(page, "Show more of 39");
  const game = found(page).getByRole("link", { name: "Player 37" });
  await game.click();
  await expect(about(page)).toContainText("Club night");
  await press(page, "Export");
  await page.getByLabel("PGN").check();
  await expect(page.getByLabel("Exported text")).toHaveValue(/\[Event "Club night"\]/);

  await page.goBack();
  await expect(page.getByText("club.txt, huge.pgn")).toBeVisible();
  await expect(page.getByLabel("Find a game")).toHaveValue("club");
  await expect(game).toBeInViewport();
  await page.goForward();
  await expect(about(page)).toContainText("Club night");
  expect(documents.count).toBe(0);
});

test("a file dropped just before leaving is read, given its goal and downloaded", async ({ page }) => {
  await page.goto("/import");
  await expect(pasteBox(page)).toBeVisible();
  await page.evaluate((moves) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([moves], "six.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    document.querySelector<HTMLElement>("nav a[href='/analysis']")?.click();
  }, "c2b4d5e2e3c1b1e4d1d2f2e1f3f4b3d6a5a4a3a2b5b2e6c5c6f1f5e5f6b6a6a1");
  await expect(page).toHaveTitle(/^Analysis board/);
  await page.goBack();
  await expect(found(page)).toContainText("White won · 19–17");
  await page.getByText("If the file does not name its variant").click();
  await page.getByLabel("Anti-Reversi").check();
  await expect(found(page)).toContainText("Black won · 17–19");

  await press(page, "Export");
  await expect(page.getByText("A transcript cannot say that the fewest discs win.")).toBeVisible();
  await inspect(page, "export");
  await page.getByLabel("GGF").check();
  const downloaded = page.waitForEvent("download");
  await press(page, "Download");
  expect((await downloaded).suggestedFilename()).toBe("reversi-game.ggf");
  expect(await readFile(await (await downloaded).path(), "utf8")).toContain("TY[6a]RE[+2.000]");
});

test("over plain HTTP a game is copied from one page, and pasted on arriving at Import", async ({ page, server }) => {
  await page.goto(`${server.url.replace("127.0.0.1", INSECURE_HOST)}/replay#moves=f5d6c3`);
  await press(page, "Export");
  await press(page, "Copy");
  await expect(toast(page)).toHaveText("Copied.");
  await page.keyboard.press("Escape");
  await followMenu(page, "Import");
  await expect(pasteBox(page)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(pasteBox(page)).toHaveValue("f5d6c3");
  await expect(found(page)).toContainText("Unfinished · 3 moves");
});
