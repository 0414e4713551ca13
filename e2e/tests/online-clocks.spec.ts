import type { Page } from "@playwright/test";

import {
  PHONE, becomeGuest, doubleTap, expect, hostRoom, inspect, play, playMoves, playerBar, press, setHidden, startGame, test,
} from "../harness";

const clock = (page: Page, color: "black" | "white") => playerBar(page, color).getByRole("timer");

test.describe("with time for the first moves", () => {
  test.use({ serverFlags: { pace: "10" } });

  test("clocks start once each side has moved, and are right after a sleep", async ({ page: black, visitor }) => {
    const white = await visitor();
    await startGame({ black, white }, { clock: { initial_ms: 1_800_000, increment_ms: 0 } });
    await expect(black.locator(".status")).toContainText(/\d:\d\d for the first move/);
    await playMoves({ black, white }, "f5");
    await expect(black.getByRole("timer")).toHaveText(["30:00", "30:00"]);
    await playMoves({ black, white }, "d6");
    await expect(clock(white, "black")).toHaveText(/^29:/);
    await expect(clock(black, "black")).toHaveClass(/running/);
    await expect(clock(black, "white")).toHaveText("30:00");
    await inspect(black, "clocks");

    // A sleeping device runs no timers; only its calendar clock goes on.
    const sleep = (minutes: number) =>
      black.evaluate((ms) => {
        const now = Date.now;
        Date.now = () => now() + ms;
      }, minutes * 60_000);
    await sleep(20);
    await expect(clock(black, "black")).toHaveText(/^[6-9]:\d\d$/);
    await sleep(20);
    await expect(clock(black, "black")).toHaveText("0:00.0");
    await expect(black.locator(".result")).toBeHidden();
  });

  test("clocks stand while the server is away, and run on for a player who is offline", async ({ page: black, visitor, server }) => {
    const white = await visitor();
    await startGame({ black, white }, { clock: { initial_ms: 1_800_000, increment_ms: 0 } });
    await playMoves({ black, white }, "f5d6");
    await server.kill();
    await expect(white.locator(".trouble")).toHaveText("Reconnecting… Clocks may be running.");
    await expect(clock(white, "black")).not.toHaveClass(/running/);
    const stoppedAt = await clock(white, "black").innerText();

    await black.context().setOffline(true);
    await expect(black.locator(".trouble")).toHaveText("You are offline, and your clock is running.");
    for (let tick = 0; tick < 2; tick++) {
      await expect(clock(black, "black")).not.toHaveText(await clock(black, "black").innerText());
    }
    await expect(clock(white, "black")).toHaveText(stoppedAt);
    await server.start();
    await expect(clock(white, "black")).toHaveClass(/running/);
    expect((await clock(white, "black").innerText()) <= stoppedAt).toBe(true);
  });

  test("a clock does not jump back after the server has hung", async ({ page: black, visitor, server }) => {
    const white = await visitor();
    await startGame({ black, white }, { clock: { initial_ms: 1_800_000, increment_ms: 0 } });
    await playMoves({ black, white }, "f5d6");
    server.pause();
    await expect(black.locator(".trouble")).toHaveText("Reconnecting… Clocks may be running.");
    const stoppedAt = await clock(black, "black").innerText();
    await inspect(black, "server-hung");
    server.resume();
    await expect(black.locator(".trouble")).toBeEmpty();
    expect((await clock(black, "black").innerText()) <= stoppedAt).toBe(true);
  });

  test("each first move waits for a player who is in another tab", async ({ page: black, visitor }) => {
    const white = await visitor();
    await startGame({ black, white }, { clock: { initial_ms: 60_000, increment_ms: 0 } });
    await setHidden(black, true);
    await expect(white.locator(".status")).toContainText("Waiting for Ada");
    let handshakes = 0;
    black.on("websocket", (socket) => (handshakes += Number(socket.url().includes("/ws/rooms/"))));
    await black.evaluate(() => dispatchEvent(new Event("online")));
    await setHidden(white, true);
    await setHidden(black, false);
    await expect(white.locator(".status")).toContainText("for the first move");
    await play(black, "f5");
    await expect(black.locator(".status")).toContainText("Waiting for Ben");
    expect(handshakes, "none while the page was hidden").toBe(1);
    await expect(white).toHaveTitle(/Your turn/);
    await setHidden(white, false);
    await playMoves({ black, white }, "d6");
    await expect(clock(white, "black")).toHaveClass(/running/);
  });

  test("the first move waits for a host who is sending the link, and the friend may stop waiting", async ({ page: friend, visitor }) => {
    const host = await visitor(PHONE);
    const path = await hostRoom(host, { clock: { initial_ms: 60_000, increment_ms: 0 } });
    await becomeGuest(friend, "Ben");
    await friend.goto(path);
    await expect(host.getByRole("heading", { name: "Invite a friend" })).toBeVisible();
    await setHidden(host, true);
    await doubleTap(friend.getByRole("button", { name: "Join the game" }));
    await expect(friend.locator(".status")).toHaveText("Waiting for AdaYour opponent is away. The game waits for them.");
    const callOff = friend.getByRole("button", { name: "Call the game off" });
    await inspect(friend, "host-away", { inView: [callOff] });

    await setHidden(host, false);
    for (const page of [host, friend]) await expect(page.locator(".status")).toContainText("for the first move");
    await host.goto("about:blank");
    await doubleTap(callOff);
    await expect(friend.locator(".result")).toHaveText("Game abortedBlack was away");
    await expect(friend.getByRole("button", { name: "Challenge", exact: true })).toBeVisible();
  });

  test("a low clock shows tenths and warns, and the server calls the flag", async ({ page: black, visitor }) => {
    const white = await visitor();
    await startGame({ black, white }, { clock: { initial_ms: 4000, increment_ms: 0 } });
    await expect(black.locator("#announcements")).toContainText("You have 4 seconds left.");
    await expect(clock(black, "black")).toHaveText("0:04.0");
    await expect(clock(black, "black")).toHaveClass(/low/);
    await playMoves({ black, white }, "f5d6");
    await black.close();
    await expect(white.locator(".result")).toHaveText("You wonBlack ran out of time");
    await expect(clock(white, "black")).toHaveText("0:00.0");
    await inspect(white, "flag");
  });
});

test("a timed game whose first move does not come is aborted", async ({ page }) => {
  await hostRoom(page, { opponent: "computer", clock: { initial_ms: 60_000, increment_ms: 0 } });
  await expect(page.locator(".result")).toHaveText("Game abortedBlack made no first move");
  await inspect(page, "aborted");
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
  await press(page, "Rematch");
  await expect(playerBar(page, "black")).toContainText("Computer");
});
