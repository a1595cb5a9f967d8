// Python's memory just after our imports, made on the device so that it costs no download.
// It holds no campaign and no random seed, and losing it only makes one start slower.
const CACHE = `table-stakes-snapshot:${new URL(".", location.href).pathname}`;
const KEY = new URL("snapshot", import.meta.url).href;
// Only the blocks that differ from a new interpreter's are kept, which is under half of them.
const BLOCK = 1 << 13;

/**
 * Pyodide is given only its `header`, and `restore` writes the rest straight into its memory.
 * It is read meanwhile.
 */
export async function recallSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response?.body) return null;
    const { size, runs, header, sum } = JSON.parse(response.headers.get("Layout") ?? "");
    const chunks = readAll(response.body);
    chunks.catch(() => {});
    return {
      size: Number(size),
      header: Uint8Array.from(atob(header), (letter) => letter.charCodeAt(0)),
      async restore(/** @type {Uint8Array} */ heap) {
        fill(heap, runs, await chunks);
        if (sampled(heap, runs) !== sum) throw new Error("It is damaged.");
      },
    };
  } catch {
    return null;
  }
}

/** @param {ReadableStream<Uint8Array>} body */
async function readAll(body) {
  const [reader, chunks] = [body.getReader(), /** @type {Uint8Array[]} */ ([])];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return chunks;
}

/** @type {(heap: Uint8Array, runs: [number, number][], chunks: Uint8Array[]) => void} */
function fill(heap, runs, chunks) {
  for (let [at, end] of runs) {
    while (at < end) {
      const chunk = chunks.shift();
      if (!chunk) throw new Error("It is cut off.");
      if (chunk.length > end - at) chunks.unshift(chunk.subarray(end - at));
      heap.set(chunk.subarray(0, end - at), at);
      at += chunk.length;
    }
  }
}

/** @type {(heap: Uint8Array, runs: [number, number][]) => number} Reading all of it would slow the start. */
function sampled(heap, runs) {
  let sum = 0;
  for (const [start, end] of runs) for (let at = start; at < end; at += 509) sum = (sum * 31 + heap[at]) | 0;
  return sum;
}

/**
 * `make` is called at once, and the rest waits until the app has started.
 * @param {() => Uint8Array} make
 * @param {ArrayBuffer} pristine The memory before anything had run.
 * @param {Promise<unknown>} started
 */
export async function keepSnapshot(make, pristine, started) {
  if (!globalThis.isSecureContext) return;
  try {
    const whole = /** @type {Uint8Array<ArrayBuffer>} */ (make());
    await started;
    // The second word of Pyodide's header is its length.
    const heap = whole.subarray(new Uint32Array(whole.buffer, 0, 2)[1]);
    const runs = changed(new Uint32Array(pristine), new Uint32Array(heap.buffer, heap.byteOffset));
    const header = btoa(String.fromCharCode(...whole.subarray(0, heap.byteOffset)));
    const kept = new Blob(runs.map((run) => heap.subarray(...run)));
    const headers = { Layout: JSON.stringify({ size: heap.length, runs, header, sum: sampled(heap, runs) }) };
    await forgetSnapshot();
    await (await caches.open(CACHE)).put(KEY, new Response(kept, { headers }));
    performance.mark("table-stakes:snapshot-kept");
  } catch (error) {
    console.warn("No snapshot could be kept, so starts will be slower.", error);
  }
}

/** @type {(was: Uint32Array, now: Uint32Array) => [number, number][]} As runs of bytes. */
function changed(was, now) {
  /** @type {[number, number][]} */
  const runs = [];
  for (let word = 0; word < now.length; word++) {
    if (now[word] === (word < was.length ? was[word] : 0)) continue;
    const [start, last] = [word * 4 - ((word * 4) % BLOCK), runs.at(-1)];
    if (last?.[1] === start) last[1] += BLOCK;
    else runs.push([start, start + BLOCK]);
    word = (start + BLOCK) / 4 - 1;
  }
  return runs;
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where storage is blocked there is none to forget.
  }
}
