import {
  becomeMember, create, expect, finishGame, inspect, moveList, openPlayerMenu, playMoves, playerBar, press, resign, test, toast, tray,
} from "../harness";

test("each kind of game has its rating, and a game that earns nothing says why", async ({ page: black, visitor }) => {
  const white = await visitor();
  const ada = await becomeMember(black, "Ada");
  await becomeMember(white, "Ben");
  await finishGame(black, white, { rated: true });
  await finishGame(black, white, { rated: true, variant: { goal: "fewest" } });

  const options = { color: "black", opponent: "person", rated: true, variant: { goal: "fewest" } };
  const id = await create(black, "/api/rooms", options);
  for (const page of [black, white]) await page.goto(`/r/${id}`);
  await press(white, "Join the game");
  await expect(playerBar(black, "black")).toContainText("1338?");
  await playMoves({ black, white }, "f5d6");
  await resign(white);
  await expect(playerBar(black, "black")).toContainText("1338? · not counted");
  await expect(playerBar(black, "white")).toContainText(/1662\? −\d+/);
  await expect(black.getByText("Your rating stays as it was: the game ended before ten moves.")).toBeVisible();

  await white.goto(`/u/${ada}`);
  await expect(white.getByRole("button", { name: "8×8 1662?" })).toHaveAttribute("aria-pressed", "true");
  await press(white, "Anti 1338?");
  await white.getByLabel("Result").selectOption("Won");
  await expect(white).toHaveURL(`/u/${ada}?outcome=win&kind=anti`);
  await white.reload();
  await expect(white.getByRole("img", { name: /^From 1500 to 1338/ })).toBeVisible();
  await inspect(white, "others-profile");
  await press(white, "Challenge");
  await press(white, "Send the challenge");
  await tray(black).getByRole("button", { name: "Decline" }).click();
  await tray(white).getByRole("button", { name: "Dismiss" }).click();

  await white.locator(".game-rows > a").first().click();
  await expect(moveList(white)).toHaveCount(2);
  await expect(white.locator(".moves .note")).toHaveText([/^[\d.]+ s$/, /^[\d.]+ s$/]);
  await expect(playerBar(white, "white").locator(".move-time")).toHaveText(/\d s$/);
  await expect(white.getByText("The rating of Ada stays as it was")).toBeVisible();
  const about = white.getByRole("region", { name: "This game" });
  await expect(about.getByRole("button", { name: "Challenge" })).toHaveCount(1);
  await inspect(white, "rated-replay");
  await openPlayerMenu(white, about);
  await press(white, "Report this player");
  await press(white, "Send report");
  await expect(toast(white)).toContainText("Thank you.");
});
