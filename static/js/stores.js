// Key-value stores in IndexedDB, for idb-keyval's functions to use.
import { entries, promisifyRequest } from "idb-keyval";

// Safari can leave `open` unanswered, and the app must go on all the same.
const PATIENCE_MS = 3000;

/** @type {IDBFactory} */
let factory;
try {
  // Taken now, since without-indexeddb.js swaps it for a while.
  factory = indexedDB;
} catch {
  // It is blocked, so every use of a store fails.
}

/**
 * idb-keyval's own `createStore` cannot ask for strict durability, without which Chrome reports a write as
 * done before it is on disk. Each store has a database of its own, so a new one needs no upgrade.
 * @param {string} name
 * @returns {import("idb-keyval").UseStore}
 */
export function strictStore(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  async function open() {
    const request = factory.open(`table-stakes:${name}`);
    request.onupgradeneeded = () => request.result.createObjectStore(name);
    const database = await promisifyRequest(request);
    database.onversionchange = () => database.close();
    return database;
  }
  return async (mode, use) => {
    opened ??= open();
    try {
      return await use((await opened).transaction(name, mode, { durability: "strict" }).objectStore(name));
    } catch (error) {
      // The browser may have dropped the connection.
      opened = undefined;
      throw error;
    }
  };
}

export const textStore = strictStore("texts");

/**
 * @param {Promise<unknown>} needed Patience runs from then, so that a slow start does not use it up.
 * @returns {Promise<[string, string][]>}
 */
export function allTexts(needed = Promise.resolve()) {
  const late = needed.then(() => new Promise((_, fail) => setTimeout(fail, PATIENCE_MS)));
  return Promise.race([entries(textStore), late]);
}
