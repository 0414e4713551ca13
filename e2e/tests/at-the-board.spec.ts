import type { Page } from "@playwright/test";

import {
  SHORTEST_GAME, expect, hostRoom, inspect, legalSquares, moveList, play, playMoves, press, square, squaresOf, startGame, test, toast,
} from "../harness";

test.use({ serverFlags: { pace: "1" } });

/** Keeps what the page's live regions say, and counts the notes that it sounds. */
async function listen(page: Page): Promise<{ heard: string[]; notes: number }> {
  const ear = { heard: [] as string[], notes: 0 };
  await page.exposeFunction("hear", (text?: string) => (text === undefined ? (ear.notes += 1) : ear.heard.push(text)));
  await page.addInitScript(() => {
    const { hear } = window as unknown as { hear: (text?: string) => void };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      hear();
      start.call(this, when);
    };
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if ((target as Element).id === "announcements") addedNodes.forEach((line) => hear(line.textContent ?? ""));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return ear;
}

const drawn = (page: Page, name: string, property: string) =>
  square(page, name).evaluate((cell, property) => getComputedStyle(cell, "::before").getPropertyValue(property), property);

test("a whole game by keyboard, with every square named and every move announced", async ({ page: black, visitor }) => {
  const [ear, white] = [await listen(black), await visitor()];
  await startGame({ black, white });
  const focused = black.locator(":focus");
  await black.getByRole("button", { name: "Block or report Ben" }).focus();
  await black.keyboard.press("Tab");
  await expect(focused).toHaveAccessibleName("d4, white");
  await black.keyboard.press("ArrowUp");
  await expect(focused).toHaveAccessibleName("d3, empty, legal move");

  for (const [index, name] of squaresOf(SHORTEST_GAME).entries()) {
    if (index % 2 === 1) {
      await play(white, name);
      continue;
    }
    await black.keyboard.type(name);
    await expect(focused).toHaveAccessibleName(`${name}, empty, legal move`);
    await black.keyboard.press(index % 4 === 0 ? "Enter" : "Space");
  }
  await expect(focused).toHaveAccessibleName("c5, black, last move");
  await expect.poll(() => ear.heard).toContain("You won. 64–0.");
  expect(ear.heard).toEqual(
    expect.arrayContaining([
      "You play Black against Ben. Your turn.",
      "Black e6, flipping e5.",
      "White f4, flipping e4.",
      "Black 3, White 3. Your turn: c3, d3, e3, f3, g3.",
    ]),
  );
});

test("earlier positions can be stepped through while the game goes on", async ({ page: black, visitor }) => {
  const white = await visitor();
  await startGame({ black, white });
  await playMoves({ black, white }, "f5d6c3");
  await black.keyboard.press("ArrowLeft");
  await expect(square(black, "c3")).toHaveClass(/empty/);
  await expect(square(black, "d6")).toHaveClass(/last/);
  await expect(black.locator(".moves [aria-current]")).toHaveAccessibleName("2 White d6");
  await moveList(black).first().click();
  await play(white, "d3");
  await expect(moveList(black)).toHaveCount(4);
  await expect(square(black, "d6")).toHaveClass(/empty/);
  await expect(legalSquares(black)).toHaveCount(0);
  await press(black, "First position");
  await expect(square(black, "f5")).toHaveClass(/empty/);

  await square(black, "c4").click();
  await expect(toast(black)).toContainText("That was an earlier position");
  await expect(square(black, "d3")).toHaveClass(/last/);
  await expect(square(black, "c4")).toHaveClass(/empty.*legal/);
});

test("your turn brings a sound and a tab title, and flips end within 400 ms", async ({ page: black, visitor }) => {
  const white = await visitor();
  const ear = await listen(white);
  await startGame({ black, white });
  await expect(black).toHaveTitle("● Your turn · Outflank");
  await expect(white).toHaveTitle("Ada – Ben · Outflank");
  await playMoves({ black, white }, "f5");
  await expect(white).toHaveTitle("● Your turn · Outflank");
  await playMoves({ black, white }, "d6");
  let before = ear.notes;
  await playMoves({ black, white }, "c3");
  await expect.poll(() => ear.notes).toBeGreaterThan(before);

  expect(await drawn(white, "d4", "animation-name")).toBe("flip-to-black");
  expect(parseFloat(await drawn(white, "d4", "animation-duration"))).toBeLessThan(0.4);
  await white.emulateMedia({ reducedMotion: "reduce" });
  expect(await drawn(white, "d4", "animation-name")).toBe("none");

  await press(white, "Settings");
  await white.getByRole("switch", { name: "Sound" }).uncheck();
  await press(white, "Close");
  before = ear.notes;
  await playMoves({ black, white }, "d3c4");
  expect(ear.notes).toBe(before);
});

test("settings change the board at once, and last", async ({ page }) => {
  await hostRoom(page, { opponent: "computer" });
  await expect(legalSquares(page)).toHaveCount(4);
  expect(await drawn(page, "f5", "content")).toBe('""');
  await expect(page.locator(".letters")).toBeVisible();
  await press(page, "Settings");
  await inspect(page, "settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  for (const name of ["Dots on legal moves", "Coordinates", "Tap twice"]) await page.getByRole("switch", { name }).click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await page.reload();
  await expect(legalSquares(page)).toHaveCount(4);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".letters")).toBeHidden();
  expect(await drawn(page, "f5", "content")).toBe("none");
  await play(page, "d3");
  await play(page, "f5");
  await expect(square(page, "f5")).toHaveClass(/armed/);
  await expect(moveList(page)).toHaveCount(0);
  await play(page, "f5");
  await expect(moveList(page).first()).toHaveText("f5");
});

const BROKEN_STORAGE = {
  damaged: () => void (Storage.prototype.getItem = () => '{"theme": 3, "dots'),
  blocked: () =>
    void Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${kind} storage does not stop play`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("/");
    await page.getByRole("button", { name: "Play the computer" }).click();
    await page.getByRole("radio", { name: "Black" }).check();
    await press(page, "Start the game");
    await play(page, "f5");
    await expect(moveList(page)).toHaveCount(2);
  });
}
