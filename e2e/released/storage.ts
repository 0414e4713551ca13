import path from "node:path";

/** What a released client left in a browser. */
export interface PinnedStorage {
  /** The time that the browser's clock showed throughout the last step, in Unix milliseconds. */
  savedAt: number;
  /** The server chose these ids. A test puts those of its own server in their place. */
  ids: { roomWithPendingMove: string; gameWithSeenResult: string };
  localStorage: Record<string, string>;
}

export const DAY = 86_400_000;

/** Black throws away a win with move 57, b2, in place of f2. */
export const REVIEWED_GAME =
  "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

export function storageFile(release: string): string {
  return path.join(import.meta.dirname, `${release}.json`);
}
