// Keeps a seat's page for the week between, in a cache of its own: none of the app, and no Python.
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const PATIENCE_MS = 3000;

// Hosts add markup to pages, so the page has no hash to match. It must name this release instead.
/** @param {{ request: Request, response: Response }} fetched */
async function cacheWillUpdate({ request, response }) {
  const isRight =
    !request.url.includes("seat.html") || (await response.clone().text()).includes(BUILD.release);
  return response.ok && isRight ? response : null;
}

/**
 * The site's own page comes first, since it has the styles of whatever the GM's release sends.
 * @param {Request} request
 */
async function page(request) {
  /** @type {Promise<undefined>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const fresh = fetch(request);
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 400 ? response : ((await matchPrecache("seat.html")) ?? fresh);
}

/** An emblem or a sample's picture is kept once it has been seen. */
async function seen(/** @type {Request} */ request) {
  const [cache, name] = [await caches.open("table-stakes-seat"), `${request.url.split("/").pop()}`];
  const response = (await cache.match(name)) ?? (await fetch(request));
  if (response.ok) await cache.put(name, response.clone());
  return response;
}

worker.addEventListener("fetch", (event) => {
  if (/\/(emblems|pictures)\//.test(event.request.url)) event.respondWith(seen(event.request));
  if (event.request.mode === "navigate") event.respondWith(page(event.request));
});
addPlugins([{ cacheWillUpdate }]);
precacheAndRoute(BUILD.files);
worker.skipWaiting();
