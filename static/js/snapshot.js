// Python's memory just after our imports, made on the device so that it costs no download.
// It holds no campaign and no random seed, and losing it only makes one start slower.
const CACHE = `table-stakes-snapshot:${new URL(".", location.href).pathname}`;
const KEY = new URL("snapshot", import.meta.url).href;

/** Resolves to null, or to bytes that are still being read, so that Pyodide can start meanwhile. */
export async function recallSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    return response ? { bytes: whole(response) } : null;
  } catch {
    return null;
  }
}

async function whole(response) {
  const bytes = await response.arrayBuffer();
  if (bytes.byteLength !== Number(response.headers.get("Content-Length"))) throw new Error("It is cut off.");
  return bytes;
}

export async function keepSnapshot(make) {
  if (!globalThis.isSecureContext) return;
  try {
    const bytes = make();
    await forgetSnapshot();
    const cache = await caches.open(CACHE);
    await cache.put(KEY, new Response(bytes, { headers: { "Content-Length": bytes.length } }));
    performance.mark("table-stakes:snapshot-kept");
  } catch (error) {
    console.warn("No snapshot could be kept, so starts will be slower.", error);
  }
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where storage is blocked there is none to forget.
  }
}
