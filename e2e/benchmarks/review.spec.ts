import { execFileSync } from "node:child_process";
import path from "node:path";

import type { Page } from "@playwright/test";

import { test } from "../harness";

const ENGINE = process.env.OUTFLANK_ENGINE ?? path.join(import.meta.dirname, "../../target/release/outflank-engine");
const RUNS = 3;

const GAMES = {
  "perfect play":
    "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6",
  "1977 championship":
    "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1",
  "random play":
    "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1",
};

interface Times {
  /** A move has its final verdict, and the graph is drawn. */
  first: number;
  whole: number;
  /** 0 if no task reached 50 ms, which is the least that the browser reports. */
  longestTask: number;
}

/** From the tap on, with the engine still to be fetched and compiled. */
function timeReview(page: Page): Promise<Times> {
  return page.getByRole("button", { name: "Review the game" }).evaluate(
    (button: HTMLElement) =>
      new Promise<Times>((resolve) => {
        const times = { first: 0, whole: 0, longestTask: 0 };
        new PerformanceObserver((tasks) => {
          times.longestTask = Math.max(times.longestTask, ...tasks.getEntries().map((task) => task.duration));
        }).observe({ type: "longtask" });
        let tapped = 0;
        new MutationObserver(() => {
          if (document.querySelector("progress")?.value) times.first ||= performance.now() - tapped;
          if (document.querySelector(".accuracy")) {
            times.whole ||= performance.now() - tapped;
            // The last task is reported after it has ended.
            requestAnimationFrame(() => requestIdleCallback(() => resolve(times)));
          }
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        setTimeout(() => {
          tapped = performance.now();
          button.click();
        });
      }),
  );
}

function timeNative(moves: string): number {
  const started = performance.now();
  execFileSync(ENGINE, ["review", "-", "--json"], { input: moves });
  return performance.now() - started;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds for which the thread was on a processor. */
  tdur?: number;
  args?: { name?: string };
}

/** Unlike a task's length on the clock, this hardly changes with what else the machine is doing. */
function longestTaskCpu(trace: Buffer): number {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const thread = ({ pid, tid }: TraceEvent) => `${pid}/${tid}`;
  const main = new Set(traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(thread));
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && main.has(thread(event)));
  return Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000;
}

const median = (values: number[]) => Math.round(values.sort((a, b) => a - b)[values.length >> 1] ?? NaN);

test("a whole 8×8 game is reviewed", async ({ browser, visitor }) => {
  test.setTimeout(600_000);
  const table: Record<string, object> = {};
  for (const [name, moves] of Object.entries(GAMES)) {
    const runs: (Times & { cpu: number; native: number })[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await visitor();
      await page.goto(`/replay#moves=${moves}`);
      await page.getByRole("slider").waitFor();
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      const times = await timeReview(page);
      const cpu = longestTaskCpu(await browser.stopTracing());
      await page.close();
      runs.push({ ...times, cpu, native: timeNative(moves) });
    }
    table[name] = {
      "first results, ms": median(runs.map((run) => run.first)),
      "whole game, ms": median(runs.map((run) => run.whole)),
      "longest task over 50 ms": Math.max(...runs.map((run) => run.longestTask)) || "none",
      "longest task, CPU ms": Math.round(Math.max(...runs.map((run) => run.cpu))),
      "native, ms": median(runs.map((run) => run.native)),
    };
  }
  console.table(table);
});
