// Installs the service worker, and marks a page that is older than the server. It never reloads one.

/** The copy is a large download, so it waits for a playable board, or this long on other pages. */
const WAIT_FOR_BOARD_MS = 5000;
const POLL_MS = 500;

const build = new URL(".", import.meta.url).pathname;

/** @returns {Promise<void>} */
async function pageIsInUse() {
  let waited = 0;
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!document.querySelector("#starting")) waited += POLL_MS;
  } while (waited < WAIT_FOR_BOARD_MS && !document.querySelector("[role=grid]"));
}

/**
 * Lets the pages tell a copy that is about to begin from one that has failed.
 * @param {boolean} isDue
 */
function markCopyDue(isDue) {
  document.documentElement.toggleAttribute("data-copy-due", isDue);
}

/** @param {ServiceWorkerContainer} workers */
async function install(workers) {
  const askWhichBuild = () => workers.controller?.postMessage("Which build?");
  workers.addEventListener("controllerchange", askWhichBuild);
  // A page in the back-forward cache misses that event.
  addEventListener("pageshow", (event) => event.persisted && askWhichBuild());
  workers.addEventListener("message", ({ data }) => {
    document.documentElement.toggleAttribute("data-outdated", data.build !== build);
  });
  // Registering again retries a first copy that failed; an installed app may stay open for weeks.
  const check = () => {
    if (document.hidden) return;
    workers.register("/sw.js").then((registration) => registration.update()).catch(() => {}).finally(() => markCopyDue(false));
  };
  markCopyDue(true);
  await pageIsInUse();
  check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

try {
  // Plain HTTP has no service workers, and blocked storage makes even asking throw.
  if (navigator.serviceWorker) await install(navigator.serviceWorker);
} catch {
  // The site works without them, while there is a connection.
}

export {};
