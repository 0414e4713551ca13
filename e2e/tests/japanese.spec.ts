import type { Page, Route } from "@playwright/test";

import {
  PHONE, SHORTEST_GAME, becomeGuest, becomeMember, chooseLanguage, countDocuments, expect, followLink, hostRoom, inspect, moveList, play,
  playMoves, playerBar, press, readyForOffline, signIn, square, stored, test, toast, wordsIn,
} from "../harness";

const ja = wordsIn("ja");
const JAPANESE_PHONE = { ...PHONE, locale: "ja-JP" };

function packsFetched(page: Page): string[] {
  const fetched: string[] = [];
  page.on("request", (request) => /languages\/|\.ja\./.test(request.url()) && fetched.push(request.url()));
  return fetched;
}

test("a Japanese phone invites an English friend, and each plays and chats in their own language", async ({ visitor, page: friend }) => {
  const host = await visitor(JAPANESE_PHONE);
  const friendsPacks = packsFetched(friend);
  await host.goto("/");
  await expect(host.getByRole("heading", { name: ja("home-title") })).toBeVisible();
  await expect(host.locator("html")).toHaveAttribute("lang", "ja");
  await inspect(host, "ja-home");
  await host.getByRole("button", { name: ja("home-friend") }).click();
  await host.getByRole("radio", { name: ja("game-black"), exact: true }).check();
  await inspect(host, "ja-new-game");
  await press(host, ja("home-create-link"));
  await expect(host.getByRole("heading", { name: ja("room-invite") })).toBeVisible();
  await inspect(host, "ja-waiting");

  await friend.goto(host.url());
  await expect(friend.getByRole("heading", { name: /[ァ-ヶぁ-ん].*invites you to play/ })).toBeVisible();
  await press(friend, "Join the game");
  const spectator = await visitor({ locale: "ja" });
  await spectator.goto(host.url());
  await playMoves({ black: host, white: friend }, SHORTEST_GAME.slice(0, 8));
  await expect(host.locator("#announcements")).toContainText("f6");
  await expect(host.locator("#announcements")).not.toContainText(/Black|White|flipping/);

  await press(host, ja("room-say-good-luck"));
  await press(friend, "Nice move");
  await expect(friend.locator(".chat-lines p")).toHaveText([/Good luck$/, /Nice move$/]);
  for (const page of [host, spectator]) {
    await expect(page.locator(".chat-lines p")).toContainText([ja("room-say-good-luck"), ja("room-say-nice-move")]);
  }

  // Enter picks the input method's candidate. Only the next one sends the line.
  const field = host.getByRole("textbox", { name: ja("room-message") });
  const keyboard = await host.context().newCDPSession(host);
  await field.focus();
  await keyboard.send("Input.imeSetComposition", { text: "すみ", selectionStart: 2, selectionEnd: 2 });
  await host.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: "隅" });
  await expect(field).toHaveValue("隅");
  await host.keyboard.press("Enter");
  await expect(friend.locator(".chat-lines p")).toHaveText([/Good luck$/, /Nice move$/, /隅$/]);
  await inspect(host, "ja-playing");

  await playMoves({ black: host, white: friend }, SHORTEST_GAME.slice(8));
  await expect(host.getByText(ja("game-you-won"), { exact: true })).toBeVisible();
  await expect(friend.getByText("You lost", { exact: true })).toBeVisible();
  await expect(moveList(spectator)).toHaveCount(9);
  await inspect(host, "ja-won");
  await host.getByRole("link", { name: ja("room-review") }).click();
  await expect(host.getByRole("button", { name: ja("review-first-moment") })).toBeVisible();
  await inspect(host, "ja-review");
  expect(friendsPacks).toEqual([]);
});

test("the language changes in mid-game and in mid-form, in every tab, and nothing typed is lost", async ({ page, context }) => {
  await hostRoom(page, { opponent: "computer", level: "easy" });
  await play(page, "f5");
  await expect(moveList(page)).toHaveCount(2);
  await page.getByRole("textbox", { name: "Message" }).fill("half a thought");
  const form = await context.newPage();
  await form.goto("/tournaments/new");
  await form.getByLabel("Name", { exact: true }).fill("Thursday");
  await form.getByRole("radio", { name: "Round robin" }).check();
  const documents = [countDocuments(page), countDocuments(form)];

  await page.bringToFront();
  await chooseLanguage(page, "ja");
  await expect(playerBar(page, "white")).toContainText(ja("game-computer"));
  await expect(moveList(page)).toHaveCount(2);
  await expect(page.getByRole("textbox", { name: ja("room-message") })).toHaveValue("half a thought");
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "/manifest.ja.webmanifest");
  await expect(form).toHaveTitle(`${ja("tournament-new-title")} · Outflank`);
  await expect(form.getByLabel(ja("tournament-name"), { exact: true })).toHaveValue("Thursday");
  await expect(form.getByRole("radio", { name: ja("tournament-round-robin"), exact: true })).toBeChecked();
  expect(documents).toEqual([{ count: 0 }, { count: 0 }]);

  await page.getByRole("button", { name: ja("app-settings") }).click();
  await page.getByLabel(ja("app-your-name")).fill("運営");
  await press(page, ja("app-save"));
  await expect(page.getByText(ja("refusal-name-is-staffs"))).toBeVisible();
  await inspect(page, "ja-settings");
  await page.reload();
  await expect(page.getByRole("textbox", { name: ja("room-message") })).toBeVisible();

  await followLink(page, "/import");
  // ｆ５ａ１ in Shift JIS, with no word by which to know the encoding.
  const buffer = Buffer.from("8286825482818250", "hex");
  await page.locator("main input[type=file]").setInputFiles({ name: "kifu.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("main")).toContainText(ja("rules-flips-nothing"));
  await chooseLanguage(page, "en");
  await expect(page.locator("main")).toContainText("its encoding is unclear");
});

test("a choice follows the account to another device, and a language that fails to load comes later", async ({ page, visitor }) => {
  const account = async () => (await (await page.request.get("/api/me/account")).json()) as { language: string | null };
  await becomeMember(page, "Ada");
  await page.goto("/learn");
  await page.route("**/languages/*", (route) => route.abort());
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("ja");
  await expect(page.getByRole("dialog")).toContainText("That language has not loaded");
  await page.unrouteAll();
  await expect(page.getByRole("dialog", { name: ja("app-settings") }).getByLabel(ja("app-language"))).toBeFocused();
  await expect(toast(page).filter({ visible: true })).toHaveCount(0);
  await expect.poll(account).toMatchObject({ language: "ja" });

  const laptop = await visitor();
  await laptop.goto("/sign-in");
  await signIn(laptop, "ada@example.org");
  await expect(laptop.locator("html")).toHaveAttribute("lang", "ja");
  await chooseLanguage(laptop, "en");
  await expect.poll(account).toMatchObject({ language: "en" });
  await page.reload();
  await expect(page.getByRole("heading", { name: "Learn Reversi" })).toBeVisible();
});

test("the offline copy has Japanese once it has been used, and not before", async ({ visitor, server }) => {
  const copied = (page: Page) => page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => /languages\/|\.ja\./.test(url));
  });
  const [english, japanese] = [await visitor({ serviceWorkers: "allow" }), await visitor({ serviceWorkers: "allow", locale: "ja" })];
  for (const page of [english, japanese]) await page.goto("/play");
  for (const page of [english, japanese]) await readyForOffline(page);
  expect(await copied(english)).toEqual([]);

  await (await japanese.context().newCDPSession(japanese)).send("Network.clearBrowserCache");
  await server.kill();
  await japanese.goto("/learn/corners");
  await expect(japanese.getByRole("heading", { name: ja("findings-theme-corners"), exact: true })).toBeVisible();
  await expect(japanese.locator("main")).toContainText("X打ち");
  await inspect(japanese, "ja-lesson");
});

test("a seek and a drill are as they were after a change of language", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Look for a 5+0 game" }).click();
  await expect(page.locator("#tray")).toContainText("Looking for a game");
  await followLink(page, "/openings/drill#moves=f5d6c3d3c4&side=black");
  await play(page, "f5");
  await expect(square(page, "d6")).toHaveClass(/white/);

  await chooseLanguage(page, "ja");
  await expect(page.locator("#tray")).toContainText(ja("lobby-looking"));
  await expect(page).toHaveTitle(new RegExp(ja("opening-tiger")));
  await expect(square(page, "d6")).toHaveClass(/white/);
});

test("a shown password outlasts quick changes, and a slow request does not undo the last choice", async ({ page }) => {
  await becomeGuest(page, "Ada");
  await page.goto("/sign-up");
  await page.getByLabel("Password", { exact: true }).fill("a long password");
  await press(page, "Show what is typed");
  const held: Route[] = [];
  await page.route("**/api/me/preferences", (route) => (held.length > 0 ? route.continue() : held.push(route)));
  await chooseLanguage(page, "ja");
  await expect.poll(() => held).toHaveLength(1);
  await chooseLanguage(page, "en");
  await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();
  await expect(page.getByLabel("Password", { exact: true })).toHaveValue("a long password");
  await held[0].continue();
  await expect.poll(() => stored(page, "outflank.language.v1")).toEqual({ tag: "en", is_unsent: false });
  expect(await (await page.request.get("/api/me/account")).json()).toMatchObject({ language: "en" });
});
