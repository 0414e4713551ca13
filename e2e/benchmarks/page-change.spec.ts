// Run against a release build: see docs/performance.md.
import type { Page } from "@playwright/test";

import { Server, expect, test } from "../harness";

const ROUNDS = 10;
/** The header's links, each with something that only its page has. */
const PAGES = [
  { href: "/learn", selector: "main a[href='/learn/rules']" },
  { href: "/analysis", selector: "main [role=grid]" },
  { href: "/import", selector: "main .import" },
  { href: "/leaderboard", selector: "main h1" },
  { href: "/", selector: "main .hero" },
];

/** Runs in every document. The time of the click is in session storage, so it outlives a document. */
function timeArrivals(): void {
  const check = () => {
    const { at, selector } = JSON.parse(sessionStorage.getItem("click") ?? "{}") as { at?: number; selector: string };
    const element = at === undefined ? null : document.querySelector(`${selector}:not([data-left])`);
    if (at === undefined || !element) return;
    sessionStorage.removeItem("click");
    // A task queued in a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => sessionStorage.setItem("took", String(Date.now() - at))));
  };
  new MutationObserver(check).observe(document, { childList: true, subtree: true });
}

/** The median time from a click on a link until its page is painted, with everything fetched before. */
async function medianChange(page: Page, origin: string, how: "as built" | "by document"): Promise<number> {
  await page.goto(origin);
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { href, selector } of PAGES) {
      await page.locator(`#menu a[href='${href}']`).evaluate((link: HTMLAnchorElement, { selector, how }) => {
        for (const element of document.querySelectorAll("main *")) element.setAttribute("data-left", "");
        if (how === "by document") link.rel = "external";
        sessionStorage.removeItem("took");
        sessionStorage.setItem("click", JSON.stringify({ at: Date.now(), selector }));
        link.click();
      }, { selector, how });
      const took = await page.waitForFunction(() => sessionStorage.getItem("took"), null, { polling: 100 });
      if (round > 0) times.push(Number(await took.jsonValue()));
    }
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

test("changing to a page that has been fetched, beside loading a document for it", async ({ page, server }) => {
  await page.addInitScript(timeArrivals);
  const inPlace = await medianChange(page, server.url, "as built");
  const results: Record<string, number> = { "in place": inPlace };
  results["this build, by document"] = await medianChange(page, server.url, "by document");

  if (process.env.OUTFLANK_PEER_BIN) {
    const peer = new Server({}, process.env.OUTFLANK_PEER_BIN);
    try {
      await peer.start();
      results.OUTFLANK_PEER_BIN = await medianChange(page, peer.url, "as built");
    } finally {
      await peer.dispose();
    }
  }
  console.table(results);
  expect(inPlace).toBeLessThan(results["this build, by document"]);
});
