import type { Page } from "@playwright/test";

import { PASSWORD, Smtp, becomeGuest, becomeMember, doubleTap, expect, inspect, press, test } from "../harness";

async function changeAddress(page: Page, email: string): Promise<void> {
  await press(page, "Change address");
  await page.getByLabel("New email").fill(email);
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await press(page, "Change it");
}

test("an address is confirmed, gets a notice, unsubscribes and is changed", async ({ page, visitor, server }) => {
  const smtp = new Smtp();
  await server.kill();
  server.flags["smtp-url"] = await smtp.start();
  await server.start();
  const links = (path: string) => smtp.inbox.join("\n").match(new RegExp(`http\\S+/${path}#code=[\\w-]+`, "g")) ?? [];
  const id = await becomeMember(page, "Ada");
  await page.goto("/account");
  await expect(page.getByText("To be told by mail, confirm your address below.")).toBeVisible();
  await inspect(page, "settings");
  await doubleTap(page.getByRole("button", { name: "Confirm address" }));
  await expect(page.getByText("A link is on its way to ada@example.org.")).toBeVisible();
  expect(links("verify")).toHaveLength(1);

  const mailTab = await page.context().newPage();
  await mailTab.goto(links("verify")[0] ?? "");
  await expect(mailTab.getByRole("heading", { name: "Your address is confirmed" })).toBeVisible();
  await inspect(mailTab, "address-confirmed");
  const byMail = page.getByRole("switch", { name: "Tell me by mail" });
  await Promise.all([page.waitForResponse("**/api/me/notices/mail"), byMail.check()]);

  const ben = await visitor();
  await becomeGuest(ben, "Ben");
  const challenge = () => ben.request.post("/api/challenges", { data: { to: id, days_per_move: 3 } });
  await Promise.all([page.waitForResponse("**/api/me/preferences"), page.getByRole("radio", { name: "Accounts" }).check()]);
  await expect(await challenge()).not.toBeOK();
  await Promise.all([page.waitForResponse("**/api/me/preferences"), page.getByRole("radio", { name: "Anyone" }).check()]);
  await expect(await challenge()).toBeOK();
  await expect.poll(() => links("unsubscribe").length).toBeGreaterThan(0);
  await mailTab.goto(links("unsubscribe")[0] ?? "");
  await expect(mailTab.getByRole("heading", { name: "You are unsubscribed" })).toBeVisible();
  await inspect(mailTab, "unsubscribed");
  await expect(byMail).not.toBeChecked();

  await changeAddress(page, "lovelace@example.org");
  await expect(page.getByText("A link is on its way to lovelace@example.org.")).toBeVisible();
  await expect(page.getByText("Signed in as ada@example.org")).toBeVisible();
  await mailTab.goto(links("verify")[1]);
  await expect(page.getByText("Signed in as lovelace@example.org")).toBeVisible();
  await ben.goto(links("verify")[0] ?? "");
  await expect(ben.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
});

test("where no mail is sent, a new address holds at once", async ({ page }) => {
  await becomeMember(page, "Ada");
  await page.goto("/account");
  await changeAddress(page, "lovelace@example.org");
  await expect(page.getByText("You sign in with lovelace@example.org.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Confirm address" })).toBeHidden();
  await expect(page.getByText("by mail")).toBeHidden();
});
