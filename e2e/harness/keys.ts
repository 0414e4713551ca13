import type { Page } from "@playwright/test";

const KEYS = {
  Enter: { key: "Enter", code: "Enter", text: "\r", windowsVirtualKeyCode: 13 },
  Space: { key: " ", code: "Space", text: " ", windowsVirtualKeyCode: 32 },
};

type Key = keyof typeof KEYS;

/** Longer than the site takes two presses for one. In seconds, as the events have it. */
const PAUSE = 0.6;

const lastPressedAt = new WeakMap<Page, number>();

async function pressAt(page: Page, name: Key, timestamps: number[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const timestamp of timestamps) {
    for (const type of ["keyDown", "keyUp"] as const) await devtools.send("Input.dispatchKeyEvent", { type, timestamp, ...KEYS[name] });
    lastPressedAt.set(page, timestamp);
  }
  await devtools.detach();
}

const afterAPause = (page: Page) => Math.max(Date.now() / 1000, lastPressedAt.get(page) ?? 0) + PAUSE;

/** Presses a key twice. The events say that 150 ms lay between, however slow the machine is. */
export function doublePress(page: Page, name: Key): Promise<void> {
  const first = afterAPause(page);
  return pressAt(page, name, [first, first + 0.15]);
}

/** Presses a key anew. The event says that a pause came first, however fast the machine is. */
export function pressAnew(page: Page, name: Key): Promise<void> {
  return pressAt(page, name, [afterAPause(page)]);
}

/** Holds a key down until it has repeated a few times. */
export async function holdKey(page: Page, name: string): Promise<void> {
  for (let count = 0; count < 4; count++) await page.keyboard.down(name);
  await page.keyboard.up(name);
}
