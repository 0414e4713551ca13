import { type Locator, type Page, expect } from "@playwright/test";

import { create } from "./lobby";
import { press } from "./rooms";

/** Makes a tournament as whoever the page's browser is, and returns its path. `options` are those of `POST /api/tournaments`. */
export async function openTournament(page: Page, options: object = {}): Promise<string> {
  return `/t/${await create(page, "/api/tournaments", { name: "Club night", ...options })}`;
}

/** The route of the tournament at this path. */
export function tournamentRoute(path: string, rest = ""): string {
  return path.replace("/t/", "/api/tournaments/") + rest;
}

/** The card that tells the viewer of their own part. */
export function ownPart(page: Page): Locator {
  return page.getByRole("region", { name: "Your part" });
}

/** Opens the link as a visitor, and joins under this name. */
export async function joinTournament(page: Page, path: string, name: string): Promise<void> {
  await page.goto(path);
  await ownPart(page).getByLabel("Your name").fill(name);
  await press(page, "Join");
  await expect(ownPart(page).getByRole("status")).toBeVisible();
}

export function showTable(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

export function boardRow(page: Page, board: number): Locator {
  return page.getByRole("form", { name: `Board ${board}`, exact: true });
}

/** Pairs the next round by tapping these names, Black first. */
export async function pairByHand(page: Page, names: string[]): Promise<void> {
  await press(page, "Pair by hand");
  for (const name of names) await press(page, name);
  await press(page, "Start the round");
  await expect(page.getByRole("dialog")).toBeHidden();
}
