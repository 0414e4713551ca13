import { type Locator, type Page, expect } from "@playwright/test";

import { moveList, play, squaresOf } from "./board";
import { create } from "./lobby";

/** Nine moves, after which Black has every disc. */
export const SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5";
/** After these, Black has to pass. */
export const GAME_WITH_A_PASS = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

export interface Players {
  black: Page;
  white: Page;
}

/** Makes the page's browser a guest of this name. */
export async function becomeGuest(page: Page, name: string): Promise<void> {
  await expect(await page.request.post("/api/guests")).toBeOK();
  await expect(await page.request.patch("/api/me", { data: { name } })).toBeOK();
}

/** Opens a new room with Ada at Black, and returns its path. `options` are those of `POST /api/rooms`. */
export async function hostRoom(page: Page, options: object = {}): Promise<string> {
  await becomeGuest(page, "Ada");
  const path = `/r/${await create(page, "/api/rooms", { color: "black", opponent: "person", ...options })}`;
  await page.goto(path);
  return path;
}

/** Seats Ada at Black and Ben at White, and returns the room's path. */
export async function startGame({ black, white }: Players, options: object = {}): Promise<string> {
  const path = await hostRoom(black, options);
  await becomeGuest(white, "Ben");
  await white.goto(path);
  await press(white, "Join the game");
  for (const page of [black, white]) await expect(page.getByRole("grid")).toBeVisible();
  return path;
}

/** Goes on with the game, by taps, until both pages show the last of these moves. */
export async function playMoves({ black, white }: Players, transcript: string): Promise<void> {
  for (const name of squaresOf(transcript)) {
    const mover = (await moveList(black).count()) % 2 === 0 ? black : white;
    await play(mover, name);
    for (const page of [black, white]) await expect(moveList(page).getByText(name, { exact: true })).toBeAttached();
  }
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function press(page: Page, name: string): Promise<void> {
  return button(page, name).click();
}

export async function resign(page: Page): Promise<void> {
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}
