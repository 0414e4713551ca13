import { expect, inspect, moveList, play, press, square, storeFirst, stored, test, toast } from "../harness";

test("the lessons lead from one to the next, and a board judges the first move", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("heading", { name: "Learn Reversi" })).toBeVisible();
  await inspect(page, "learn");
  await page.getByRole("link", { name: "The rules" }).click();
  await page.getByRole("link", { name: "Next: Strategy" }).click();

  const mobility = page.locator("[data-exercise=mobility]");
  await play(mobility, "f3");
  await expect(mobility.getByRole("status")).toContainText("Not that one.");
  await mobility.getByRole("button", { name: "Start again" }).click();
  await expect(mobility.getByRole("status")).toBeEmpty();
  await play(mobility, "a4");
  await expect(mobility.getByRole("status")).toContainText("Right.");
  await expect(square(mobility, "b2")).toHaveAccessibleName(/highlighted/);
  await play(page.locator("[data-exercise=corner]"), "e2");
  await inspect(page, "learn-strategy");

  for (const title of ["Variants", "A short history", "Common questions", "What is stored on this device"]) {
    await page.getByRole("link", { name: "Next:" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  // Between them, this lesson and the one on strategy have every kind of block.
  await inspect(page, "learn-stored");
  await page.goto("/learn/nothing");
  await expect(page.getByText("Page not found")).toBeVisible();
});

test("what is stored can be erased, in every tab, and other keys stay", async ({ page, context }) => {
  await storeFirst(page, "outflank.settings.v1", { theme: "dark" });
  await page.goto("/learn/stored");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const game = await context.newPage();
  await game.goto("/play");
  await play(game, "f5");
  await expect(moveList(game)).toHaveCount(2);
  await expect.poll(() => stored(page, "outflank.device-game.v1")).not.toBeNull();

  await page.evaluate(() => localStorage.setItem("other", "kept"));
  await press(page, "Erase all of these");
  await press(page, "Erase");
  await expect(toast(page)).toHaveText("Erased.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  await expect(moveList(game)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["other"]);
});
