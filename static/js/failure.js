// Turns the loading screen into the reason that the app did not start, and the ways out.
// Both wake.js and runtime.js carry a copy, so what it knows is kept on the page.

import { endStart } from "./crashes.js";
import { byId } from "./elements.js";
import { offerSaves } from "./rescue.js";

const root = document.documentElement;
const REASONS = {
  file:
    "Table Stakes cannot start from a file:// address, because browsers load Python only from a web server. " +
    "Run “make run” or “table-stakes serve” and open the address that it prints, or put the site on an HTTPS host.",
  old:
    "This browser is too old for Table Stakes, which needs Safari 16.4, Chrome 112, Firefox 121 or later. " +
    "On an iPhone or iPad, that means iOS 16.4 for every browser.",
  wasm:
    "Table Stakes needs WebAssembly, which this browser lacks or has turned off. " +
    "Use a current browser, or turn off Lockdown Mode for this site.",
  crash:
    "The browser closed the page while it was starting, perhaps for lack of memory. Close other tabs and try again.",
  download: "A part of the app failed to download. Check your connection and try again.",
  start: "Python could not start. Try again, or use a current browser.",
};

/**
 * @param {keyof typeof REASONS} reason
 * @param {unknown} [cause]
 */
export function fail(reason, cause = "") {
  const { state, failure } = root.dataset;
  // The first reason stands, unless a bad download turns out to lie behind it.
  if (state === "ready" || (failure && !(failure === "start" && reason === "download"))) return;
  Object.assign(root.dataset, { state: "failed", failure: reason });
  endStart();
  byId("doing").setAttribute("role", "alert");
  byId("doing").textContent = REASONS[reason];
  offerWaysOut(String(cause));
  byId("retry").hidden = reason === "file";
}

/** A start that hangs looks like a slow one, so it carries on. */
export function admitDelay() {
  if (root.dataset.state !== "loading" && root.dataset.state !== "waking") return;
  root.dataset.state = "loading";
  offerWaysOut("This is taking longer than usual.");
}

/** @param {string} cause */
function offerWaysOut(cause) {
  Object.assign(byId("cause"), { textContent: cause.slice(0, 300), hidden: !cause });
  Object.assign(byId("retry"), { hidden: false, onclick: () => location.reload() });
  offerSaves();
}
