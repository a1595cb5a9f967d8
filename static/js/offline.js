// Registers the service worker, and follows it through installs and updates. It never reloads unasked.

/** @typedef {"saving" | "ready" | "update" | "failed" | "unavailable"} State */

/** @type {ServiceWorkerRegistration} */
let registration;
let state = firstState();

/** @returns {State} */
function firstState() {
  try {
    return navigator.serviceWorker.controller ? "ready" : "saving";
  } catch {
    return "unavailable";
  }
}

/** @param {State} next */
function become(next) {
  state = next;
  dispatchEvent(new Event("table-stakes:offline"));
}

export const offlineState = () => state;

/** @param {ServiceWorker | null} worker */
function follow(worker) {
  const isUpdate = Boolean(registration.active);
  worker?.addEventListener("statechange", () => {
    if (isUpdate && worker.state === "installed") become("update");
    if (!isUpdate && worker.state === "activated") become("ready");
    if (!registration.active && worker.state === "redundant") become("failed");
  });
}

export async function goOffline() {
  if (state === "unavailable") return;
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch (error) {
    if (state === "saving")
      become(/** @type {Error} */ (error).name === "SecurityError" ? "unavailable" : "failed");
  }
  if (!registration) return;
  if (registration.active) become(registration.waiting ? "update" : "ready");
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

export function applyUpdate() {
  const worker = registration.waiting;
  // Another tab may have applied it already.
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("take over");
}
