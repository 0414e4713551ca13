import type { BrowserContext, Page } from "@playwright/test";

const prepared = new WeakSet<BrowserContext>();

/** Stops the date in every tab. The first call must come before the page is opened. */
export async function fixDate(context: BrowserContext, date: number | Date): Promise<void> {
  if (prepared.has(context)) return context.clock.setFixedTime(date);
  prepared.add(context);
  // Playwright's clock stamps an event when it is read, which would undo the times that a double press is given.
  await context.addInitScript(() => {
    Object.defineProperty(Event.prototype, "ownTimeStamp", Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp") ?? {});
  });
  await context.clock.setFixedTime(date);
  await context.addInitScript(() => {
    Object.defineProperty(Event.prototype, "timeStamp", Object.getOwnPropertyDescriptor(Event.prototype, "ownTimeStamp") ?? {});
  });
}

/** Puts the date ahead, on this page and the next. Playwright's clock would do so too, but the client cannot clear its timers. */
export async function skipAhead(page: Page, ms: number): Promise<void> {
  const skip = (ms: number) => {
    const now = Date.now;
    Date.now = () => now() + ms;
  };
  await page.addInitScript(skip, ms);
  await page.evaluate(skip, ms);
}
