import path from "node:path";

import type { Page } from "@playwright/test";

import {
  PHONE, PSEUDO, SHORTEST_GAME, becomeGuest, everyPage, expect, followLink, latinText, openTournament, play, playMoves, spilledText,
  test, tournamentRoute, wordsIn,
} from "../harness";

/** Names, addresses, moves and ids, which are the same in every language. */
const NOT_WORDS = /Outflank|\S*@\S*|\S*127\.0\.0\.1\S*|\b(GGF|PGN)\b|\b[a-z2-9]{14}\b|outflank\.\S+/g;

/** Collects what is wrong with each screen, so that one run lists it all. */
function examiner(language: string) {
  const faults: string[] = [];
  const words = wordsIn(language);
  const examine = async (page: Page, name: string) => {
    await expect(page.locator("main .loading")).toHaveCount(0);
    const found = await spilledText(page);
    if (language === PSEUDO) {
      const bypassing = (await latinText(page)).filter((text) => /[a-z]{2}/i.test(text.replace(NOT_WORDS, "")));
      found.push(...bypassing.map((text) => `"${text}" is not from the catalogue`));
    }
    faults.push(...found.filter((fault) => !faults.some((known) => known.endsWith(fault))).map((fault) => `${name}: ${fault}`));
    const folder = process.env.OUTFLANK_SCREENSHOTS;
    if (folder) await page.screenshot({ path: path.join(folder, `${language}-${name.slice(0, 24).replace(/\W/g, "_")}.png`) });
  };
  const press = (page: Page, id: string) => page.getByRole("button", { name: words(id) }).filter({ visible: true }).first().click();
  const examineDialog = async (page: Page, id: string) => {
    await press(page, id);
    await expect(page.getByRole("dialog").getByRole("heading").first()).toBeVisible();
    await examine(page, id);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  return { faults, words, examine, press, examineDialog };
}

for (const language of [PSEUDO, "ja"]) {
  const options = { ...PHONE, screen: PHONE.viewport, locale: language, reducedMotion: "reduce" } as const;

  test.describe(`in ${language}, at 360 px`, () => {
    test.use({ serverFlags: { pace: "100" } });
    test.skip(language === PSEUDO && Boolean(process.env.OUTFLANK_BIN), "a release build has no pseudo-language");

    test("every page has its text from the catalogue, and room for it", async ({ visitor, server }) => {
      const { faults, examine, examineDialog } = examiner(language);
      const page = await visitor(options);
      const pages = await everyPage(page, await visitor(), server);
      const dialogs: Record<string, string[]> = {
        "/": ["app-settings", "home-friend", "home-computer", "lobby-custom", "lobby-challenge-title"],
        "/play": ["device-new-game"],
        "/account": ["account-change-password", "account-change-email", "account-become-bot", "account-delete"],
        "/analysis#moves=f5d6": ["export-open"],
      };
      await page.goto("/privacy");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("main h1")).toBeVisible();
      for (const [address, selector] of [...pages, ["/learn/stored", "h1"], ["/learn/corners", ".board"]]) {
        await followLink(page, address);
        await page.locator(`main ${selector}`).first().waitFor({ state: "attached" });
        await examine(page, address);
        for (const id of dialogs[address] ?? []) await examineDialog(page, id);
      }
      expect(faults).toEqual([]);
    });

    test("so have a game, its review, an import and a tournament's evening", async ({ visitor }) => {
      const { faults, words, examine, press, examineDialog } = examiner(language);
      const [black, white] = [await visitor(options), await visitor(options)];
      await becomeGuest(black, "Άδα");
      await becomeGuest(white, "Βεν");
      await white.goto("/sign-in");
      await expect(white.locator("main form")).toBeVisible();
      await examine(white, "sign-in");
      const room = await black.request.post("/api/rooms", { data: { color: "black", opponent: "person", clock: { initial_ms: 900_000 } } });
      const { id } = (await room.json()) as { id: string };
      for (const page of [black, white]) await page.goto(`/r/${id}`);
      await expect(white.getByRole("button", { name: words("room-join") })).toBeVisible();
      await examine(white, "invitation");
      await press(white, "room-join");
      await playMoves({ black, white }, SHORTEST_GAME.slice(0, 8));
      await press(white, "room-say-good-luck");
      await examine(black, "in play");
      for (const dialog of ["room-resign", "room-share", "room-switch-device"]) await examineDialog(black, dialog);
      await press(white, "room-undo");
      await expect(black.getByRole("button", { name: words("room-decline") })).toBeVisible();
      await examine(black, "asked to undo");
      await examine(white, "asking to undo");
      await playMoves({ black, white }, SHORTEST_GAME.slice(8));
      await press(black, "room-rematch");
      await expect(white.getByRole("button", { name: words("room-accept-rematch") })).toBeVisible();
      await examine(white, "game over");
      await white.getByRole("link", { name: words("room-review") }).click();
      await press(white, "review-first-moment");
      await examine(white, "key moment");
      await press(white, "review-try-again");
      await examine(white, "another try");

      await followLink(white, "/learn/flipping");
      await play(white.locator("[data-exercise=last-discs]"), "f5");
      await examine(white, "exercise");
      await followLink(white, "/import");
      await white.locator("main textarea").fill("f5d6 {λ}\n\n1. f5 2. a1");
      await expect(white.locator("main")).toContainText(words("rules-occupied"));
      await examine(white, "import's messages");

      const event = await openTournament(black, { name: "Λέσχη", play: "board" });
      await expect(await white.request.post(tournamentRoute(event, "/players"))).toBeOK();
      for (const name of ["Γα", "Δε"]) await black.request.post(tournamentRoute(event, "/players"), { data: { name } });
      await followLink(black, event);
      for (const dialog of ["tournament-add-players", "tournament-pair-by-hand", "tournament-options"]) await examineDialog(black, dialog);
      await expect(await black.request.post(tournamentRoute(event, "/rounds"))).toBeOK();
      await followLink(white, event);
      for (const table of ["pairings", "standings", "cross-table", "changes"]) {
        for (const page of [black, white]) await page.getByRole("radio", { name: words(`tournament-${table}`) }).check();
        await examine(black, `organiser's ${table}`);
        await examine(white, `player's ${table}`);
      }
      expect(faults).toEqual([]);
    });
  });
}
