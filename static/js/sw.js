// Serves one whole release from the cache. Each file is checked, and a new release waits until all of it
// has arrived and the GM asks for it, so old and new files never mix.
import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { PACKED, unpacked } from "./unpacking.js";

const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const UNPACKED = `table-stakes-unpacked:${worker.registration.scope}`;
const PYODIDE = new URL(`${BUILD.release}/pyodide/`, location.href).href;

// Hosts add markup to pages, so the page alone has no hash to match. It must start this release instead.
/** @param {{ request: Request, response: Response }} fetched */
async function cacheWillUpdate({ request, response }) {
  const isPage = new URL(request.url).pathname.endsWith("/index.html");
  const isRight = !isPage || (await response.clone().text()).includes(`${BUILD.release}/js/runtime.js`);
  return response.ok && isRight ? response : null;
}

/** @type {Promise<Record<string, string> | undefined> | undefined} */
let emblems;

/** They are kept in one file, since two hundred would be slow to install. */
async function emblem(/** @type {string} */ name) {
  emblems ??= matchPrecache(`${BUILD.release}/emblems.json`).then((kept) => kept?.json());
  const all = await emblems;
  return all?.[name] ? new Response(all[name], { headers: { "Content-Type": "image/svg+xml" } }) : undefined;
}

/** Once for each release. It is answered from the cache even then, which is where V8 keeps compiled code. */
async function keptUnpacked(/** @type {string} */ name) {
  const [cache, url] = [await caches.open(UNPACKED), PYODIDE + name];
  const kept = await cache.match(url);
  if (kept) return kept;
  await cache.put(url, unpacked(name, await matchPrecache(`${url}.xz`)));
  return /** @type {Response} */ (await cache.match(url));
}

async function dropOtherReleases() {
  const cache = await caches.open(UNPACKED);
  for (const kept of await cache.keys()) if (!kept.url.startsWith(PYODIDE)) await cache.delete(kept);
}

worker.addEventListener("activate", (event) => {
  // With no room for it, the page unpacks it at each start.
  event.waitUntil(dropOtherReleases().then(() => Promise.allSettled(Object.keys(PACKED).map(keptUnpacked))));
});
worker.addEventListener("fetch", (event) => {
  const packed = Object.keys(PACKED).find((one) => event.request.url === PYODIDE + one);
  if (packed) event.respondWith(keptUnpacked(packed));
  const [, name] = /\/emblems\/([\w-]+\.svg)$/.exec(event.request.url) ?? [];
  if (name) event.respondWith(emblem(name).then((kept) => kept ?? fetch(event.request)));
});
addPlugins([{ cacheWillUpdate }]);
precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());
