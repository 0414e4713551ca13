// The engine's Web Worker. src/engine/thread.rs is the page's end of these messages:
//
//   page:   the compiled module of an earlier worker, or null
//   worker: its compiled module, which means "ready"
//   page:   [kind, job as JSON]
//   worker: each reply as JSON, then true. Or null: it has dropped the job to download weights, and
//           will say when it is ready again. Or false at any time: it has failed.
import start, { load_weights, run } from "./worker.js";

/** A download on a dead connection would otherwise leave the page waiting for ever. */
const DOWNLOAD_MS = 90_000;

/** @param {unknown} error */
function fail(error) {
  // A failed download is the connection's fault, and the page says so.
  (error instanceof TypeError || error instanceof DOMException ? console.warn : console.error)(error);
  postMessage(false);
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (!response.ok) throw new TypeError(`${path} was answered with ${response.status}`);
  return response;
}

/**
 * @param {[kind: string, job: string]} message
 * @param {WebAssembly.Module} module
 */
async function work([kind, job], module) {
  const lacking = run(kind, job);
  if (lacking === undefined) return postMessage(true);
  postMessage(null);
  const weights = await download(`./weights/${lacking}`);
  load_weights(lacking, new Uint8Array(await weights.arrayBuffer()));
  postMessage(module);
}

/** @param {MessageEvent<WebAssembly.Module | null>} event */
self.onmessage = async ({ data }) => {
  try {
    const module = data ?? (await WebAssembly.compileStreaming(download("./worker_bg.wasm")));
    await start({ module_or_path: module });
    /** @param {MessageEvent<[kind: string, job: string]>} event */
    self.onmessage = (event) => work(event.data, module).catch(fail);
    postMessage(module);
  } catch (error) {
    fail(error);
  }
};
