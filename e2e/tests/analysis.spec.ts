import type { Page } from "@playwright/test";

import { button, discs, doubleTap, expect, inspect, legalSquares, play, playerBar, press, square, squaresOf, stored, test, toast } from "../harness";

/** Black is to move, with four empty squares: f2 wins by 22, and b2 loses by 12. */
const ENDING =
  "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1";

const engine = (page: Page) => page.getByRole("region", { name: "Engine" });
const mainLine = (page: Page) => page.locator(".variations > .ply .move");

async function depth(page: Page): Promise<number> {
  return Number(/Depth (\d+)/.exec(await engine(page).innerText())?.[1] ?? 0);
}

test("a replayed game is analysed, and its variations outlast a reload and a visit elsewhere", async ({ page }) => {
  await page.goto("/replay#moves=f5d6c3d3&move=1");
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await play(page, "f6");
  await play(page, "e6");
  await expect(page.locator(".variation .move")).toHaveText(["f6", "e6"]);
  await expect(page).toHaveURL("/analysis#moves=f5f6e6&lines=f5d6c3d3.1f6e6");
  const board = await discs(page);

  await page.reload();
  await expect(mainLine(page)).toHaveText(squaresOf("f5d6c3d3"));
  expect(await discs(page)).toBe(board);
  await expect.poll(() => depth(page)).toBeGreaterThan(5);
  await expect(page.locator(".legal .mark.value")).toHaveCount(await legalSquares(page).count());
  await expect(square(page, "f4")).toHaveAccessibleName(/legal move, (best, )?about, [+−]?\d+\.\d$/);
  await inspect(page, "analysis", { inView: [button(page, "Next move"), button(page, "Undo"), page.locator(".evaluation")] });
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await expect(page.locator(".mark.value")).toHaveCount(0);

  await press(page, "Back to main line");
  await page.keyboard.press("End");
  await expect(square(page, "d3")).toHaveClass(/last/);
  await page.locator(".variation .ply").first().click();
  await press(page, "Make main line");
  await expect(mainLine(page)).toHaveText(squaresOf("f5f6e6"));
  await doubleTap(button(page, "Delete from this move on"));
  await expect(toast(page)).toHaveText("2 moves are deleted. Undo brings them back.");
  await expect(mainLine(page)).toHaveText(squaresOf("f5d6c3d3"));

  // The way back outlasts a reload too.
  await page.reload();
  await doubleTap(button(page, "Undo"));
  await expect(page.locator(".variation .move")).toHaveText(["f6", "e6"]);
  await press(page, "Redo");
  await expect(mainLine(page)).toHaveText(squaresOf("f5f6e6"));
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(mainLine(page)).toHaveText(squaresOf("f5d6c3d3"));

  // A move and Back, with no time between them.
  await square(page, "f4").evaluate((f4: HTMLElement) => {
    f4.click();
    history.back();
  });
  await expect(page).toHaveURL("/replay#moves=f5d6c3d3&move=1");
  await page.goForward();
  await expect(page.locator(".variation .ply[aria-current] .move")).toHaveText("f4");
});

test("an ending is exact, its best line is played, and it goes on against the computer", async ({ page }) => {
  await page.goto(`/analysis#moves=${ENDING}`);
  await expect(engine(page)).toContainText("Exact · Black wins by 22 with perfect play");
  await expect(square(page, "f2")).toHaveAccessibleName("f2, empty, legal move, best, exactly, +22");
  await expect(square(page, "b2")).toHaveText("−12");
  await engine(page).getByRole("group", { name: "Best" }).getByRole("button").last().click();
  await expect(engine(page)).toContainText("The game is over: Black 43, White 21");

  await mainLine(page).getByText("g1").click();
  await page.getByRole("link", { name: "Play on from here" }).click();
  await expect(page).toHaveURL(/\/play/);
  await play(page, "b2");
  await expect(page.locator(".result")).toContainText("You lost");
});

test("a position is set up, with its stable discs and frontier, and nothing that it replaces is lost", async ({ page }) => {
  const study = "/analysis#moves=f5f6&black=Ann&lines=f5d6c3.1f6e6";
  await page.goto(study);
  await button(page, "Edit position").press("Enter");
  await expect(page.getByLabel("Black disc")).toBeFocused();
  await page.getByLabel("6×6").check();
  for (const name of ["a1", "b1", "a2", "b2"]) await square(page, name).click();
  await page.getByLabel("White disc").check();
  await doubleTap(square(page, "c1"));
  await page.getByRole("radio", { name: "White", exact: true }).check();
  const placed = await discs(page);
  await page.getByLabel("10×10").check();
  await press(page, "Clear");
  await page.keyboard.press("ControlOrMeta+Z");
  await press(page, "Undo");
  await expect.poll(() => discs(page)).toBe(placed);
  await expect(page).toHaveURL(`${study}&edit=${placed}.white`);
  await page.reload();
  await expect.poll(() => discs(page)).toBe(placed);
  await inspect(page, "editor");
  await doubleTap(button(page, "Analyse"));
  await expect(page.getByRole("group", { name: "Moves" })).toBeFocused();
  await expect(playerBar(page, "white")).toContainText("to move");
  await expect(page).toHaveURL(/board=XXO---XX------OX----XO--------------&turn=white$/);

  const marked = (name: string) =>
    page.locator(`.square:has(.mark.${name})`).evaluateAll((all) => all.map((it) => it.getAttribute("data-square")).join(""));
  await page.getByRole("switch", { name: "Stable discs" }).check();
  await page.getByRole("switch", { name: "Frontier" }).check();
  await expect.poll(() => marked("stable")).toBe("a1b1a2");
  await expect.poll(() => marked("frontier")).toBe("b1c1a2b2c3d3c4d4");
  await inspect(page, "overlays");

  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page).toHaveURL(study);
  await expect(playerBar(page, "black")).toContainText("Ann");
  const boardPlace = await page.locator(".game-board").boundingBox();
  await press(page, "Edit position");
  await square(page, "h8").click();
  expect(await page.locator(".game-board").boundingBox()).toEqual(boardPlace);
  await page.getByRole("link", { name: "Paste" }).click();
  await expect(page).toHaveURL("/import");
  await page.goBack();
  await expect(square(page, "h8")).toHaveClass(/black/);
  await page.getByRole("link", { name: "Paste" }).click();
  await page.getByLabel("Paste a game").fill(`${placed} O;`);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect.poll(() => discs(page)).toBe(placed);
  await press(page, "Undo");
  await expect(page).toHaveURL(study);
});

test("each tab keeps its own undo, and erased steps stay erased", async ({ page, context }) => {
  const study = "/analysis#moves=f5f6&lines=f5d6c3d3.1f6e6";
  await page.goto(study);
  await press(page, "Delete from this move on");
  const other = await context.newPage();
  await other.goto("/analysis");
  await play(other, "d3");
  await page.reload();
  await press(page, "Undo");
  await expect(page).toHaveURL(study);

  await other.goto("/learn/stored");
  await press(other, "Erase all of these");
  await press(other, "Erase");
  await expect(button(page, "Redo")).toBeDisabled();
  await play(page, "f7");
  await expect.poll(() => stored(page, "outflank.analysis-undo.v1")).toMatchObject([{ undo: [{ link: study }], redo: [] }]);
});
