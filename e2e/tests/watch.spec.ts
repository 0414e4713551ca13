import type { Page } from "@playwright/test";

import { countDocuments, expect, hostRoom, inspect, moveList, playMoves, playerBar, press, resign, startGame, test } from "../harness";

/** Stops `Date.now` alone. Playwright's own clock replaces timers too, with ids that wasm cannot hold. */
async function stopTime(page: Page): Promise<void> {
  await page.addInitScript(() => (Date.now = () => 1.8e12 + Number(sessionStorage.getItem("time"))));
}

function setTime(page: Page, ms: number): Promise<void> {
  return page.evaluate((ms) => sessionStorage.setItem("time", String(ms)), ms);
}

test("it waits for a game, prefers people, and goes on to the next", async ({ page, visitor }) => {
  const [black, white, solo] = [await visitor(), await visitor(), await visitor()];
  await hostRoom(solo, { opponent: "computer", public: false });
  await stopTime(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No game to watch" })).toBeVisible();
  await inspect(page, "watch-empty");

  await startGame({ black, white });
  await expect(playerBar(page, "white")).toContainText("Ben");
  await hostRoom(solo, { opponent: "computer", level: "easy" });
  await page.reload();
  await playMoves({ black, white }, "f5d6");
  await expect(moveList(page)).toHaveText(["f5", "d6"]);
  await inspect(page, "watch");

  await resign(black);
  await expect(page.locator(".result")).toContainText("White won");
  await press(black, "Rematch");
  await expect(page.getByText("A rematch has been offered")).toBeVisible();
  await setTime(page, 30_000);
  await press(white, "Accept rematch");
  await expect(playerBar(page, "black")).toContainText("Ben");

  await white.close();
  await expect(page.getByText("A player is away")).toBeVisible();
  await black.goto("/");
  await expect(black.getByRole("region", { name: "Live games" }).getByRole("link")).toHaveText([/Easy/]);
  const documents = countDocuments(page);
  await setTime(page, 36_000);
  await expect(playerBar(page, "white")).toContainText("Easy");
  await expect(page).toHaveURL("/watch");
  await page.getByRole("link", { name: "Stay here" }).click();
  await expect(page).toHaveURL(solo.url());
  expect(documents.count).toBe(0);

  await solo.goto("/watch");
  await expect(solo.getByRole("heading", { name: "No game to watch" })).toBeVisible();
});

test("a viewer who is given a seat stays with that game", async ({ page, visitor }) => {
  const host = await visitor();
  const path = await hostRoom(host, { opponent: "computer" });
  await page.goto("/watch");
  await press(page, "Ask for the computer's seat");
  await press(host, "Let them play");
  await expect(page).toHaveURL(path);
  await playMoves({ black: host, white: page }, "f5d6");
});
