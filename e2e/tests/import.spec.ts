import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import {
  INSECURE_HOST, SHORTEST_GAME, countDocuments, doubleTap, expect, followMenu, hostRoom, inspect, moveList, playerBar, press,
  squaresOf, test, toast, wthorGames, wthorNames,
} from "../harness";

const pgn = (black: string, moves: string) => `[Event "Club night"]\n[Black "${black}"]\n[White "Bo"]\n\n${moves}\n\n`;

const pasteBox = (page: Page) => page.getByLabel("Paste a game or a position");
const found = (page: Page) => page.getByRole("region", { name: "Games found" });
const about = (page: Page) => page.getByRole("region", { name: "This game" });
const status = (page: Page) => page.locator(".import-status");
const choose = (page: Page, ...files: ReturnType<typeof file>[]) => page.getByLabel("Choose a file").setInputFiles(files);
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
  await inspect(page, "import-empty", { inView: [pasteBox(page), page.getByText("Choose a file")] });
  await pasteBox(page).fill("f5 d6 c3\nd3 a1");
  await inspect(page, "import-error", { inView: [page.getByText("Line 2: move 5 (a1) is illegal")] });
  const pasted = `Black: <b>Ann</b>\nWhite: Bo\nHow did I lose?\n${SHORTEST_GAME.toUpperCase()}`;
  await pasteBox(page).fill(pasted);
  await expect(found(page)).toContainText("Black won · 64–0");
  await expect(page.getByText("Words that are not moves were skipped on line 3.")).toBeVisible();
  await inspect(page, "import-one", { inView: [pasteBox(page), page.getByRole("link", { name: "Review" })] });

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
  await page.reload();
  await isOnImport();
  await expect(pasteBox(page)).toHaveValue(pasted);
  await page.goForward();
  await isOnReplay();
});

test("a game found in a file keeps its tags, and the list is as it was left until it is forgotten", async ({ page }) => {
  const games = Array.from({ length: 40 }, (_, index) => pgn(`Player ${index}`, index === 4 ? "f5 a1" : SHORTEST_GAME));
  await page.goto("/import");
  const documents = countDocuments(page);
  const club = file("club.txt", Buffer.from(`\ufeff${games.join("")}`, "utf16le"));
  await choose(page, club, file("huge.pgn", Buffer.alloc(17 << 20, " ")));
  await expect(found(page).getByRole("heading")).toHaveText("39 games");
  await expect(page.getByText("huge.pgn: The file is larger than the limit of 16 MiB.")).toBeVisible();
  await page.getByText("1 more").click();
  await expect(page.getByText("club.txt: Game 5, line 29: move 2 (a1) is illegal")).toBeVisible();
  await page.getByText("1 more").click();
  await page.getByLabel("Find a game").fill("e6f4 7 player");
  await expect(found(page).getByRole("link")).toHaveCount(4);
  await expect(found(page).getByRole("heading")).toHaveText("4 of 39");
  await inspect(page, "import-many", { inView: [page.getByLabel("Find a game"), found(page).getByRole("link").first()] });
  await press(page, "Export 4 matches");
  await expect(page.getByRole("dialog")).toContainText("4 games.");
  await expect(page.getByLabel("Exported text")).toHaveValue(`${SHORTEST_GAME}\n`.repeat(4));
  await page.keyboard.press("Escape");

  await page.getByLabel("Find a game").fill("club");
  await expect(found(page).getByRole("link")).toHaveCount(20);
  await press(page, "Show more of 39");
  const game = found(page).getByRole("link", { name: "Player 37" });
  await game.click();
  await expect(about(page)).toContainText("Club night");
  await press(page, "Export");
  await page.getByLabel("PGN").check();
  await expect(page.getByLabel("Exported text")).toHaveValue(/\[Event "Club night"\]/);

  const isAsItWasLeft = async () => {
    await expect(page.getByText("club.txt", { exact: true })).toBeVisible();
    await expect(page.getByLabel("Find a game")).toHaveValue("club");
    await expect(game).toHaveAttribute("aria-current", "true");
    await expect(game).toBeInViewport();
    await expect(status(page)).toContainText("Kept on this device.");
  };
  await page.goBack();
  await isAsItWasLeft();
  await page.goForward();
  await expect(about(page)).toContainText("Club night");
  expect(documents.count).toBe(0);
  await page.reload();
  await followMenu(page, "Import");
  await isAsItWasLeft();
  await page.reload();
  await isAsItWasLeft();

  await expect(pasteBox(page)).not.toBeFocused();
  await pasteBox(page).fill("t");
  await expect(page.getByText("No moves were found")).toBeVisible();
  await choose(page, file("photo.png", Buffer.from("\x89PNG\r\n", "latin1")));
  await expect(page.getByText("photo.png: This is a picture")).toBeVisible();
  await inspect(page, "import-wrong-file", { inView: [page.getByText("photo.png: This is a picture")] });
  await expect(found(page).getByRole("heading")).toHaveText("39 games");
  await page.reload();
  await isAsItWasLeft();

  const databases = () => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await doubleTap(page.getByRole("button", { name: "Forget" }));
  await expect(status(page).locator(":focus")).toHaveText("Removed from this device.");
  await expect.poll(databases).toEqual([]);
  await press(page, "Undo");
  await isAsItWasLeft();
  expect(await databases()).toEqual(["outflank.files.v1"]);

  await page.goto("/learn/stored");
  await press(page, "Erase all of these");
  await page.getByRole("dialog").getByRole("button", { name: "Erase", exact: true }).click();
  await expect.poll(databases).toEqual([]);
  await followMenu(page, "Import");
  await expect(status(page)).toHaveText("Files stay on this device.");
});

test("over plain HTTP, WTHOR's names join the games before or after them, and all is kept", async ({ page, server }) => {
  await page.goto(`${server.url.replace("127.0.0.1", INSECURE_HOST)}/import`);
  await choose(page, file("wth.trn", wthorNames("tournaments", ["Paris Open"])));
  await expect(page.getByText("The names are ready.")).toBeVisible();
  await choose(page, file("WTH_2025.wtb", wthorGames(3, SHORTEST_GAME)));
  const first = found(page).getByRole("link").first();
  await expect(first).toContainText(/Player 0 Player 1.*Paris Open · 2025/);
  await page.getByLabel("Find a game").fill("paris");
  await choose(page, file("WTHOR.JOU", wthorNames("players", ["Ann", "Bo"])));
  await expect(first).toContainText(/Ann Bo.*Paris Open/);
  await expect(status(page)).toContainText("Kept on this device.");
  await page.reload();
  await expect(first).toContainText(/Ann Bo.*Paris Open/);
  await expect(page.getByLabel("Find a game")).toHaveValue("paris");
  await expect(page.getByRole("button", { name: "Export all 3" })).toBeVisible();
});

test("a reader that does not load, and a browser that cannot keep files, both say so", async ({ page, context }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await context.route("**/reader_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("/import");
  await choose(page, file("game.txt", Buffer.from(SHORTEST_GAME)));
  await expect(status(page)).toContainText("It could not be read. Check the connection.");
  await press(page, "Try again");
  await expect(found(page)).toContainText("Black won · 64–0");
  await inspect(page, "import-not-kept", { inView: [status(page).getByText("This browser cannot keep it")] });
});

test("the page answers while 100,000 games are read, searched and exported", async ({ page }) => {
  await page.goto("/import");
  await pasteBox(page).fill("f5d6");
  await expect(found(page)).toContainText("Unfinished · 2 moves");

  // From inside the page, Cancel cannot come too late. A page that was blocked would never get to press it.
  const cancelledAt = page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const watch = new MutationObserver(() => {
          const share = document.querySelector("progress")?.value;
          if (!share) return;
          watch.disconnect();
          document.querySelector<HTMLElement>(".import-status button")?.click();
          resolve(share);
        });
        watch.observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
  );
  await choose(page, file("all.wtb", wthorGames(100_000, "f5d6")));
  expect(await cancelledAt).toBeLessThan(1);
  await expect(status(page)).toContainText("Reading was cancelled.");
  await expect(pasteBox(page)).toHaveValue("f5d6");
  await expect.poll(() => page.workers().length).toBe(1);

  await press(page, "Read again");
  await expect(found(page).getByRole("heading")).toHaveText("100,000 games", { timeout: 150_000 });

  // Each of these is drawn between the request and its result, which a page that did the work itself could not do.
  const search = page.getByLabel("Find a game");
  const listedMeanwhile = await search.evaluate(async (field: HTMLInputElement) => {
    field.value = "nobody";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 1000; turn++) await Promise.resolve();
    return document.querySelectorAll(".found-games li").length;
  });
  expect(listedMeanwhile).toBe(20);
  await expect(found(page)).toContainText("No game matches.");
  await search.fill("");
  await press(page, "Export all 100,000");
  await expect(page.getByRole("dialog")).toContainText("100,000 games.", { timeout: 150_000 });
  const saidMeanwhile = await page.getByLabel("GGF").evaluate(async (format: HTMLElement) => {
    format.click();
    for (let turn = 0; turn < 1000; turn++) await Promise.resolve();
    return document.querySelector(".losses")?.textContent;
  });
  expect(saidMeanwhile).toBe("Writing…");
  await expect(page.getByRole("dialog")).toContainText("100,000 games: too many to copy", { timeout: 150_000 });
  const downloaded = page.waitForEvent("download");
  await press(page, "Download");
  expect((await readFile(await (await downloaded).path(), "utf8")).match(/GM\[Othello]/g)).toHaveLength(100_000);
});

test("the site's own links are imported with their variant and names", async ({ page, server, visitor }) => {
  await page.request.post("/api/guests");
  const played = { key: "one", variant: { size: 6, goal: "fewest" }, moves: ["c2", "b4"], computer: { color: "white", level: "hard" } };
  const saved = await page.request.post("/api/me/games", { data: { ...played, cut_short: { winner: "white", reason: "resigned" } } });
  const { id } = (await saved.json()) as { id: string };
  const room = await hostRoom(await visitor(), { opponent: "computer", level: "easy", color: "black", variant: { size: 10 } });
  const game = "moves=c2b4&size=6&goal=fewest";

  await page.goto("/import");
  for (const [address, expected] of [
    [`/replay#${game}&black=Ann&event=Club+night&review=on`, /Ann White.*Anti-Reversi 6×6 · Club night/],
    [`/analysis#${game}&white=Bo&lines=c2b4d5`, /Black Bo.*3 moves.*Anti-Reversi 6×6/],
    [`/play#${game}`, /Black White.*2 moves.*Anti-Reversi 6×6/],
    [`/g/${id}#move=1`, /Computer \(Hard\).*Black resigned.*Anti-Reversi 6×6 · 20\d\d-/],
    [room, /Computer \(Easy\).*Reversi 10×10/],
  ] as const) {
    await pasteBox(page).fill(new URL(address, server.url).href);
    await expect(found(page), address).toContainText(expected);
  }
  await pasteBox(page).fill(`My game: ${server.url}/g/unknown`);
  await expect(page.getByText("This site has no game at that address.")).toBeVisible();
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
  await inspect(page, "export", { inView: [page.getByRole("button", { name: "Download" })] });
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
