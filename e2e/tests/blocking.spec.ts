import {
  becomeMember, chatLines, doubleTap, expect, hostRoom, inspect, openPlayerMenu, playerBar, press, resign, say, startGame, test,
} from "../harness";

test("one person is muted, another is blocked, and the settings undo both", async ({ page: black, visitor }) => {
  const [white, watcher] = [await visitor(), await visitor()];
  const room = await startGame({ black, white });
  await becomeMember(watcher, "Cleo");
  await watcher.goto(room);
  await say(black, "hello");
  await expect(chatLines(white)).toHaveCount(1);
  await say(white, "you are slow");
  await expect(chatLines(watcher)).toHaveText(["Ada guest hello", "Ben guest you are slow"]);

  const muting = await openPlayerMenu(watcher, chatLines(watcher).last());
  await inspect(watcher, "player-menu");
  await muting.getByRole("switch", { name: "Mute" }).check();
  await expect(chatLines(watcher)).toHaveText(["Ada guest hello"]);
  await watcher.reload();
  await expect(watcher.getByRole("button", { name: "Unmute Ben (guest)" })).toBeVisible();
  await expect(chatLines(watcher)).toHaveCount(1);

  const otherTab = await black.context().newPage();
  await otherTab.goto(room);
  await expect(chatLines(otherTab)).toHaveCount(2);
  const block = (await openPlayerMenu(black, chatLines(black).last())).getByRole("switch", { name: "Block" });
  await black.route("**/api/me/blocks/*", (route) => route.fulfill({ status: 502, body: "" }), { times: 1 });
  await block.click();
  await expect(black.getByRole("dialog").getByText("The server is not working just now")).toBeVisible();
  await expect(block).not.toBeChecked();
  await expect(black.locator("html")).not.toHaveClass(/shielded/);
  await doubleTap(block);
  for (const tab of [black, otherTab]) await expect(chatLines(tab)).toHaveText(["Ada guest hello"]);
  await resign(white);
  await expect(otherTab.getByRole("link", { name: "New game" })).toBeVisible();
  await expect(otherTab.getByRole("button", { name: "Rematch" })).toHaveCount(0);

  await otherTab.goto("/account");
  await expect(otherTab.getByRole("button", { name: "Unblock Ben (guest)" })).toBeVisible();
  await inspect(otherTab, "guest-settings");
  await press(otherTab, "Unblock Ben (guest)");
  await expect(block).not.toBeChecked();
  await expect(chatLines(black)).toHaveCount(2);

  await watcher.goto("/account");
  await press(watcher, "Unmute Ben (guest)");
  await watcher.goBack();
  await expect(chatLines(watcher)).toHaveCount(2);
});

test("a namesake has a tag, a typed mark is only a name, and a slow game's chat says that it is kept", async ({ page, visitor }) => {
  const namesake = await visitor();
  await becomeMember(await visitor(), "Wilhelmina");
  const data = { name: "Wilhelmina", email: "other@example.org", password: "correct horse battery" };
  await expect(await namesake.request.post("/api/accounts", { data })).toBeOK();
  const room = await hostRoom(page, { days_per_move: 3 });
  await expect(await page.request.patch("/api/me", { data: { name: "Ada Augusta King-Noel bot" } })).toBeOK();
  await namesake.goto(room);
  await press(namesake, "Join the game");
  await say(namesake, "Good evening");

  await expect(playerBar(page, "black").locator(".name-mark")).toHaveText(["guest"]);
  await expect(playerBar(page, "black").getByRole("link")).toHaveCount(0);
  for (const place of [playerBar(page, "white"), chatLines(page)]) await expect(place.locator(".name-mark")).toHaveText([/^#\w{4}$/]);
  await expect(page.getByText("This chat is kept with the game")).toBeVisible();
  await inspect(page, "names");

  await playerBar(page, "white").getByRole("link", { name: "Wilhelmina" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Wilhelmina #\w{4}$/);
  await expect(page.getByText("Online", { exact: true })).toBeVisible();
});
