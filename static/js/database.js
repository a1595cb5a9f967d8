// IndexedDB, as texts that Python reads and writes at once. All of them are read while Python starts, and
// the changes of one tap go to disk together, just after it.
import { entries, getMany, promisifyRequest } from "idb-keyval";

const NAME = "table-stakes";
// Safari can leave `open` unanswered, and the app must start all the same.
const PATIENCE_MS = 4000;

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
    const request = indexedDB.open(`${NAME}:${name}`);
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

const store = strictStore("texts");
/** @type {Map<string, string>} */
const texts = new Map();
/** Keys whose text is not known to be on disk, each with the number of its last change. */
const unwritten = new Map();
let changes = 0;
let isQueued = false;
let isOpen = false;
let hasFailed = false;
let writing = Promise.resolve();
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/**
 * Of a key that another tab changed, unless localStorage has told of it already.
 * @param {string} key
 */
function tell(key) {
  if (localStorage.getItem(key) === texts.get(key)) return;
  dispatchEvent(Object.assign(new Event("table-stakes:database"), { key }));
}

/** It never fails: without IndexedDB, `works` is false. */
export async function openDatabase() {
  try {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = ({ data }) => reread(data).catch(() => {});
    const late = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS));
    for (const [key, text] of await Promise.race([entries(store), late])) texts.set(key, text);
    [isOpen, otherTabs] = [true, channel];
  } catch {
    // localStorage is then the only copy.
  }
}

/** @param {string[]} keys */
async function reread(keys) {
  const found = await getMany(keys, store);
  if (!isOpen) return;
  keys.forEach((key, at) => {
    if (!unwritten.has(key)) found[at] === undefined ? texts.delete(key) : texts.set(key, found[at]);
  });
  keys.forEach(tell);
}

/** A write that fails goes again with the next. */
async function write() {
  isQueued = false;
  const batch = [...unwritten].map(([key, change]) => ({ key, change, text: texts.get(key) }));
  const failed = await store("readwrite", (objects) => {
    for (const { key, text } of batch) text === undefined ? objects.delete(key) : objects.put(text, key);
    // Now the browser finishes it even if the tab closes.
    objects.transaction.commit();
    return promisifyRequest(objects.transaction);
  }).then(
    () => false,
    () => true,
  );
  if (!failed) {
    for (const { key, change } of batch) if (unwritten.get(key) === change) unwritten.delete(key);
    otherTabs?.postMessage(batch.map(({ key }) => key));
  }
  if (failed === hasFailed) return;
  hasFailed = failed;
  dispatchEvent(new Event("table-stakes:database-state"));
}

/** @param {string} key */
function changed(key) {
  unwritten.set(key, ++changes);
  if (!isQueued) writing = Promise.resolve().then(write);
  isQueued = true;
}

/** What ui/platform/browser.py wraps. */
export const database = {
  works: () => isOpen && !hasFailed,
  names: () => JSON.stringify([...texts.keys()]),
  /** @param {string} key */
  get: (key) => texts.get(key),
  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    if (isOpen) {
      texts.set(key, text);
      changed(key);
    }
    return isOpen;
  },
  /** @param {string} key */
  remove(key) {
    if (texts.delete(key)) changed(key);
  },
  async settled() {
    await writing;
    return database.works();
  },
};

let isPersistent = false;

/** Asks the browser never to clear the site by itself. Chrome may say no today, and yes another day. */
export async function persistStorage() {
  isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  return isPersistent;
}

export const storageIsPersistent = () => isPersistent;
