// PyScript opens a package cache in IndexedDB before it starts Python, and never starts where storage is
// blocked. We install no packages, so for that moment it is given an empty one.
/** @param {unknown} result */
function request(result) {
  /** @type {{ result: unknown, onsuccess?: (event: object) => void }} */
  const pending = { result };
  queueMicrotask(() => pending.onsuccess?.({ target: pending }));
  return pending;
}

const store = { getAllKeys: () => request([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

/** Returns a function that puts the real one back. */
export function withoutIndexedDB() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const empty = { open: () => request(database) };
  Object.defineProperty(globalThis, "indexedDB", { configurable: true, value: empty });
  return () =>
    real
      ? Object.defineProperty(globalThis, "indexedDB", real)
      : Reflect.deleteProperty(globalThis, "indexedDB");
}
