// Python's memory just after our imports, made on the device so that it costs no download.
// It holds no campaign and no random seed, and losing it only makes one start slower.
const CACHE = `table-stakes-snapshot:${new URL(".", location.href).pathname}`;
const KEY = new URL("snapshot", import.meta.url).href;
// Nearly half of it is zeros, which are left out.
const BLOCK = 1 << 16;

/** Resolves to null, or to bytes that are blank until `filled` resolves, so that Pyodide can start meanwhile. */
export async function recallSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response?.body) return null;
    const { size, starts } = JSON.parse(response.headers.get("Layout") ?? "");
    const bytes = new Uint8Array(size);
    return {
      bytes,
      filled: fill(bytes, starts, response.body, Number(response.headers.get("Content-Length"))),
    };
  } catch {
    return null;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number[]} starts
 * @param {ReadableStream<Uint8Array>} body
 * @param {number} length
 */
async function fill(bytes, starts, body, length) {
  const reader = body.getReader();
  let read = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    let chunk = next.value;
    while (chunk.length) {
      const piece = chunk.subarray(0, BLOCK - (read % BLOCK));
      bytes.set(piece, starts[Math.floor(read / BLOCK)] + (read % BLOCK));
      read += piece.length;
      chunk = chunk.subarray(piece.length);
    }
  }
  if (read !== length) throw new Error("It is cut off.");
}

/**
 * `make` is called at once, and the rest waits until the app has started.
 * @param {() => Uint8Array} make
 * @param {Promise<unknown>} started
 */
export async function keepSnapshot(make, started) {
  if (!globalThis.isSecureContext) return;
  try {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (make());
    await started;
    /** @param {number} start */
    const block = (start) => bytes.subarray(start, start + BLOCK);
    const all = Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, at) => at * BLOCK);
    const starts = all.filter((start) => !isBlank(block(start)));
    const kept = new Blob(starts.map(block));
    const headers = {
      "Content-Length": `${kept.size}`,
      Layout: JSON.stringify({ size: bytes.length, starts }),
    };
    await forgetSnapshot();
    await (await caches.open(CACHE)).put(KEY, new Response(kept, { headers }));
    performance.mark("table-stakes:snapshot-kept");
  } catch (error) {
    console.warn("No snapshot could be kept, so starts will be slower.", error);
  }
}

/** @param {Uint8Array} bytes */
function isBlank(bytes) {
  for (let at = 0; at < bytes.length; at++) if (bytes[at]) return false;
  return true;
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where storage is blocked there is none to forget.
  }
}
