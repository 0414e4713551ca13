// Runs before the first paint: sets the theme and the language, and says so if the browser is too old.
// It has to parse in any browser, so it is written in ES5.
(function () {
  "use strict";

  /** The smallest module with a SIMD instruction, which the engine is built with. */
  var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  /**
   * @param {() => unknown} action
   * @returns {unknown} Its result, or undefined if it throws.
   */
  function attempt(action) {
    try {
      return action();
      // eslint-disable-next-line no-unused-vars -- ES5 needs the binding
    } catch (error) {
      return undefined;
    }
  }

  /** Only a browser with module workers reads the option. Throwing then keeps it from starting one. */
  function hasModuleWorkers() {
    var wasRead = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        wasRead = true;
        throw new Error("no worker is wanted");
      },
    });
    attempt(function () {
      return new Worker("", options);
    });
    return wasRead;
  }

  /** The newest thing that each engine needs: Safari SIMD, Firefox module workers, Chrome `dvh`. */
  function isRecent() {
    return WebAssembly.validate(new Uint8Array(SIMD_MODULE)) && CSS.supports("height", "1dvh") && hasModuleWorkers();
  }

  /**
   * The first of these languages that the site has. It has `ja-JP` if it has `ja`.
   * @param {readonly string[]} wanted
   * @returns {string | undefined}
   */
  function firstOffered(wanted) {
    var offered = (document.documentElement.getAttribute("data-languages") || "").split(";");
    for (var i = 0; i < wanted.length; i++) {
      for (var parts = wanted[i].toLowerCase().split("-"); parts.length > 0; parts.pop()) {
        for (var j = 0; j < offered.length; j++) {
          var tag = offered[j].split("=")[0];
          if (tag.toLowerCase() === parts.join("-")) return tag;
        }
      }
    }
    return undefined;
  }

  var chosen = attempt(function () {
    return firstOffered([JSON.parse(localStorage.getItem("outflank.language.v1") || "").tag]);
  });
  var ofBrowser = attempt(function () {
    return firstOffered(navigator.languages);
  });
  document.documentElement.setAttribute("data-language", String(chosen || ofBrowser || "en"));

  // With storage blocked or damaged, the device's theme applies.
  var theme = attempt(function () {
    return JSON.parse(localStorage.getItem("outflank.settings.v1") || "{}").theme;
  });
  if (theme === "light" || theme === "dark") document.documentElement.setAttribute("data-theme", theme);

  if (!attempt(isRecent)) {
    document.addEventListener("DOMContentLoaded", function () {
      var notice = document.getElementById("too-old");
      if (notice) notice.removeAttribute("hidden");
    });
  }
})();
