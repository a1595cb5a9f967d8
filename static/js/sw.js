// Serves one whole release from the cache. Each file is checked against its hash, and a new release
// waits until all of it has arrived and the GM asks for it, so old and new files never mix.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());
