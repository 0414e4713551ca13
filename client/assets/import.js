// The import page's Web Worker. src/pages/study/import/reader.rs is the page's end of these messages:
//
//   page:   [kind, request as JSON, the file that it is about or null]
//   worker: while it reads, the share of the file that is done, as a number
//   worker: [reply as JSON, the file that it wrote]. Or false at any time: it has failed.
//
// Requests are answered in order.
import start, { answer } from "./reader.js";

/** A download on a dead connection would otherwise leave the page waiting for ever. */
const DOWNLOAD_MS = 90_000;

/** @param {unknown} error */
function fail(error) {
  // A failed download is the connection's fault, and the page says so.
  (error instanceof TypeError || error instanceof DOMException ? console.warn : console.error)(error);
  postMessage(false);
}

/** @param {[kind: string, request: string, file: Blob | null]} message */
async function work([kind, request, file]) {
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
  // The browser holds each part, so a long export is never in this worker's memory as a whole.
  /** @type {Blob[]} */
  const parts = [];
  const reply = answer(kind, request, bytes, (text) => parts.push(new Blob([text])));
  postMessage([reply, new Blob(parts)]);
}

let done = start({ module_or_path: fetch("./reader_bg.wasm", { signal: AbortSignal.timeout(DOWNLOAD_MS) }) });

self.onmessage = ({ data }) => {
  done = done.then(() => work(data));
  done.catch(fail);
};
