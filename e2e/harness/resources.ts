import type { Page } from "@playwright/test";

/** What a document holds at one moment. */
export interface Resources {
  /** On the window, the document and every element, after a garbage collection. */
  listeners: number;
  intervals: number;
  timeouts: number;
  /** The paths of the open sockets. */
  sockets: string[];
  /** Workers that have been given a job and have not finished it, dropped it or been ended. */
  searches: number;
  workers: number;
}

/** Call it before the page loads. It returns a function that takes stock. */
export async function watchResources(page: Page): Promise<() => Promise<Resources>> {
  await page.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const held = await page.evaluate(() => (window as unknown as Instrumented).takeStock());
    return { listeners: jsEventListeners, ...held };
  };
}

interface Instrumented {
  takeStock: () => Omit<Resources, "listeners">;
}

/** Runs in the page. */
function instrument(): void {
  const intervals = new Set<unknown>();
  const timeouts = new Set<unknown>();
  const sockets = new Set<WebSocket>();
  const workers = new Set<Worker>();
  const searching = new Set<Worker>();
  const { setInterval, clearInterval, setTimeout, clearTimeout } = window;

  Object.assign(window, {
    setInterval(handler: () => void, delay: number) {
      const id = setInterval(handler, delay);
      intervals.add(id);
      return id;
    },
    clearInterval(id: number) {
      intervals.delete(id);
      clearInterval(id);
    },
    setTimeout(handler: () => void, delay: number) {
      const id = setTimeout(() => {
        timeouts.delete(id);
        handler();
      }, delay);
      timeouts.add(id);
      return id;
    },
    clearTimeout(id: number) {
      timeouts.delete(id);
      clearTimeout(id);
    },
    WebSocket: class extends WebSocket {
      constructor(url: string) {
        super(url);
        sockets.add(this);
      }
    },
    Worker: class extends Worker {
      constructor(url: string, options: WorkerOptions) {
        super(url, options);
        workers.add(this);
        // `client/assets/engine.js` lists the messages: a job is an array, and a boolean or null ends it.
        this.addEventListener("message", ({ data }) => {
          if (typeof data === "boolean" || data === null) searching.delete(this);
        });
      }

      postMessage(message: unknown): void {
        if (Array.isArray(message)) searching.add(this);
        super.postMessage(message);
      }

      terminate(): void {
        workers.delete(this);
        searching.delete(this);
        super.terminate();
      }
    },
    takeStock() {
      for (const socket of sockets) if (socket.readyState === WebSocket.CLOSED) sockets.delete(socket);
      return {
        intervals: intervals.size,
        timeouts: timeouts.size,
        sockets: [...sockets].map((socket) => new URL(socket.url).pathname),
        searches: searching.size,
        workers: workers.size,
      };
    },
  });
}
