// Libraries that Python asks for when it first needs them. The service worker has them for offline use.

/** @type {Set<string>} */
export const extrasAsked = new Set();

/**
 * Resolves to the bytes of its bundle.
 * @param {string} name
 */
export async function fetchExtra(name) {
  extrasAsked.add(name);
  const response = await fetch(new URL(`../pyodide/extra-${name}.xz`, import.meta.url));
  const bundle = new Uint8Array(await response.arrayBuffer());
  // A host, or a hotel's Wi-Fi, may answer with a page of its own.
  if (!response.ok || bundle.length !== BUILD.extras[name]) throw new Error(`${name} did not arrive.`);
  return bundle;
}
