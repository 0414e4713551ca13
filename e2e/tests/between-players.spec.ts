import type { Page } from "@playwright/test";

import {
  PHONE, Wire, button, create, doubleTap, expect, inspect, moveList, play, playMoves, playerBar, press, resign, setHidden, startGame, test, toast,
} from "../harness";

/** No page asks for one, but other programs do, and may hand its link to a person. */
async function quickMatch(page: Page, options: object = {}): Promise<void> {
  await create(page, "/api/guests");
  await page.goto(`/r/${await create(page, "/api/quick-match", options)}`);
}

test.describe("offers and chat", () => {
  test.use({ serverFlags: { pace: "10" } });

  test("undo and draw are offers, and a rematch swaps colours and keeps the score", async ({ page: ada, visitor }) => {
    const [wire, ben, watcher] = [await Wire.attach(ada), await visitor(), await visitor()];
    const players = { black: ada, white: ben };
    const path = await startGame(players);
    await watcher.goto(path);
    await expect(ada.getByRole("button", { name: "Undo" })).toBeDisabled();

    await playMoves(players, "f5d6c3");
    await doubleTap(button(ben, "Undo"));
    await expect(ada.locator(".status")).toHaveText("Ben asks to undo their move and your reply");
    await inspect(ada, "offer", { inView: [button(ada, "Accept"), button(ada, "Decline")] });
    await doubleTap(button(ada, "Accept"));
    await expect(toast(ben)).toHaveText("Ada agreed. Your move is taken back.");
    for (const page of [ada, ben, watcher]) await expect(moveList(page)).toHaveText(["f5"]);

    await doubleTap(button(ada, "Draw"));
    await expect(ben.locator(".status")).toContainText("Ada offers a draw");
    await play(ben, "f6");
    await expect(toast(ada)).toHaveText("A move was played, so the offer has lapsed.");
    await expect(ada.locator(".status")).toContainText("Your turn");

    await press(ben, "Draw");
    await button(ada, "Decline").press("Enter");
    await ada.keyboard.press("Enter");
    await expect(toast(ben)).toHaveText("Your offer was declined.");
    await expect(ada.locator(".status-panel")).toBeFocused();
    await ada.keyboard.press("Tab");
    await expect(button(ada, "Undo")).toBeFocused();

    await resign(ben);
    await expect(ben.locator(".status-panel")).toBeFocused();
    await doubleTap(button(ben, "Rematch"));
    await expect(ada).toHaveTitle(/Rematch\?/);
    await inspect(ada, "rematch", { inView: [ada.getByText("Ben wants a rematch").first(), button(ada, "Accept rematch")] });
    await doubleTap(button(ada, "Accept rematch"));
    await expect(playerBar(watcher, "black")).toContainText("Ben");
    await expect(watcher.getByRole("group", { name: "Running score" })).toHaveText("Ben0Ada1");
    await expect(ada).toHaveURL(path);

    await playMoves({ black: ben, white: ada }, "f5d6");
    await press(ada, "Draw");
    await press(ben, "Accept");
    await expect(watcher.locator(".result")).toHaveText("DrawBy agreement");
    await expect(watcher.getByRole("group", { name: "Running score" })).toHaveText("Ben½Ada1½");
    await expect(ada.locator(".result")).toHaveText("DrawBy agreement");
    await expect(ada.locator("#toasts")).not.toContainText("declined");
    const pressed = wire.sent.map(({ type }) => type).filter((type) => type !== "ping" && type !== "move");
    expect(pressed, "each press was sent once").toEqual(["accept", "offer", "decline", "accept", "offer"]);
  });

  test("a question reaches a phone that is in the chat, and a long name pushes nothing out of view", async ({ page: ben, visitor }) => {
    const ada = await visitor({ ...PHONE, viewport: { width: 375, height: 553 } });
    await startGame({ black: ada, white: ben });
    await expect(await ben.request.patch("/api/me", { data: { name: "Wilhelmina Montgomery-Woodward" } })).toBeOK();
    await playMoves({ black: ada, white: ben }, "f5d6c3");
    await ada.getByRole("textbox", { name: "Message" }).focus();
    await ada.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await press(ben, "Undo");
    await expect(toast(ada)).toHaveText("Wilhelmina Mont… asks to undo their move and your reply");
    await expect(ada.getByRole("textbox", { name: "Message" })).toBeInViewport();
    await inspect(ada, "long-name-undo", { inView: [button(ada, "Accept")] });

    await resign(ben);
    await press(ada, "Good game");
    await ada.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await press(ben, "Rematch");
    await expect(ada.locator(".status-panel")).toBeInViewport({ ratio: 0.99 });
    await expect(ada.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await inspect(ada, "long-name-rematch", { inView: [button(ada, "Accept rematch")] });
    const [score, board] = [await ben.locator(".series").boundingBox(), await ben.getByRole("grid").boundingBox()];
    expect(score && board && score.x + score.width < board.x, "the score ends before the board").toBe(true);
  });

  test("chat has presets, and keeps spectators' talk from the players", async ({ page: black, visitor }) => {
    const [white, watcher] = [await visitor(), await visitor()];
    await watcher.goto(await startGame({ black, white }));
    const lines = (page: typeof black) => page.getByRole("log", { name: "Messages" }).locator("p");
    const say = async (page: typeof black, text: string) => {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
    };

    await say(watcher, "play f5");
    await expect(lines(watcher)).toHaveText([/\(watching\) play f5$/]);
    await doubleTap(button(black, "Good luck"));
    await expect(lines(white)).toHaveText(["Ada guest Good luck"]);
    await say(white, "<img src=x> you too");
    await expect(lines(black)).toHaveText(["Ada guest Good luck", "Ben guest <img src=x> you too"]);
    await expect(lines(watcher)).toHaveCount(3);

    await black.evaluate(() => dispatchEvent(new Event("online")));
    await playMoves({ black, white }, "f5");
    await expect(lines(black)).toHaveCount(2);

    // After the game a player's history has the spectator's line too.
    await resign(white);
    await expect(black.locator(".result")).toBeVisible();
    await black.evaluate(() => dispatchEvent(new Event("online")));
    await expect(lines(black)).toHaveText([/play f5$/, "Ada guest Good luck", "Ben guest <img src=x> you too"]);
  });

  test("the wait for an opponent who left is counted down, and ends when they return", async ({ page: black, visitor }) => {
    const white = await visitor();
    const path = await startGame({ black, white });
    await playMoves({ black, white }, "f5d6");
    await white.goto("about:blank");
    await expect(playerBar(black, "white")).toContainText("offline");
    await expect(black.locator(".status")).not.toContainText("claim");
    await play(black, "c3");
    await expect(black.locator(".status")).toContainText("You can claim in 240 h");
    await white.goto(path);
    await expect(playerBar(black, "white").getByRole("img", { name: "Online" })).toBeVisible();
    await expect(black.locator(".status")).not.toContainText("claim");
  });

  test("quick match pairs two strangers, though the first is in another app when the second asks", async ({ visitor }) => {
    const [page, other] = [await visitor(PHONE), await visitor()];
    const finders = [page, other];
    await quickMatch(page);
    await expect(page.getByRole("heading", { name: "Looking for an opponent" })).toBeVisible();
    await inspect(page, "quick-match", { inView: [button(page, "Keep waiting"), button(page, "Cancel this game")] });
    const onlooker = await visitor();
    await onlooker.goto(page.url());
    await setHidden(page, true);
    await expect(onlooker.getByText("Your host is not here")).toBeVisible();
    await quickMatch(other);
    await expect(other.getByRole("heading", { name: "Looking for an opponent" })).toBeVisible();
    await setHidden(page, false);
    for (const finder of finders) {
      await expect(finder.getByRole("img", { name: "Online" })).toHaveCount(2);
      await expect(finder).toHaveURL(/\/r\/\w+$/);
    }
    expect(page.url()).toBe(other.url());
  });
});

test.describe("after a wait", () => {
  // A day takes under a second.
  test.use({ serverFlags: { pace: "0.00001" } });

  test("the win can be claimed from an opponent who stays away", async ({ page: black, visitor }) => {
    const white = await visitor();
    await startGame({ black, white });
    await playMoves({ black, white }, "f5d6c3");
    await white.close();
    await expect(black.locator(".status")).toContainText("Ben has left");
    await inspect(black, "claim", { inView: [button(black, "Claim the win"), button(black, "Resign")] });
    await doubleTap(button(black, "Claim the win"));
    await expect(black.locator(".result")).toHaveText("You wonWhite left the game");
  });

  test("or the computer can finish for them", async ({ page: black, visitor }) => {
    const white = await visitor();
    await startGame({ black, white });
    await playMoves({ black, white }, "f5d6c3");
    await white.close();
    await doubleTap(button(black, "Computer plays on"));
    await expect(playerBar(black, "white")).toContainText("Computer");
    await expect(moveList(black)).toHaveCount(4);
  });

  test("quick match seats the computer when nobody comes", async ({ page }) => {
    await quickMatch(page, { level: "hard" });
    await expect(page.locator(".player-bar", { hasText: "Computer" })).toContainText("Hard");
  });
});
