import { type Locator, type Page, expect } from "@playwright/test";

/** A page with one playable board, or the part of a page that holds one. */
type Scope = Page | Locator;

export function square(scope: Scope, name: string): Locator {
  return scope.locator(`[role=grid] [data-square=${name}]`);
}

export function legalSquares(scope: Scope): Locator {
  return scope.locator("[role=grid] .legal");
}

/** Waits until the move is legal for this viewer, then taps it. */
export async function play(scope: Scope, name: string): Promise<void> {
  await expect(square(scope, name)).toHaveClass(/legal/);
  await square(scope, name).click();
}

/** The board as the protocol writes it: `X` Black, `O` White, `-` empty. */
export function discs(scope: Scope): Promise<string> {
  return scope.locator("[role=grid] [data-square]").evaluateAll((squares) =>
    squares.map(({ classList }) => (classList.contains("black") ? "X" : classList.contains("white") ? "O" : "-")).join(""),
  );
}

/** For `await expect(moveList(page)).toHaveText(["f5", "d6"])`. */
export function moveList(scope: Scope): Locator {
  return scope.locator(".moves .move");
}

export function playerBar(page: Page, color: "black" | "white"): Locator {
  return page.locator(`.player-bar[data-color=${color}]`);
}

/** A pass, or why a tap placed no disc, as the status panel shows it. */
export function remark(page: Page): Locator {
  return page.locator(".status-remark");
}

/** The last toast, or the last remark as a screen reader hears it. Its text stays once it is hidden. */
export function toast(page: Page): Locator {
  return page.locator("#toasts p");
}

/** `"f5d6"` as `["f5", "d6"]`. */
export function squaresOf(transcript: string): string[] {
  return transcript.match(/[a-j]\d+/g) ?? [];
}
