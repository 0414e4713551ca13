import {
  PHONE, becomeGuest, button, doubleTap, expect, hostRoom, inspect, legalSquares, moveList, play, playerBar, press, resign, setHidden, test, toast,
} from "../harness";

test("a whole game against the computer, with an undo and a rematch", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("radio", { name: "Black" }).check();
  await page.locator("summary").click();
  await page.getByRole("radio", { name: "6×6" }).check();
  await press(page, "Start the game");
  await expect(playerBar(page, "white")).toContainText(/Computer.*Easy/);

  await play(page, "c2");
  await expect(moveList(page)).toHaveCount(2);
  await legalSquares(page).first().click();
  await expect(moveList(page)).toHaveCount(4);
  await doubleTap(button(page, "Undo"));
  await expect(moveList(page)).toHaveCount(2);

  const result = page.locator(".result");
  for (;;) {
    await expect(legalSquares(page).or(result).first()).toBeVisible();
    if (await result.isVisible()) break;
    await legalSquares(page).first().click();
  }
  await expect(result).toContainText(/(You won|You lost|Draw)\d+–\d+/);

  await press(page, "Rematch");
  await expect(playerBar(page, "black")).toContainText("Computer");
  await expect(moveList(page)).toHaveCount(1);
});

test("a balanced start opens with eight moves made, which cannot be undone", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator("summary").click();
  for (const name of ["Black", "6×6", "Balanced"]) await page.getByRole("radio", { name }).check();
  await expect(page.getByRole("radio", { name: "8×8" })).toBeChecked();
  await press(page, "Start the game");
  await expect(moveList(page)).toHaveCount(8);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("the computer takes the seat when the countdown ends", async ({ page }) => {
  await hostRoom(page, { opponent: "either", wait_ms: 500 });
  await expect(playerBar(page, "white")).toContainText("Computer");
});

test("a host whose phone is in another app counts as away", async ({ visitor }) => {
  const [host, guest] = [await visitor(PHONE), await visitor()];
  const path = await hostRoom(host, { opponent: "either", wait_ms: 3_600_000 });
  await guest.goto(path);
  await expect(host.getByRole("timer")).toContainText("sits down in");
  await inspect(host, "waiting", { inView: [host.locator(".lobby button"), host.getByRole("img", { name: "QR code" })] });
  await expect(guest.getByText("You would play White.", { exact: true })).toBeVisible();
  await setHidden(host, true);
  await expect(guest.getByText("Your host is not here")).toBeVisible();
  await setHidden(host, false);
  await expect(guest.getByText("Your host is not here")).toBeHidden();
  await doubleTap(button(host, "Keep waiting"));
  await expect(host.getByRole("timer")).toHaveText("The seat stays free until somebody joins.");
});

test("a friend who comes late takes the computer's seat if the host agrees", async ({ page: host, visitor }) => {
  const path = await hostRoom(host);
  await doubleTap(button(host, "Play the computer now"));
  await expect(playerBar(host, "white")).toContainText("Computer");
  const [stranger, friend] = [await visitor(), await visitor()];
  await becomeGuest(stranger, "Wilhelmina Montgomery-Woodward");
  await stranger.goto(path);
  await doubleTap(button(stranger, "Ask for the computer's seat"));
  await expect(host.locator(".status")).toContainText("asks for the computer's seat");
  await inspect(host, "seat-request", { inView: [button(host, "Let them play")] });
  await stranger.close();
  await expect(toast(host)).toHaveText("Wilhelmina Montgomery-Woodward no longer asks for the seat.");

  await friend.goto(path);
  await press(friend, "Ask for the computer's seat");
  await doubleTap(button(friend, "Withdraw request"));
  await expect(host.locator(".status")).toContainText("Your turn");
  await press(friend, "Ask for the computer's seat");
  await doubleTap(button(host, "Let them play"));
  await expect(playerBar(friend, "white")).toContainText("you");
  await play(host, "f5");
  await play(friend, "d6");
  await expect(moveList(host)).toHaveText(["f5", "d6"]);
});

test("a host who declines goes on against the computer", async ({ page: host, visitor }) => {
  const path = await hostRoom(host, { opponent: "computer" });
  const stranger = await visitor();
  await stranger.goto(path);
  await press(stranger, "Ask for the computer's seat");
  await expect(stranger.locator(".status")).toContainText("You asked for the seat");
  await doubleTap(button(host, "Decline"));
  await expect(toast(stranger)).toHaveText("You did not get the seat.");
  await expect(playerBar(host, "white")).toContainText("Computer");
});

test("a friend who comes after the end can still take the computer's seat", async ({ page: host, visitor }) => {
  const path = await hostRoom(host, { opponent: "computer" });
  await resign(host);
  const friend = await visitor();
  await friend.goto(path);
  await expect(friend.locator(".result")).toBeVisible();
  await inspect(friend, "result-for-a-spectator");
  await press(friend, "Ask for the computer's seat");
  await expect(button(friend, "Withdraw request")).toBeVisible();
  await inspect(host, "seat-request-after-the-end", { inView: [button(host, "Let them play")] });
  await press(host, "Let them play");
  await expect(friend.locator(".player-bar", { hasText: "· you" })).toBeVisible();
});
