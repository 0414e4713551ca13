import { type Locator, type Page, expect } from "@playwright/test";

import { becomeMember } from "./accounts";
import type { Server } from "./server";

/** Signs the page's browser up as Mo, whom the operator makes a moderator. */
export async function becomeModerator(page: Page, server: Server): Promise<void> {
  await becomeMember(page, "Mo");
  await server.command("admin", "grant", "mo@example.org");
}

export function chatLines(page: Page): Locator {
  return page.getByRole("log", { name: "Messages" }).locator("p");
}

export async function say(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

/** Presses the three dots beside a player's name, and returns the dialog. */
export async function openPlayerMenu(page: Page, scope: Locator): Promise<Locator> {
  await scope.getByRole("button", { name: /^Block or report/ }).click();
  const dialog = page.getByRole("dialog", { name: "Block or report" });
  await expect(dialog.getByRole("switch", { name: "Block" })).toBeVisible();
  return dialog;
}
