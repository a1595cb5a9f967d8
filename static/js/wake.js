// Runs before anything is painted: sets the theme, and shows the last table while Python starts or else why
// it cannot. It is built as a classic script in old syntax, so that file:// and old browsers can run it.
import { beginStart } from "./crashes.js";
import { byId } from "./elements.js";
import { admitDelay, fail } from "./failure.js";
import { headStart } from "./head-start.js";
import { showPicture } from "./picture.js";
import { obstacle } from "./support.js";
import { followStoredTheme } from "./theme.js";

const PATIENCE_MS = 20_000;
const release = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
// A host or an extension may add scripts, and their faults are not ours.
/** @param {string} url */
const isOurs = (url) => String(url).startsWith(release);

function watchForFaults() {
  addEventListener(
    "error",
    ({ target, filename, message }) => {
      if (target instanceof HTMLScriptElement && target.type === "module" && isOurs(target.src))
        fail("download", target.src);
      else if (isOurs(filename)) fail("start", message);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => {
    // Each browser has its own words for a module that it could not fetch.
    fail(reason instanceof TypeError && /import/i.test(reason.message) ? "download" : "start", reason);
  });
  setTimeout(admitDelay, PATIENCE_MS);
}

/** Whether this tab has been a player display, as ui/display/players.py marks it. */
function isDisplay() {
  try {
    return sessionStorage.getItem("table-stakes:display") !== null;
  } catch {
    return false;
  }
}

function isCached() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return Boolean(visit?.workerStart && navigator.serviceWorker.controller);
}

function wake() {
  if (location.hash.startsWith("#join=")) return location.replace(`seat.html${location.hash}`);
  const reason = obstacle() ?? (beginStart() && "crash");
  if (reason) return fail(reason);
  watchForFaults();
  // With everything cached, there is no time to read it.
  if (isCached()) byId("primer").remove();
  // The player display must never show the GM's table, even for a moment.
  if (location.hash || isDisplay() || !showPicture()) return;
  document.documentElement.dataset.state = "waking";
  byId("doing").textContent = "Waking up… a tap will count in a moment.";
  performance.mark("table-stakes:waking");
}

if (isCached() && !obstacle()) headStart(`${release}pyodide/`);
followStoredTheme();
// Back can bring a GM's page out of the browser's cache, into a tab that has since become a display.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !isDisplay()) return;
  document.body.replaceChildren();
  location.reload();
});
// This comes once the page is parsed, and before any module runs.
document.addEventListener("readystatechange", wake, { once: true });
