import type { Locator } from "@playwright/test";

import { becomeGuest, countPersistRequests, expect, inspect, moveList, play, press, setHidden, square, storeFirst, stored, test, toast } from "../harness";

const whole = (exercise: Locator) => ({ scrolledTo: exercise, inView: [exercise.locator(".board"), exercise.locator(".verdict")] });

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
  await play(mobility, "f3");
  await square(mobility, "a4").click();
  await expect(mobility.getByRole("status")).toContainText("Right.");
  await expect(square(mobility, "b2")).toHaveAccessibleName(/highlighted/);
  // A verdict is scrolled to after a pause, which must not be that of the board before.
  await page.reload();
  const corner = page.locator("[data-exercise=corner]");
  await play(corner, "e2");
  await inspect(page, "learn-wrong", whole(corner));

  await page.getByRole("link", { name: "Next: How many to flip" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How many to flip");
  await page.goto("/learn/anti-reversi");
  for (const title of ["Variants", "A short history", "Common questions", "What is stored on this device"]) {
    await page.getByRole("link", { name: "Next:" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  // Between them, this lesson and the one on strategy have every kind of block.
  await inspect(page, "learn-stored");
  await page.goto("/learn/nothing");
  await expect(page.getByText("Page not found")).toBeVisible();
});

test("on a short phone, every verdict comes into view with its board", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  // These have the longest verdicts of their lessons.
  for (const [lesson, name, answer] of [["rules", "three-lines", "b2"], ["strategy", "parity", "f4"], ["variants", "anti", "a5"]]) {
    await page.goto(`/learn/${lesson}`);
    const exercise = page.locator(`[data-exercise=${name}]`);
    await exercise.locator(".board").evaluate((board) => board.scrollIntoView({ block: "end" }));
    await play(exercise, answer);
    for (const part of [".verdict", ".board", ".task"]) await expect(exercise.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await inspect(page, "learn-right", whole(page.locator("[data-exercise=anti]")));
});

test("what is stored can be kept, or erased in every tab and brought back, and other keys stay", async ({ page, context }) => {
  await countPersistRequests(page);
  await storeFirst(page, "outflank.settings.v1", { theme: "dark" });
  await page.goto("/learn/stored");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const game = await context.newPage();
  await game.goto("/play");
  await play(game, "f5");
  await expect(moveList(game)).toHaveCount(2);
  await expect.poll(() => stored(page, "outflank.device-game.v1")).not.toBeNull();

  await expect(page.getByText("Safari clears all of it after seven days")).toBeVisible();
  await inspect(page, "learn-keep", { scrolledTo: page.getByRole("heading", { name: "How long it stays" }) });
  for (const answer of ["The browser said no.", "This browser has agreed"]) {
    await press(page, "Ask the browser to keep it");
    await expect(page.getByText(answer)).toBeVisible();
  }

  await page.evaluate(() => localStorage.setItem("other", "kept"));
  await press(page, "Erase all of these");
  await inspect(page, "learn-erase", { inView: [page.getByRole("button", { name: "Erase", exact: true })] });
  await press(page, "Erase");
  await expect(toast(page)).toHaveText("Erased.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  await expect(moveList(game)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["other"]);

  await press(page, "Undo the erasing");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(moveList(game)).toHaveCount(2);

  // What is made after the erasing stays.
  await press(page, "Erase all of these");
  await press(page, "Erase");
  await expect(moveList(game)).toHaveCount(0);
  await play(game, "d3");
  await expect(moveList(game)).toHaveCount(2);
  await press(page, "Undo the erasing");
  await expect(toast(page)).toContainText("what newer things have replaced");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await stored(page, "outflank.device-game.v1")).toMatchObject({ moves: ["d3", expect.anything()] });

  // The undo is not for whoever is here next.
  await press(page, "Erase all of these");
  await press(page, "Erase");
  const undo = page.getByRole("button", { name: "Undo the erasing" });
  await expect(undo).toBeVisible();
  await becomeGuest(page, "Ben");
  await setHidden(page, false);
  await expect(undo).toBeHidden();
});
