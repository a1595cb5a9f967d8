// IndexedDB, as texts that Python reads and writes at once. All of them are read while Python starts, and
// the changes of one tap go to disk together, just after it.
import { getMany, promisifyRequest } from "idb-keyval";
import { allTexts, textStore } from "./stores.js";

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

/**
 * It never fails: without IndexedDB, `works` is false.
 * @param {Promise<unknown>} needed
 */
export async function openDatabase(needed) {
  try {
    const channel = new BroadcastChannel("table-stakes");
    channel.onmessage = ({ data }) => reread(data).catch(() => {});
    for (const [key, text] of await allTexts(needed)) texts.set(key, text);
    [isOpen, otherTabs] = [true, channel];
  } catch {
    // localStorage is then the only copy.
  }
}

/** @param {string[]} keys */
async function reread(keys) {
  const found = await getMany(keys, textStore);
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
  const failed = await textStore("readwrite", (objects) => {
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
