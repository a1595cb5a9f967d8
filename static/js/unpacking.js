// Pyodide is shipped as xz, which is a quarter smaller than any host would make it.
import { XzReadableStream } from "xz-decompress";

/** @type {Record<string, string>} */
export const PACKED = { "pyodide.asm.js": "text/javascript", "pyodide.asm.wasm": "application/wasm" };

/** @type {(name: string, packed: Response | undefined) => Response} */
export function unpacked(name, packed) {
  if (!packed?.body) throw new Error(`${name} is missing.`);
  return new Response(new XzReadableStream(packed.body), { headers: { "Content-Type": PACKED[name] } });
}
