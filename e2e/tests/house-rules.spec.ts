import { expect, inspect, openPlayerMenu, playerBar, startGame, test } from "../harness";

const NAME = "Northfield Middle School Reversi Club";

test.use({
  serverFlags: { "site-name": NAME, contact: "club@example.org", rules: "1. Be kind.\n2. No <b>engines</b>.", chat: "off", "sign-up": "off" },
});

test("a classroom's site has its own name and rules, no chat and no sign-up", async ({ page: black, visitor }) => {
  await black.goto("/");
  await expect(black.getByRole("banner").getByRole("link", { name: NAME })).toBeVisible();
  await black.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(black).toHaveTitle(`Rules · ${NAME}`);
  await expect(black.getByText("2. No <b>engines</b>.")).toBeVisible();
  await expect(black.getByRole("link", { name: "club@example.org" })).toHaveAttribute("href", "mailto:club@example.org");
  await inspect(black, "rules");

  const white = await visitor();
  await startGame({ black, white });
  await expect(black.getByRole("region", { name: "Chat" })).toHaveCount(0);
  const menu = await openPlayerMenu(black, playerBar(black, "white"));
  await expect(menu.getByRole("switch", { name: "Mute" })).toBeHidden();
  await black.keyboard.press("Escape");
  await inspect(black, "classroom");

  // The next pages know all this from storage.
  await black.route("**/api/site", (route) => route.abort());
  for (const [address, heading] of [["/sign-in", "Sign in"], ["/me", "Ada"], ["/account", "Your account"], ["/privacy", "Privacy"], ["/sign-up", "No new accounts"]]) {
    await black.goto(address);
    await expect(black.getByRole("heading", { level: 1 })).toContainText(heading);
    await expect(black.getByRole("link", { name: "Create an account" })).toHaveCount(0);
    await expect(black.locator("body")).not.toContainText("Outflank", { useInnerText: true });
  }
});
