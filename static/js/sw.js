// Serves one whole release from the cache. Each file is checked, and a new release waits until all of it
// has arrived and the GM asks for it, so old and new files never mix.
import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);

// Hosts add markup to pages, so the page alone has no hash to match. It must start this release instead.
/** @param {{ request: Request, response: Response }} fetched */
async function cacheWillUpdate({ request, response }) {
  const isPage = new URL(request.url).pathname.endsWith("/index.html");
  const isRight = !isPage || (await response.clone().text()).includes(`${BUILD.release}/js/runtime.js`);
  return response.ok && isRight ? response : null;
}

/** They are kept in one file, since two hundred would be slow to install. */
async function emblem(/** @type {string} */ name) {
  const all = await (await matchPrecache(`${BUILD.release}/emblems.json`))?.json();
  return all?.[name] ? new Response(all[name], { headers: { "Content-Type": "image/svg+xml" } }) : undefined;
}

worker.addEventListener("fetch", (event) => {
  const [, name] = /\/emblems\/([\w-]+\.svg)$/.exec(event.request.url) ?? [];
  if (name) event.respondWith(emblem(name).then((kept) => kept ?? fetch(event.request)));
});
addPlugins([{ cacheWillUpdate }]);
precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());
