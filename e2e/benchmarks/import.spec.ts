import type { Page } from "@playwright/test";

import { expect, press, test, wthorGames } from "../harness";

const GAME =
  "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";
const GAMES = Number(process.env.OUTFLANK_BENCH_GAMES ?? 100_000);

const FILES = {
  "games.wtb": () => wthorGames(GAMES, GAME, 32),
  "games.txt": () => Buffer.from(`${GAME}\n`.repeat(GAMES)),
};

/** A module's memory never shrinks, so this is its peak. */
function readersMemory(page: Page): Promise<number> {
  return page.workers()[0].evaluate<number>('import("./reader.js").then((it) => it.default()).then((it) => it.memory.buffer.byteLength)');
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return ((performance.now() - started) / 1000).toFixed(1);
}

test("a large file is read, searched and exported", async ({ visitor }) => {
  test.setTimeout(1_200_000);
  const patiently = expect.configure({ timeout: 600_000 });
  const table: Record<string, object> = {};
  for (const [name, make] of Object.entries(FILES)) {
    const page = await visitor();
    await page.goto("/import");
    const buffer = make();
    const search = page.getByLabel("Find a game");
    await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    const read = await seconds(() => patiently(search).toBeVisible());
    const searched = await seconds(async () => {
      await search.fill("nobody");
      await patiently(page.getByText("No game matches.")).toBeVisible();
    });
    await search.fill("");
    const exported = await seconds(async () => {
      await press(page, `Export all ${GAMES}`);
      await patiently(page.getByRole("button", { name: "Download" })).toBeEnabled();
    });
    const memory = await readersMemory(page);
    table[name] = {
      "file, MB": (buffer.length / 1e6).toFixed(1),
      "read, s": read,
      "search, s": searched,
      "export, s": exported,
      "reader's memory, MB": (memory / 1e6).toFixed(1),
    };
    // The browser holds the file twice more: to keep it, and to hand it to the reader.
    expect.soft(memory / buffer.length + 2, name).toBeLessThan(10);
    await page.close();
  }
  console.table(table);
});
