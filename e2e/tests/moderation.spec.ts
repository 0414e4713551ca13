import type { Page } from "@playwright/test";

import {
  becomeMember, becomeModerator, chatLines, doubleTap, expect, finishGame, hostRoom, inspect, openPlayerMenu, playMoves,
  playerBar, playerId, press, say, signIn, startGame, test, toast, usualClock,
} from "../harness";

test.use({ serverFlags: { contact: "host@example.org" } });

/** Confirms the act whose dialog is open. */
async function confirm(page: Page, act: string): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name: act, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a reported line reaches a moderator, who silences, renames and closes", async ({ page: mo, visitor, server }) => {
  const [black, white] = [await visitor(), await visitor()];
  await startGame({ black, white });
  await playMoves({ black, white }, "f5d6");
  await say(black, "Good luck");
  await expect(chatLines(white)).toHaveCount(1);
  await say(white, "<b>go away</b>");
  await expect(chatLines(black)).toHaveCount(2);
  const menu = await openPlayerMenu(black, chatLines(black).last());
  await press(black, "Report this message");
  await menu.getByLabel("What happened?").fill("Rude from the first move");
  await inspect(black, "report", { inView: [menu.getByRole("button", { name: "Send report" })] });
  await doubleTap(menu.getByRole("button", { name: "Send report" }));
  await expect(toast(black)).toHaveText("Thank you. A moderator will look at your report.");
  await expect(black.getByRole("link", { name: "Moderation" })).toBeHidden();
  await black.goto("/moderation");
  await expect(black.getByRole("heading", { name: "For moderators only" })).toBeVisible();

  await becomeModerator(mo, server);
  // The queue is asked for every 30 s, which this page makes one.
  await mo.addInitScript(() => {
    const every = window.setInterval.bind(window);
    Object.assign(window, { setInterval: (tick: () => void, ms: number) => every(tick, ms === 30_000 ? 1000 : ms) });
  });
  await mo.route("**/api/**/reports*", (route) => route.fulfill({ json: { reports: [], open: 0 } }));
  await mo.goto("/");
  await mo.getByRole("link", { name: "Moderation" }).click();
  await expect(mo.getByText("No report is waiting.")).toBeVisible();
  await mo.unrouteAll();
  const report = mo.getByRole("article");
  await expect(report).toHaveCount(1);
  await expect(report).toContainText("Rude from the first move");
  await expect(report.locator(".reported")).toHaveText("Ben guest <b>go away</b> Reported");
  await expect(report.getByRole("link", { name: "Replay" })).toHaveAttribute("href", "/replay#moves=f5d6");
  await inspect(mo, "queue");

  await press(mo, "Silence");
  await mo.getByRole("radio", { name: "A day" }).check();
  await mo.getByLabel("Reason").fill("Abuse in the chat");
  await confirm(mo, "Silence");
  await expect(report).toContainText("Silenced until");
  await say(white, "again");
  await expect(toast(white)).toContainText("A moderator has silenced you.");
  await expect(white.getByRole("region", { name: "Chat" })).toContainText("you cannot chat or change your name");
  await inspect(white, "silenced");

  await press(mo, "Rename");
  await mo.getByLabel("New name").fill("Admin");
  await mo.keyboard.press("Enter");
  await expect(mo.getByRole("dialog").getByRole("alert")).toContainText("That name");
  await mo.getByLabel("New name").fill("Benjamin");
  await confirm(mo, "Rename");
  await expect(playerBar(white, "white")).toContainText("Benjamin");
  await expect(report).toContainText("Name when reported: Ben");
  await press(mo, "Unsilence");
  await confirm(mo, "Unsilence");
  await press(mo, "Close report");
  await confirm(mo, "Close report");
  await expect(mo.getByText("No report is waiting.")).toBeVisible();

  await mo.getByRole("link", { name: "Log" }).click();
  await expect(mo.getByRole("listitem")).toContainText([
    "Report closed", "Silence lifted", "Renamed · was Ben", /Silenced · one day.*Abuse in the chat.*By Mo/, "Made a moderator",
  ]);
});

test("a cheat is banned from their profile and told so, the victim is repaid, and the log unbans", async ({ page: mo, visitor, server }) => {
  const [cheat, victim] = [await visitor(), await visitor()];
  const id = await becomeMember(cheat, "Ben");
  await becomeMember(victim, "Ada");
  await becomeModerator(mo, server);
  await finishGame(cheat, victim, { rated: true });
  await cheat.goto("/me");

  await mo.goto("/moderation/players");
  for (const text of ["be", id]) {
    await mo.getByLabel("Name or id").fill(text);
    await press(mo, "Find");
    await expect(mo.getByRole("listitem")).toHaveText(["Ben"]);
  }
  await inspect(mo, "moderation-search");
  await mo.goto(`/u/${id}`);
  await mo.getByRole("link", { name: "Moderate", exact: true }).click();
  await press(mo, "Ban");
  await mo.getByRole("switch", { name: "Give points back" }).check();
  await inspect(mo, "ban", { inView: [mo.getByRole("dialog").getByRole("button", { name: "Ban" })] });
  await confirm(mo, "Ban");
  await expect(mo.getByRole("listitem")).toContainText("Banned · points given back");

  const sentence = "You are banned from this site. Contact host@example.org to appeal.";
  await expect(cheat.getByRole("banner")).toContainText(sentence);
  await signIn(cheat, "ben@example.org");
  await expect(cheat.getByRole("main").getByRole("alert")).toHaveText(sentence);
  await cheat.goto("/");
  await expect(cheat.getByRole("banner")).toContainText(sentence);
  await expect(cheat.getByText("You were signed out")).toBeHidden();
  await usualClock(cheat, "3+2").click();
  await expect(cheat.getByRole("banner").getByRole("alert")).toBeFocused();
  await expect(toast(cheat)).toBeHidden();
  await inspect(cheat, "banned");
  await cheat.goto(await hostRoom(await visitor(), { opponent: "computer" }));
  await expect(cheat.getByRole("region", { name: "Chat" })).toBeVisible();
  await expect(cheat.getByRole("textbox", { name: "Message" })).toBeHidden();
  await cheat.goto(`/u/${await playerId(victim)}`);
  await expect(cheat.getByRole("heading", { name: "Ada" })).toBeVisible();
  await expect(cheat.getByRole("button", { name: "Challenge" })).toBeHidden();

  await victim.goto("/me");
  await expect(victim.getByText(/you got back 162 points in 8×8/)).toBeVisible();

  await mo.getByRole("link", { name: "Log" }).click();
  await expect(mo.getByRole("listitem")).toHaveCount(2);
  await inspect(mo, "log");
  await press(mo, "Unban");
  await confirm(mo, "Unban");
  await expect(mo.getByRole("button", { name: "Unban" })).toBeHidden();
  await cheat.reload();
  await expect(cheat.getByRole("banner").getByRole("link", { name: "Ben" })).toBeVisible();
  await expect(cheat.getByText(sentence)).toBeHidden();
});
