// Zips: an export with its pictures, and the pictures in someone's notes. It is loaded on demand.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export { hashOf } from "../live/pieces.js";

const CAMPAIGN = "campaign.json";
const [MOST_EACH, MOST_IN_ALL] = [60e6, 300e6];

/** @type {(text: string, pictures: [string, ArrayBuffer][]) => Blob} */
export function zipped(text, pictures) {
  const files = pictures.map(([file, bytes]) => [
    `pictures/${file}.jpg`,
    [new Uint8Array(bytes), { level: 0 }],
  ]);
  const zip = zipSync({ [CAMPAIGN]: [strToU8(text), { level: 1 }], ...Object.fromEntries(files) });
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" });
}

/**
 * Sizes are checked before anything is inflated.
 * @type {(zip: Blob, isWanted: (path: string) => boolean) => Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function unzipped(zip, isWanted) {
  let total = 0;
  /** @param {import("fflate").UnzipFileInfo} entry */
  function filter({ name, originalSize }) {
    if (!isWanted(name) || name.includes("__MACOSX")) return false;
    total += originalSize;
    if (originalSize > MOST_EACH || total > MOST_IN_ALL)
      throw new RangeError("It unpacks to more than 300 MB, or holds a file of over 60 MB.");
    return true;
  }
  if (zip.size > MOST_IN_ALL) throw new RangeError("It is too big: the limit for a zip is 300 MB.");
  return /** @type {any} */ (Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter })));
}

/** @param {Blob} zip */
export async function campaignIn(zip) {
  const files = await unzipped(zip, (path) => /(^|\/)(campaign\.json|[0-9a-f]{32}\.jpg)$/.test(path));
  const text = files.find(([path]) => path.endsWith(CAMPAIGN))?.[1];
  if (!text) throw new RangeError("That zip holds no campaign. Notes are opened under Menu → Prep.");
  return {
    text: strFromU8(text),
    pictures: files.filter(([path]) => path.endsWith(".jpg")).map(([, bytes]) => bytes),
  };
}
