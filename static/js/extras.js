// Libraries that Python asks for when it first needs them. The service worker has them for offline use.

/** Resolves to the bytes of its zip. */
export async function fetchExtra(name) {
  const response = await fetch(new URL(`../pyodide/extra-${name}.wasm`, import.meta.url));
  const zip = new Uint8Array(await response.arrayBuffer());
  // A host, or a hotel's Wi-Fi, may answer with a page of its own.
  if (!response.ok || String.fromCharCode(zip[0], zip[1]) !== "PK") throw new Error(`${name} did not arrive.`);
  return zip;
}
