import { type Locator, type Page, expect } from "@playwright/test";

/** The most pressing seek or challenge, in the header. */
export function tray(page: Page): Locator {
  return page.getByRole("region", { name: "Your seeks and challenges" });
}

export function usualClock(page: Page, clock: string): Locator {
  return page.getByRole("button", { name: `Look for a ${clock} game` });
}

/** The home page's rows of those who are waiting. */
export function seekRows(page: Page): Locator {
  return page.locator(".seek > button:first-child:not([aria-disabled])");
}

/** Makes a request as the page's player, and returns the id of what it made. */
export async function create(page: Page, path: string, data: object = {}): Promise<string> {
  const reply = await page.request.post(path, { data });
  await expect(reply).toBeOK();
  return ((await reply.json()) as { id: string }).id;
}

export async function playerId(page: Page): Promise<string> {
  return ((await (await page.request.get("/api/me")).json()) as { player: { id: string } }).player.id;
}

export async function inboxOf(page: Page): Promise<{ seeks: { id: string }[]; challenges: object[] }> {
  return (await (await page.request.get("/api/me/inbox")).json()) as { seeks: { id: string }[]; challenges: object[] };
}

export function minutes(count: number, incrementSeconds = 0): object {
  return { initial_ms: count * 60_000, increment_ms: incrementSeconds * 1000 };
}
