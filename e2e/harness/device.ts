import { type Locator, type Page, expect } from "@playwright/test";

import { legalSquares, moveList, play, squaresOf } from "./board";
import { press } from "./rooms";

const STORED_GAME = "outflank.device-game.v1";

/** Stores a value once, before the first page loads, so that a reload finds what the page stored. */
export async function storeFirst(page: Page, key: string, value: unknown): Promise<void> {
  await page.addInitScript(
    ([key, text]) => {
      if (!sessionStorage.getItem(key)) localStorage.setItem(key, text);
      sessionStorage.setItem(key, "stored");
    },
    [key, typeof value === "string" ? value : JSON.stringify(value)],
  );
}

export function stored(page: Page, key: string): Promise<unknown> {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "null") as unknown, key);
}

/** Opens `/play` on a stored game. Unless `fields` says otherwise, the computer has White. */
export async function resumeGame(page: Page, transcript: string, fields: object = {}): Promise<void> {
  const computer = { color: "white", level: "easy" };
  await storeFirst(page, STORED_GAME, { started_at: 1.7e12, seed: 1, variant: {}, moves: squaresOf(transcript), computer, ...fields });
  await page.goto("/play");
  await expect(page.getByRole("grid")).toBeVisible();
}

/** Starts a game on `/play`, with these options chosen in its menu. */
export async function newGame(page: Page, ...choices: string[]): Promise<void> {
  await press(page, "New game");
  const menu = page.getByRole("dialog");
  await menu.getByText("Variant").click();
  for (const name of choices) await menu.getByRole("radio", { name, exact: true }).check();
  await press(page, "Start the game");
  await expect(menu).toBeHidden();
}

/** Taps each of these moves, on a board where one page makes both sides' moves. */
export async function playBothSides(scope: Page | Locator, transcript: string): Promise<void> {
  for (const name of squaresOf(transcript)) await play(scope, name);
}

/** Makes the first legal move, and waits for the next turn or the end. */
export async function playAnyMove(page: Page): Promise<void> {
  const turnOrEnd = legalSquares(page).or(page.locator(".result")).first();
  await expect(legalSquares(page).first()).toBeVisible();
  const before = await moveList(page).count();
  await legalSquares(page).first().click();
  await expect(moveList(page).nth(before)).toBeAttached();
  await expect(turnOrEnd).toBeVisible();
}

/** Leaves for another page and comes Back, without loading a document. */
export async function visitPuzzlesAndReturn(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Puzzles" })).toBeVisible();
  await page.goBack();
}

/** Waits until the service worker has its copy of the client. */
export async function readyForOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { timeout: 120_000 });
}

/**
 * The next page that loads hears nothing from other tabs, as in the browser's cache for Back, which
 * Playwright turns off. The result brings it back from there.
 */
export async function missOtherTabs(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  return () => page.evaluate(() => void dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
}

/** Counts the requests to keep storage, in `data-persist` on `<html>`. The browser agrees to the second. */
export async function countPersistRequests(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let count = 0;
    navigator.storage.persist = () => {
      document.documentElement.dataset.persist = String(++count);
      return Promise.resolve(count > 1);
    };
  });
}
