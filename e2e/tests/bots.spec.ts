import { PASSWORD, becomeMember, doubleTap, expect, inspect, press, test, toast } from "../harness";

test("an account becomes a bot, and its token is shown once and revoked", async ({ page, visitor, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const id = await becomeMember(page, "Edax");
  await page.goto("/account");
  await press(page, "Make this a bot account");
  await expect(page.getByRole("dialog")).toContainText("This cannot be undone.");
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await press(page, "Make it a bot for good");

  await press(page, "New token");
  await page.getByLabel("Label").fill("Laptop");
  await doubleTap(page.getByRole("button", { name: "Make token" }));
  await press(page, "Copy token");
  await expect(toast(page)).toHaveText("Token copied.");
  const token = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await inspect(page, "token", { scrolledTo: page.getByRole("heading", { name: "Bot" }), inView: [page.getByText(token)] });

  const program = await visitor();
  const whoAmI = async () => (await program.request.get("/api/me", { headers: { authorization: `Bearer ${token}` } })).text();
  expect(await whoAmI()).toContain(id);
  await program.goto(`/u/${id}`);
  await expect(program.getByRole("heading", { level: 1 }).locator(".name-mark")).toHaveText("bot");

  await page.reload();
  await press(page, "Revoke Laptop");
  await expect(page.getByText(token)).toHaveCount(0);
  await press(page, "Revoke");
  await expect(page.locator(".tokens li")).toHaveCount(0);
  expect(await whoAmI()).not.toContain(id);
});
