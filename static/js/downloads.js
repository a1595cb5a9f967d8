// Pyodide reports no progress, and waits for ever on a failed download, so its fetches are watched.
import { byId } from "./elements.js";
import { fail } from "./failure.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size.sent, 0);
let received = 0;

function report() {
  if (document.documentElement.dataset.state !== "loading") return;
  const done = Math.round(received) >= total;
  Object.assign(byId("progress"), { max: total, value: received });
  byId("doing").textContent = done
    ? "Starting Python…"
    : `Downloading: ${megabytes(received)} of ${megabytes(total)} MB`;
}

/**
 * The browser hands over what it has unzipped, so that is scaled to what a host sends.
 * @param {Response} response
 * @param {{ whole: number, sent: number }} size
 */
async function count(response, { whole, sent }) {
  let left = whole;
  if (!response.body) throw new Error(`${response.url} is empty.`);
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += (chunk.value.length * sent) / whole;
    left -= chunk.value.length;
    report();
  }
  if (left) throw new Error(`${response.url} is cut off.`);
}

/** @param {unknown} error */
function failed(error) {
  fail("download", error);
  return Promise.reject(error);
}

/**
 * Returns a function that stops the watching.
 * @param {string} folder
 */
export function watchDownloads(folder) {
  const plainFetch = globalThis.fetch;

  /**
   * @param {string} url
   * @param {RequestInit} [init]
   */
  async function watched(url, init) {
    // runtime.js has this one already.
    if (url.endsWith(".wasm")) return new Response();
    const response = await plainFetch(url, init);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    if (!navigator.serviceWorker?.controller)
      count(response.clone(), BUILD.sizes[url.slice(folder.length)]).catch(failed);
    return response;
  }

  globalThis.fetch = (url, init) =>
    String(url).startsWith(folder) ? watched(String(url), init).catch(failed) : plainFetch(url, init);
  return () => (globalThis.fetch = plainFetch);
}
