import { GAME_WITH_A_PASS, PHONE, doublePress, doubleTap, expect, inspect, moveList, press, remark, resumeGame, square, test, toast } from "../harness";

test("a double tap is one tap, except on what is meant to repeat", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/replay#moves=f5d6c3d3c4");
  await expect(moveList(page)).toHaveCount(5);

  await doubleTap(page.getByRole("button", { name: "Menu" }));
  await expect(page.getByRole("link", { name: "Puzzles" })).toBeVisible();
  await page.keyboard.press("Escape");

  // The second tap is outside the dialog, which would close it.
  await doubleTap(page.getByRole("button", { name: "Settings" }));
  const dots = page.getByRole("dialog").getByRole("switch").first();
  await expect(dots).toBeChecked();
  await doubleTap(dots);
  await expect(dots).not.toBeChecked();
  await page.keyboard.press("Escape");

  await page.keyboard.press("Home");
  await doubleTap(page.getByRole("button", { name: "Next move" }));
  await expect(page.locator(".ply[aria-current] .move")).toHaveText("d6");
});

test("a pass is told under the board, outlasts a double tap, and goes with its position", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await resumeGame(page, GAME_WITH_A_PASS.slice(0, -2), { computer: null });
  const undo = page.getByRole("button", { name: "Undo" });
  const place = await undo.boundingBox();
  await square(page, "a1").click();
  await expect(remark(page)).toContainText("would flip nothing");
  expect(await undo.boundingBox()).toEqual(place);

  await doubleTap(square(page, "f8"), { afterMs: 450 });
  await expect(remark(page)).toHaveText("Black has no move and passes.");
  await undo.focus();
  await doublePress(page, "Enter");
  expect(await remark(page).textContent()).toBe("");
  await square(page, "a1").click();
  await inspect(page, "remark");
});

test("a toast leaves the game and the header clear, takes no tap from a scrolled page, and stays with its page", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/play#moves=f5a1");
  await expect(toast(page)).toBeVisible();
  const header = (await page.getByRole("banner").boundingBox())!;
  await expect.poll(async () => (await toast(page).boundingBox())!.y).toBeGreaterThanOrEqual(header.height);
  const box = (await toast(page).boundingBox())!;
  expect(box.y + box.height).toBeLessThanOrEqual((await page.locator(".game-board").boundingBox())!.y);
  await press(page, "Menu");
  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(page).toHaveTitle(/^Analysis/);
  expect(await toast(page).isVisible()).toBe(false);

  await press(page, "Copy link");
  await expect(toast(page)).toHaveCSS("pointer-events", "none");
  await page.evaluate(() => scrollTo(0, 0));
  await toast(page).click();
  await expect(toast(page)).toBeHidden();
});

test("Save keeps the keyboard's focus", async ({ page }) => {
  await page.goto("/clock");
  await press(page, "Settings");
  await page.getByLabel("Your name").fill("Ada");
  const save = page.getByRole("button", { name: "Save" });
  await save.press("Enter");
  await expect(save).toBeDisabled();
  await expect(save).toBeFocused();
});
