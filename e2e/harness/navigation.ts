import type { Page } from "@playwright/test";

/** Follows a link to any address, as if the page had one. */
export async function followLink(page: Page, href: string): Promise<void> {
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.body.append(link);
    link.click();
    link.remove();
  }, href);
}

/** Follows one of the header's links, on a screen wide enough to show them. */
export function followMenu(page: Page, name: string): Promise<void> {
  return page.getByRole("navigation", { name: "Site" }).getByRole("link", { name, exact: true }).click();
}

/** Counts the documents that a page asks for from now on. */
export function countDocuments(page: Page): { count: number } {
  const documents = { count: 0 };
  page.on("request", (request) => {
    if (request.isNavigationRequest()) documents.count += 1;
  });
  return documents;
}
