import type { Page } from "@playwright/test";

import { PASSWORD, becomeMember, expect, followLink, press, signIn, test } from "../harness";

const ownName = (page: Page) => page.getByTitle("Your profile and games");
const signInLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Sign in" });

test("every tab and device follows a sign-in, a new name and a sign-out", async ({ page, context, visitor }) => {
  const phone = await visitor();
  await becomeMember(phone, "Ada");
  await phone.goto("/learn");
  const otherTab = await context.newPage();
  await otherTab.goto("/clock");
  await expect(signInLink(otherTab)).toBeVisible();

  await page.goto("/sign-in");
  await signIn(page, "Ada@example.org", PASSWORD);
  await expect(ownName(otherTab)).toHaveText("Ada");
  await expect(signInLink(otherTab)).toBeHidden();

  await press(phone, "Settings");
  await phone.getByLabel("Your name").fill("Ada L");
  await press(phone, "Save");
  for (const tab of [page, otherTab]) await expect(ownName(tab)).toHaveText("Ada L");

  await followLink(otherTab, "/account");
  await expect(otherTab.getByText("Signed in as")).toBeVisible();
  await expect(await phone.request.post("/api/sign-out", { data: { everywhere: true } })).toBeOK();
  for (const tab of [page, otherTab]) {
    await expect(signInLink(tab)).toBeVisible();
    await expect(ownName(tab)).toBeHidden();
  }
  await expect(otherTab.getByText("Signed in as")).toBeHidden();
});
