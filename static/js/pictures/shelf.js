// The pixels of pictures, in IndexedDB under their hashes, and on the page wherever an <img> names one.
import { delMany, get, keys, set } from "idb-keyval";
import { strictStore } from "../stores.js";

const HASH = /^[0-9a-f]{32}$/;
const [UNNAMED, GRACE_MS] = ["unnamed", 3_600_000];
let store = strictStore("pictures");
/** @type {Map<string, Promise<string>>} */
const addresses = new Map();
/** @type {Map<string, ArrayBuffer>} What a seat's storage had no room for. */
const unkept = new Map();

export const isHash = (/** @type {string} */ file) => HASH.test(file);
export const releaseUrl = (/** @type {string} */ path) =>
  new URL(`../${path}`, /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]")).href)
    .href;

/** A seat's are kept apart from those of any GM in the same browser. */
export function useShelf(/** @type {string} */ name) {
  store = strictStore(name);
}

/** @type {(file: string) => Promise<ArrayBuffer | undefined>} */
export const bytesOf = async (file) => unkept.get(file) ?? get(file, store).catch(() => undefined);

/** @type {(file: string, bytes: ArrayBuffer, mayFail?: boolean) => Promise<void>} */
export async function keep(file, bytes, mayFail = false) {
  try {
    await set(file, bytes, store);
  } catch (error) {
    if (!mayFail) throw error;
    unkept.set(file, bytes);
  }
  if (!(await addresses.get(file))) addresses.delete(file);
  fillPictures();
}

/** @param {string} file */
async function addressOf(file) {
  if (!isHash(file)) return /^[a-z-]+$/.test(file) ? releaseUrl(`pictures/${file}.svg`) : "";
  const bytes = await bytesOf(file);
  return bytes ? URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })) : "";
}

/** One that is missing has no source, and so shows its name. */
export function fillPictures() {
  for (const image of /** @type {NodeListOf<HTMLImageElement>} */ (
    document.querySelectorAll("img[data-picture]")
  )) {
    const file = image.dataset.picture ?? "";
    if (!addresses.has(file)) addresses.set(file, addressOf(file));
    addresses.get(file)?.then((address) => {
      if (image.dataset.picture !== file || image.src === address) return;
      image.toggleAttribute("data-missing", !address);
      if (address) image.src = address;
      else image.removeAttribute("src");
    });
  }
}

/**
 * Drops those that nothing has named for an hour. Another tab may be just about to name a new one.
 * @param {() => string} everythingSaved
 */
export async function sweep(everythingSaved) {
  const files = (await keys(store).catch(() => [])).map(String).filter(isHash);
  if (!files.length) return;
  const [named, since, now] = [
    new Set(everythingSaved().match(/[0-9a-f]{32}/g)),
    await get(UNNAMED, store),
    Date.now(),
  ];
  const unnamed = files.filter((file) => !named.has(file)).map((file) => [file, since?.[file] ?? now]);
  await delMany(
    unnamed.filter(([, at]) => now - at > GRACE_MS).map(([file]) => file),
    store,
  );
  await set(UNNAMED, Object.fromEntries(unnamed.filter(([, at]) => now - at <= GRACE_MS)), store).catch(
    () => {},
  );
}
