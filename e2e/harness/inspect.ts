import path from "node:path";

import { AxeBuilder } from "@axe-core/playwright";
import { type Locator, type Page, expect } from "@playwright/test";

/** axe is slow, so it runs once in each theme. The last size is the narrowest that must not overflow. */
const SIZES = [
  { label: "short", width: 375, height: 553, axe: "light" },
  { label: "phone", width: 390, height: 720 },
  { label: "desktop", width: 1280, height: 800, axe: "dark" },
  { label: "narrow", width: 360, height: 740 },
] as const;

/** What every screen that has them keeps in view, unless a dialog is open. */
const ESSENTIALS = ".game-board, .game .status-panel";

interface Expectations {
  /** What must be wholly in view, with nothing over it. */
  inView?: Locator[];
  /** What the reader has scrolled to. By default they are at the top of the page. */
  scrolledTo?: Locator;
}

/**
 * Holds the screen as it stands to the site's look, on phones and a desktop: axe finds no violation, nothing
 * is wider than the window, there is one primary button at most, and whatever needs an answer is in view with
 * the board. With `OUTFLANK_SCREENSHOTS=DIR` it also saves each size, light and dark.
 */
export async function inspect(page: Page, name: string, { inView = [], scrolledTo }: Expectations = {}): Promise<void> {
  const viewport = page.viewportSize();
  const scrolled = await page.evaluate(() => scrollY);
  await expect(page.locator("html")).not.toHaveClass(/shielded/);
  const found: string[] = [];
  for (const size of SIZES) {
    await page.setViewportSize({ width: size.width, height: size.height });
    await page.emulateMedia({ colorScheme: "axe" in size ? size.axe : "light", reducedMotion: "reduce" });
    if (scrolledTo) await scrolledTo.evaluate((element) => element.scrollIntoView());
    else await page.evaluate(() => scrollTo(0, 0));

    const faults = [...(await layoutFaults(page, size.width)), ...(await hiddenParts(page, inView))];
    if ("axe" in size) faults.push(...(await axeFaults(page)));
    found.push(...faults.map((fault) => `${size.width}×${size.height}: ${fault}`));
    if (size.label !== "narrow") await saveScreenshots(page, `${name}-${size.label}`);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
  if (viewport) await page.setViewportSize(viewport);
  await page.evaluate((top) => scrollTo(0, top), scrolled);
  expect(found, name).toEqual([]);
}

async function axeFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.html}: ${node.failureSummary}`));
}

function layoutFaults(page: Page, width: number): Promise<string[]> {
  return page.evaluate((width) => {
    const faults = [];
    const widest = document.documentElement.scrollWidth;
    if (widest > width) faults.push(`the page is ${widest} px wide`);
    const screen = document.querySelector("dialog[open]") ?? document;
    const primary = [...screen.querySelectorAll(".button.primary")].filter((button) => button.checkVisibility());
    if (primary.length > 1) faults.push(`several primary buttons: ${primary.map((it) => it.textContent).join(", ")}`);
    return faults;
  }, width);
}

async function hiddenParts(page: Page, wanted: Locator[]): Promise<string[]> {
  for (const part of wanted) await expect(part.first()).toBeVisible();
  const hasDialog = (await page.locator("dialog[open]").count()) > 0;
  const parts = hasDialog ? wanted : [page.locator(ESSENTIALS), ...wanted];
  return (await Promise.all(parts.map((part) => part.evaluateAll(whyHidden)))).flat();
}

/** Runs in the page. */
function whyHidden(elements: Element[]): string[] {
  return elements.flatMap((element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const name = `"${element.textContent?.slice(0, 40)}" (${element.className})`;
    if (height === 0) return [];
    if (top < -1 || bottom > innerHeight + 1) return [`${name} reaches from ${Math.round(top)} to ${Math.round(bottom)} px`];
    for (const y of [top + 2, (top + bottom) / 2, bottom - 2]) {
      const above = document.elementFromPoint((left + right) / 2, y);
      // What takes no pointer events is looked through, and so its parent is found.
      const isItself = element.contains(above) || above?.contains(element);
      if (above && !isItself) return [`${name} is under ${above.outerHTML.slice(0, 80)}`];
    }
    return [];
  });
}

async function saveScreenshots(page: Page, name: string): Promise<void> {
  const folder = process.env.OUTFLANK_SCREENSHOTS;
  if (!folder) return;
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`) });
  }
}
