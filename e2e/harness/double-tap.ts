import { type Locator, expect } from "@playwright/test";

interface SecondTap {
  afterMs?: number;
  /** How far to the right of the first it lands, in pixels. */
  astray?: number;
}

/** Taps a control, then the same place again once the page has drawn, whatever is there by then. */
export async function doubleTap(control: Locator, { afterMs = 150, astray = 0 }: SecondTap = {}): Promise<void> {
  const page = control.page();
  // A trial click would reach the page's guard, which would then take both taps for repeats of it.
  await expect(control).toBeEnabled();
  await control.hover();
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not shown");
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" } as const;

  // Each event carries its own time, so a busy machine cannot turn this into two separate taps.
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (clickCount: number, timestamp: number, x: number) => {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await devtools.send("Input.dispatchMouseEvent", { type, ...spot, x, clickCount, timestamp });
    }
  };
  await tap(1, start, spot.x);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await tap(2, start + afterMs / 1000, spot.x + astray);
  await devtools.detach();
}
