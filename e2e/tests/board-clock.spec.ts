import type { Page } from "@playwright/test";

import { PHONE, button, doublePress, doubleTap, expect, fixDate, inspect, missOtherTabs, press, pressAnew, storeFirst, stored, test } from "../harness";

test.use(PHONE);

const half = (page: Page, side: "near" | "far") => page.locator(`.clock-half.${side}`);
/** The far side's time, then the near side's. */
const times = (page: Page) => page.locator(".clock-half .time");
const wholeClock = (page: Page) => ({ inView: [half(page, "far"), page.locator(".game-clock > .buttons"), half(page, "near")] });

/** Opens the clock at a time that stands still. The result moves it on by some seconds. */
async function open(page: Page): Promise<(seconds: number) => Promise<void>> {
  let now = 1.8e12;
  await fixDate(page.context(), now);
  await page.goto("/clock");
  return (seconds) => fixDate(page.context(), (now += seconds * 1000));
}

test("a tap hands over the turn and earns the increment; pause, reset and its undo work", async ({ page }) => {
  const pass = await open(page);
  await expect(times(page)).toHaveText(["10:00", "10:00"]);
  await expect(half(page, "far")).toHaveCSS("rotate", "180deg");
  expect((await half(page, "near").boundingBox())?.height).toBeGreaterThan(250);
  await half(page, "far").tap();
  await pass(20);
  await expect(times(page)).toHaveText(["10:00", "9:40"]);
  await half(page, "near").tap();
  await pass(7);
  await expect(times(page)).toHaveText(["9:53", "9:45"]);
  await expect(half(page, "near")).toContainText("1 move");
  await inspect(page, "clock", wholeClock(page));

  await doubleTap(button(page, "Pause"));
  await pass(600);
  await expect(half(page, "far")).toContainText("Paused");
  await inspect(page, "clock-paused", wholeClock(page));
  await press(page, "Resume");
  await pass(3);
  await expect(times(page)).toHaveText(["9:50", "9:45"]);
  await press(page, "Reset");
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Reset" });
  await inspect(page, "clock-reset", { inView: [confirm] });
  await doubleTap(confirm);
  await expect(times(page)).toHaveText(["10:00", "10:00"]);
  await inspect(page, "clock-ready", wholeClock(page));
  await press(page, "Undo the reset");
  await expect(times(page)).toHaveText(["9:50", "9:45"]);
  await expect(half(page, "far")).toContainText("Paused");
});

test("it runs through a reload, shows tenths when low, and stops at zero", async ({ page }) => {
  const pass = await open(page);
  await page.getByRole("button", { name: "Set the time" }).click();
  await page.getByRole("radio", { name: "3+2" }).check();
  await expect(page.getByLabel("Seconds a move")).toHaveValue("2");
  await page.getByLabel("Minutes each").fill("181");
  await press(page, "Set and reset the clock");
  await expect(page.getByLabel("Minutes each")).toBeFocused();
  await inspect(page, "clock-setup", { inView: [button(page, "Set and reset the clock")] });
  await page.getByLabel("Minutes each").fill("1");
  await press(page, "Set and reset the clock");
  await half(page, "near").tap();
  await expect(half(page, "far")).toContainText("Your move");
  await pass(55.5);
  await page.reload();
  await expect(times(page)).toHaveText(["0:04.5", "1:00"]);
  await expect(half(page, "far")).toHaveClass(/low/);
  await pass(3600);
  await expect(times(page)).toHaveText(["0:00.0", "1:00"]);
  await expect(half(page, "far")).toContainText("Out of time");
  await inspect(page, "clock-flag", wholeClock(page));
});

test("the space bar works it, a second tab follows, and the screen stays on until a pause or another page", async ({ page, context }) => {
  await storeFirst(page, "outflank.clock.v1", { control: { initial_ms: 0 } });
  await page.addInitScript(() => {
    let held = 0;
    const count = (more: number) => document.documentElement.toggleAttribute("data-awake", (held += more) > 0);
    const request = async () => count(1) && { release: () => count(-1) };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await open(page);
  await half(page, "near").focus();
  await pressAnew(page, "Space");
  await expect(half(page, "near")).toContainText("Your move");
  await doublePress(page, "Space");
  await expect(times(page)).toHaveText(["10:00", "10:05"]);
  await expect(page.locator("html")).toHaveAttribute("data-awake");

  const other = await context.newPage();
  await other.goto("/clock");
  await press(other, "Pause");
  await expect(half(page, "far")).toContainText("Paused");
  await expect(page.locator("html")).not.toHaveAttribute("data-awake");
  await pressAnew(page, "Space");
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await page.getByRole("banner").getByRole("link", { name: "Outflank" }).click();
  await expect(page.locator("html")).not.toHaveAttribute("data-awake");
});

test("the space bar ends the turn after any button was used, and presses one only that Tab has reached", async ({ page }) => {
  await page.goto("/clock");
  await page.getByRole("button", { name: "Set the time" }).click();
  await press(page, "Set and reset the clock");
  await expect(page.getByRole("dialog")).toBeHidden();
  await pressAnew(page, "Space");
  await expect(half(page, "near")).toContainText("Your move");
  await press(page, "Pause");
  await press(page, "Resume");
  await expect(half(page, "near")).toContainText("Your move");
  await pressAnew(page, "Space");
  await expect(half(page, "far")).toContainText("Your move");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await pressAnew(page, "Space");
  await expect(half(page, "far")).toContainText("Paused");
  await page.keyboard.press("Enter");
  await pressAnew(page, "Space");
  await expect(half(page, "near")).toContainText("Your move");
});

test("a page that comes Back shows the times as another tab left them", async ({ page, context }) => {
  const comeBack = await missOtherTabs(page);
  const pass = await open(page);
  await half(page, "far").tap();
  const other = await context.newPage();
  await other.goto("/clock");
  await pass(20);
  await half(other, "near").tap();
  await press(other, "Pause");
  await expect.poll(() => stored(page, "outflank.clock.v1")).toMatchObject({ turn: "far", deadline: null });
  await expect(times(page)).toHaveText(["10:00", "9:40"]);
  await comeBack();
  await expect(times(page)).toHaveText(["10:00", "9:45"]);
});
