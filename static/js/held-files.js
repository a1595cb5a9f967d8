// A file or folder that the browser keeps hold of, so that it can be read again with no picker.
import { get, set } from "idb-keyval";
import { strictStore } from "./stores.js";

const MOST_FILES = 10_001;
const store = strictStore("handles");
/** Only Chrome and Edge on a computer have these, and TypeScript does not know them. */
const browser = /** @type {any} */ (globalThis);

export const canHoldFiles = () => "showOpenFilePicker" in browser;

/** @type {(handle: any, path: string, found: File[]) => Promise<File[]>} */
async function gather(handle, path, found) {
  if (handle.kind === "file") return [...found, new File([await handle.getFile()], path + handle.name)];
  for await (const one of handle.values()) {
    if (found.length < MOST_FILES && !one.name.startsWith("."))
      found = await gather(one, `${path}${handle.name}/`, found);
  }
  return found;
}

/**
 * With `what`, the GM picks it first. It resolves to no files if they cancel, and to null if it cannot be read.
 * @type {(key: string, what: "" | "one" | "folder") => Promise<File[] | null>}
 */
export async function readHeld(key, what) {
  try {
    const picked =
      what &&
      (what === "folder" ? await browser.showDirectoryPicker() : (await browser.showOpenFilePicker())[0]);
    if (picked) await set(key, picked, store);
    const handle = picked || (await get(key, store));
    await handle.requestPermission();
    return await gather(handle, "", []);
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError" ? [] : null;
  }
}
