import { doublePress, doubleTap, expect, holdKey, inspect, moveList, play, press, resumeGame, square, test } from "../harness";

/** White to move: a1 wins 20–16, and e1 and f1 lose. */
const ENDING = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3";

test("the coach holds a losing move and hints at the best, and the win counts as assisted", async ({ page }) => {
  const about = page.getByLabel("About this game");
  await resumeGame(page, ENDING, { variant: { size: 6 }, computer: { color: "black", level: "hard" } });
  await expect(about).not.toContainText("Assisted");
  await page.getByRole("switch", { name: "Warn me" }).check();
  await play(page, "e1");
  await expect(page.locator(".status-panel")).toContainText("With best play, e1 turns a win into a loss.");
  const takeBack = page.getByRole("button", { name: "Take it back" });
  const playOn = page.getByRole("button", { name: "Play on" });
  await inspect(page, "coach-warning", { inView: [takeBack, playOn] });
  await expect(square(page, "e1")).toHaveClass(/white/);
  await expect(page.getByRole("log")).not.toContainText("flipping");
  const answerStartsAt = (await takeBack.boundingBox())!.x;
  await doubleTap(takeBack, { afterMs: 480, astray: -30 });
  const undo = (await page.getByRole("button", { name: "Undo" }).boundingBox())!;
  expect(undo.x + undo.width, "Undo is not where the answer was").toBeLessThan(answerStartsAt);
  await expect(square(page, "e1")).toHaveClass(/legal/);
  await expect(moveList(page)).toHaveCount(27);
  await expect(about).toContainText("Assisted");

  for (const answer of [() => doublePress(page, "Enter"), () => doublePress(page, "Space"), () => holdKey(page, "Enter")]) {
    await play(page, "e1");
    await takeBack.focus();
    await answer();
    await expect(page.locator(".status-panel")).toBeFocused();
    await expect(moveList(page)).toHaveCount(27);
  }

  await page.reload();
  await play(page, "f1");
  await doubleTap(playOn);
  await expect(moveList(page).nth(28)).toBeAttached();
  await expect(page.getByRole("dialog")).toBeHidden();
  await press(page, "Undo");

  await press(page, "Hint");
  await expect(square(page, "a1")).toHaveAccessibleName(/the coach suggests it/);
  await expect(page.getByRole("button", { name: "Hint" })).toBeFocused();
  await inspect(page, "coach-hint");
  await play(page, "a1");
  await expect(moveList(page).nth(28)).toHaveText("f5");
  await expect(page.locator(".mark")).toHaveCount(0);

  const sent = page.waitForResponse("**/api/me/games");
  while (await page.locator(".result").isHidden()) {
    await press(page, "Hint");
    await page.locator(".square:has(.mark.good)").click();
    await expect(page.locator(".square.legal, .result").first()).toBeVisible();
  }
  await expect(page.getByRole("row", { name: "Hard" })).toContainText("1 1 assisted");
  expect(await (await sent).json()).toMatchObject({ assisted: true });
});
