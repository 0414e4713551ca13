import {
  Wire, becomeGuest, chatLines, create, expect, inspect, play, playerBar, playerId, press, say, setHidden, test, toast, tray,
} from "../harness";

test("a move a day: a friend's link, your turns in the title and at home, and one tap to the next game", async ({ page: ada, visitor }) => {
  const ben = await visitor();
  await becomeGuest(ada, "Ada");
  await becomeGuest(ben, "Ben");
  await ada.goto("/");
  await ada.getByRole("button", { name: "Play a friend" }).click();
  for (const name of ["Days", "Black"]) await ada.getByRole("radio", { name }).check();
  await ada.getByLabel("Days a move").selectOption("2");
  await inspect(ada, "setup-days", { inView: [ada.getByRole("button", { name: "Create a link" })] });
  await press(ada, "Create a link");
  await expect(ada.getByText("Reversi 8×8 · 2 days a move")).toBeVisible();
  await expect(ada.getByRole("switch", { name: "Notify me" })).toBeAttached();
  await inspect(ada, "slow-waiting");
  const first = ada.url();
  await ada.goto("/privacy");
  await ben.goto(first);
  await expect(ben.getByText("2 days a move")).toBeVisible();
  await expect(ben.getByText("not here")).toHaveCount(0);
  await press(ben, "Join the game");
  await expect(ada).toHaveTitle("(1) Privacy · Outflank");
  await say(ben, "Good evening");
  await expect(chatLines(ben)).toHaveCount(1);
  await ben.goto("/healthz");

  const challenge = await create(ada, "/api/challenges", { to: await playerId(ben), days_per_move: 14, color: "black" });
  const second = await create(ben, `/api/challenges/${challenge}/accept`);
  await expect(tray(ada)).toContainText("Your game has begunvs Ben guest");
  await expect(ada).toHaveTitle("(2) Privacy · Outflank");

  await ada.goto("/");
  const games = ada.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect(games).toHaveText([/Your turn · [12] d/, /Your turn · 1[34] d/]);
  await inspect(ada, "home-turns", { inView: [games.first()] });
  await ada.setViewportSize({ width: 375, height: 553 });
  await games.first().click();
  await expect(toast(ada)).toHaveText("Ben (guest): Good evening");
  await expect(playerBar(ada, "black").getByRole("timer")).toHaveText("1 d 23 h");
  await expect(ada.getByRole("link", { name: "Next game" })).toHaveCount(0);
  await play(ada, "f5");
  await expect(playerBar(ada, "white").getByRole("timer")).toHaveText(/^(1 d 23|2 d 0) h$/);
  await expect(ada.locator("main")).not.toContainText(/offline|away|claim/i);
  await inspect(ada, "slow-game", { inView: [ada.getByRole("link", { name: "Next game" })] });
  await ada.getByRole("link", { name: "Next game" }).click();
  await expect(ada).toHaveURL(`/r/${second}`);
  await expect(ada).toHaveTitle("(1) ● Your turn · Outflank");
  await expect(tray(ada)).toBeHidden();

  // Nothing of hers stays for the device's next user.
  await create(ada, "/api/seeks", { days_per_move: 1 });
  await expect(tray(ada)).toBeVisible();
  await expect(await ada.request.delete("/api/me", { data: {} })).toBeOK();
  await expect(tray(ada)).toBeHidden();
  await expect(ada).not.toHaveTitle(/^\(/);
});

test("a room says when its page is hidden and shown, and when it connects while hidden", async ({ page, server }) => {
  const wire = await Wire.attach(page);
  await becomeGuest(page, "Ada");
  await page.goto(`/r/${await create(page, "/api/rooms", { opponent: "person", days_per_move: 1 })}`);
  await expect(page.getByRole("heading", { name: "Invite a friend" })).toBeVisible();
  const said = () => wire.sent.filter(({ type }) => type === "looking");
  await setHidden(page, true);
  await server.kill();
  await server.start();
  await expect.poll(said).toMatchObject([{ looking: false }, { looking: false }]);
  await setHidden(page, false);
  await expect.poll(said).toMatchObject([{}, {}, { looking: true }]);
});
