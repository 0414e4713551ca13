import { defineConfig } from "@playwright/test";

import { INSECURE_HOST, findChromium } from "./harness/chromium";

const LOOPBACK_ONLY = `MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;

export default defineConfig({
  // Tests wait on conditions, so generous limits cost time only when something is broken.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // Tests of offline play allow it. Elsewhere it would copy the whole client for nothing.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=${LOOPBACK_ONLY}`],
    },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "other-browsers", testDir: "other-browsers" },
    { name: "benchmarks", testDir: "benchmarks" },
    { name: "pin-storage", testDir: "released" },
  ],
});
