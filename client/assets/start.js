// Starts the application, or offers another try.

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {unknown} error */
function offerRetry(error) {
  console.error(error);
  document.getElementById("starting")?.remove();
  const notice = document.getElementById("did-not-start");
  notice?.removeAttribute("hidden");
  notice?.querySelector("button")?.addEventListener("click", () => location.reload());
  addEventListener("online", () => location.reload());
}

// The application asks for this itself, and then finds it on its way or in the cache.
const { language } = document.documentElement.dataset;
if (language !== "en") fetch(beside(`languages/${language}.txt`)).then((pack) => pack.blob()).catch(() => {});

// The wasm is fetched beside the script, and not after it.
Promise.all([import(beside("app.js")), fetch(beside("app_bg.wasm"))])
  .then(([app, wasm]) => app.default({ module_or_path: wasm }))
  .catch(offerRetry);

export {};
