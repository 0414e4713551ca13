// Run against a release build: see docs/performance.md.
import { INSECURE_HOST, PHONE, expect, legalSquares, press, test } from "../harness";

const VISITS = [
  { encoding: "brotli", host: "127.0.0.1", budgetBytes: 300_000 },
  { encoding: "gzip", host: INSECURE_HOST, budgetBytes: 400_000 },
];

for (const { encoding, host, budgetBytes } of VISITS) {
  test(`a first visit, from the home page to a playable board, with ${encoding}`, async ({ server, visitor }) => {
    // The service worker fetches the other pages in the background, and nothing waits for it.
    const page = await visitor({ ...PHONE, serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    const names = new Map<string, string>();
    const bytes = new Map<string, number>();
    devtools.on("Network.responseReceived", ({ requestId, response }) => {
      names.set(requestId, /[^/]+\.(js|wasm|css)$/.exec(response.url)?.[0] ?? "pages, icon and API");
    });
    devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      const name = names.get(requestId) ?? "pages, icon and API";
      bytes.set(name, (bytes.get(name) ?? 0) + encodedDataLength);
    });
    await devtools.send("Network.enable");

    await page.goto(server.url.replace("127.0.0.1", host));
    await page.getByRole("button", { name: "Play the computer" }).tap();
    await page.getByRole("radio", { name: "Black" }).tap();
    await press(page, "Start the game");
    await expect(legalSquares(page)).toHaveCount(4);

    const total = [...bytes.values()].reduce((sum, size) => sum + size);
    console.table({ ...Object.fromEntries(bytes), total });
    expect(total).toBeLessThanOrEqual(budgetBytes);
  });
}
