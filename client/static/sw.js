// The service worker: a copy of one build, for when the server is out of reach, and web push. See docs/device.md.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The bundler fills in the build's hashed folder, and its files. */
const BUILD = "/assets/dev/";
/** @type {string[]} */
const FILES = [/* files */];

const SHELL = "/index.html";
const CACHE_PREFIX = "outflank:";
const CACHE = CACHE_PREFIX + BUILD;
/** A server that has not answered by then counts as out of reach. */
const PATIENCE_MS = 2500;
/** The weights of the variants, and the files of the languages, join the copy once they have been used. */
const COPIED_WHEN_USED = /\/weights\/(?!8-most)[^/]*$|\/languages\/|^\/(index|manifest)\.[^.]*\./;
/** Addresses that a browser can open, but that are not pages of the client. */
const NOT_A_PAGE = /^\/(api\/|ws\/|assets\/|(metrics|healthz|readyz)$|[^/]*\.[^/]*$)/;

worker.addEventListener("install", (event) => event.waitUntil(copyBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.source?.postMessage({ build: BUILD }));

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(String(event.notification.data)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") {
    if (!NOT_A_PAGE.test(pathname)) event.respondWith(page(request));
  } else if (pathname.startsWith("/assets/") || FILES.includes(pathname)) {
    event.respondWith(file(request));
  }
});

/**
 * A browser ends the subscription of a site that shows nothing, so even a damaged message shows something.
 * @param {PushMessageData | null} data
 */
function notify(data) {
  /** @type {{ title?: string, body?: string, url?: string, tag?: string, lang?: string }} */
  let notice = {};
  try {
    notice = { ...notice, .../** @type {object} */ (data?.json()) };
  } catch {
    // It then has only the site's address.
  }
  const { title = location.host, body, url = "/", tag, lang } = notice;
  // Without `renotify`, a game's second notice would replace its first in silence.
  const options = { body, tag, lang, renotify: Boolean(tag), data: url, icon: "/icon-192.png" };
  return worker.registration.showNotification(title, options);
}

/**
 * Brings up the tab that has this address, or opens one. Another tab may hold a game, and is left alone.
 * @param {string} address
 */
async function show(address) {
  const { pathname } = new URL(address, location.origin);
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === pathname);
  await (tab?.focus() ?? worker.clients.openWindow(location.origin + pathname));
}

/** All of the build or none of it: if this fails, the last copy stays and the browser tries again. */
async function copyBuild() {
  const cache = await caches.open(CACHE);
  try {
    const shell = await fetch(SHELL, { cache: "no-cache" });
    if (!(await shell.clone().text()).includes(BUILD)) throw new Error("the server has moved on to another build");
    // One at a time, to leave the connection to the game.
    for (const path of FILES) if (path !== SHELL && path !== "/sw.js" && (await isWanted(path))) await cache.add(path);
    await cache.put(SHELL, shell);
  } catch (error) {
    if (!(await cache.match(SHELL, { ignoreVary: true }))) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * A variant or a language that was used with an earlier build stays usable.
 * @param {string} path
 */
async function isWanted(path) {
  if (!COPIED_WHEN_USED.test(path)) return true;
  const builds = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  return (await Promise.all(builds.map((name) => hadUseOf(name, path)))).some(Boolean);
}

/**
 * The first release's engine had every variant's weights inside it.
 * @param {string} cacheName
 * @param {string} path
 */
async function hadUseOf(cacheName, path) {
  const has = (/** @type {string} */ wanted) => copyOf(wanted.replace(BUILD, cacheName.slice(CACHE_PREFIX.length)), cacheName);
  if (await has(path)) return true;
  return path.includes("/weights/") && Boolean(await has(SHELL)) && !(await has(`${BUILD}weights/8-most.bin`));
}

/** What was used before this worker saw the page's requests is in the browser's own cache. */
async function copyFilesInUse() {
  const cache = await caches.open(CACHE);
  for (const path of FILES.filter((it) => COPIED_WHEN_USED.test(it))) {
    await cache.add(new Request(path, { cache: "only-if-cached", mode: "same-origin" })).catch(() => {});
  }
}

/** Open pages are left as they are. The build before stays, since they may yet load its engine. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  // The shell is copied last, so a cache without one is from a copy that was cut off.
  const shells = await Promise.all(older.map((name) => copyOf(SHELL, name)));
  const previous = older.findLast((_, at) => shells[at]);
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
  await copyFilesInUse();
}

/**
 * The server's page comes first, so that a new version arrives with the next page load.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await copyOf(SHELL, CACHE)) ?? fresh;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const { pathname } = new URL(request.url);
  const copy = await copyOf(request.url, pathname.startsWith("/assets/") ? undefined : CACHE);
  if (copy) return copy;
  const fresh = await fetch(request);
  if (fresh.ok && COPIED_WHEN_USED.test(pathname) && FILES.includes(pathname)) {
    // Storage that is full only means that this file needs a connection again.
    await caches.open(CACHE).then((cache) => cache.put(pathname, fresh.clone())).catch(() => {});
  }
  return fresh;
}

/**
 * Damaged storage reads as empty.
 * @param {string} url
 * @param {string | undefined} cacheName
 * @returns {Promise<Response | undefined>}
 */
function copyOf(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}
