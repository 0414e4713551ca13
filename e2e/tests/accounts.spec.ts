import { readFileSync } from "node:fs";

import {
  PASSWORD, Smtp, becomeGuest, becomeMember, doubleTap, expect, finishGame, inspect, playMoves, press, signIn, startGame, test,
} from "../harness";

test("a guest signs up in mid-game, and comes back to their seat", async ({ page, visitor }) => {
  const players = { black: page, white: await visitor() };
  const room = await startGame(players);
  await playMoves(players, "f5d6");
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  await expect(page.getByLabel("Password")).toHaveAttribute("autocomplete", "new-password");
  await page.getByLabel("Name that others see").fill("<b>Quinn</b>");
  await page.getByLabel("Email").fill("quinn");
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Create account");
  await expect(page.getByRole("alert")).toContainText("not an email address");
  await inspect(page, "sign-up", { inView: [page.getByRole("alert"), page.getByRole("button", { name: "Create account" })] });

  await page.getByLabel("Email").fill(" Quinn@Example.org ");
  await press(page, "Create account");
  await expect(page).toHaveURL(room);
  await expect(players.white.getByRole("group", { name: "Black" })).toContainText("<b>Quinn</b>");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeHidden();
  await playMoves(players, "c3");
});

test("signing in from another tab keeps the game in this one", async ({ page, context, visitor }) => {
  await becomeMember(await visitor(), "Quinn");
  const players = { black: page, white: await visitor() };
  await startGame(players);
  const tab = await context.newPage();
  await tab.goto("/sign-in?next=//elsewhere.invalid/");
  await signIn(tab, "quinn@example.org", "a wrong guess");
  await expect(tab.getByRole("alert")).toContainText("do not match");
  await expect(tab.getByLabel("Email")).toHaveAttribute("autocomplete", "username");
  await inspect(tab, "sign-in", { inView: [tab.getByRole("alert"), tab.getByRole("button", { name: "Sign in" })] });
  await signIn(tab, "quinn@example.org");
  await expect(tab).toHaveURL("/me");
  await expect(page.getByRole("group", { name: "Black" })).toContainText(/Quinn.*you/);
  await playMoves(players, "f5");
});

test("the account page renames, changes the password and signs out, and another device follows", async ({ page, visitor }) => {
  const phone = await visitor();
  await becomeMember(phone, "Quinn");
  await phone.goto("/me");
  await expect(phone.getByRole("heading", { name: "Quinn" })).toBeVisible();
  await page.goto("/account");
  await signIn(page, "quinn@example.org");
  await page.getByLabel("Your name").fill("Quincy");
  await press(page, "Save");
  await expect(page.getByRole("banner").getByRole("link", { name: "Quincy" })).toBeVisible();
  await expect(phone.getByRole("heading", { name: "Quincy" })).toBeVisible();
  await inspect(page, "account");

  await press(page, "Change password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a new password");
  await inspect(page, "change-password", { inView: [page.getByRole("button", { name: "Save password" })] });
  await press(page, "Save password");
  await expect(page.getByText("Password changed.")).toBeVisible();
  await signIn(phone, "quinn@example.org", "a new password");
  await expect(phone).toHaveURL("/me");

  await page.getByRole("banner").getByRole("link", { name: "Quincy" }).click();
  await page.getByRole("link", { name: "Account settings" }).click();
  await press(page, "Sign out everywhere");
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/");
  await expect(phone.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Quincy");
});

test("a player downloads their data and deletes it", async ({ page, visitor }) => {
  const opponent = await visitor();
  await becomeMember(page, "Quinn");
  await becomeGuest(opponent, "Ben");
  await finishGame(page, opponent);
  await page.goto("/account");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your data" }).click();
  const file: unknown = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(file).toMatchObject({ account: { email: "quinn@example.org" }, games: [{ players: { white: { name: "Ben" } } }] });

  await press(page, "Delete account");
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await inspect(page, "delete-account", { inView: [page.getByRole("button", { name: "Delete for good" })] });
  await press(page, "Delete for good");
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await opponent.goto("/me");
  await expect(opponent.getByRole("link", { name: /Deleted player.*Lost/ })).toBeVisible();
  await inspect(opponent, "guest-profile");
});

test("a forgotten password is reset by mail, where there is mail", async ({ page, server, visitor }) => {
  await becomeMember(await visitor(), "Quinn");
  await page.goto("/sign-in");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByText("outflank reset-password")).toBeVisible();

  const smtp = new Smtp();
  await server.kill();
  server.flags["smtp-url"] = await smtp.start();
  await server.start();
  await page.reload();
  await page.getByLabel("Email").fill("quinn@example.org");
  await doubleTap(page.getByRole("button", { name: "Send the link" }));
  await page.getByLabel("Email").press("Enter");
  await inspect(page, "reset", { inView: [page.getByText("a link is on its way")] });
  await expect.poll(() => smtp.inbox.length).toBe(1);

  const link = /http\S+/.exec(smtp.inbox.join())?.[0] ?? "no link";
  await page.goto(link);
  await page.getByLabel("New password").fill("a new password");
  await inspect(page, "choose-password", { inView: [page.getByRole("button", { name: "Save and sign in" })] });
  await press(page, "Save and sign in");
  await expect(page.getByRole("heading", { name: "Quinn" })).toBeVisible();

  await page.goto(link);
  await inspect(page, "used-reset-link", { inView: [page.getByRole("heading", { name: "This link no longer works" })] });
  await expect(page.getByLabel("New password")).toHaveCount(0);
  expect(smtp.inbox).toHaveLength(1);
});
