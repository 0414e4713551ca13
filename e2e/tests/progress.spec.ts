import { readFileSync } from "node:fs";
import path from "node:path";

import { becomeMember, expect, followMenu, inspect, play, signIn, square, test } from "../harness";

const THEMED = readFileSync(path.join(import.meta.dirname, "../../client/course/themes.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as { solution: string; tempting: string });

test("a lesson leads to its puzzles, a missed one gets a second try, and both follow the account", async ({ page, visitor }) => {
  const [{ solution, tempting }] = THEMED;
  const status = page.locator(".status-panel .status");
  await page.goto("/learn/flipping");
  const exercise = page.locator("[data-exercise=last-discs]");
  await play(exercise, "f2");
  await expect(page.getByText("Exercises solved in this lesson: 1 of 3")).toBeVisible();
  await inspect(page, "lesson-theme");

  await page.getByRole("main").getByRole("link", { name: /puzzles/i }).click();
  await expect(page).toHaveURL("/puzzles/flipping-1");
  await play(page, tempting);
  await expect(status).toContainText(`${tempting} flips too many discs`);
  await inspect(page, "puzzle-themed-wrong");
  await square(page, solution).click();
  await expect(status).toContainText("Solved");
  await inspect(page, "puzzle-themed-solved");

  // What a visitor has done goes to the account that they make.
  await becomeMember(page, "Ada");
  await page.goto("/me");
  await expect.poll(async () => (await page.request.get("/api/me/progress")).text()).toContain("missed:");

  const phone = await visitor();
  await phone.goto("/sign-in");
  await signIn(phone, "ada@example.org");
  await expect(phone).not.toHaveURL(/sign-in/);
  await followMenu(phone, "Learn");
  await expect(phone.getByRole("link", { name: "How many to flip" })).toContainText("1 of 3");
  await followMenu(phone, "Puzzles");
  await expect(phone.getByRole("link", { name: "How many to flip" })).toContainText(/1 of \d+ solved/);
  await inspect(phone, "puzzles-themes", { scrolledTo: phone.getByRole("link", { name: "A second try" }) });
  await phone.getByRole("link", { name: "A second try" }).click();
  await play(phone, solution);
  await expect.poll(async () => (await phone.request.get("/api/me/progress")).text()).toContain('"holds":false');

  await page.goto("/puzzles");
  await expect(page.getByText("Your progress is kept in your account.")).toBeVisible();
  await expect(page.getByRole("link", { name: "A second try" })).toHaveCount(0);
});
