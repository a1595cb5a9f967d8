// What ui/platform/pictures.py calls, and campaigns with their pictures as one file.
import { scale } from "./scale.js";
import { bytesOf, isHash, keep, releaseUrl } from "./shelf.js";

export { sweep } from "./shelf.js";

const NO_ROOM = "This device has no room for it, or its storage is blocked.";
/** @returns {Promise<typeof import("./intake.js")>} */
const intake = () => import(releaseUrl("js/intake.js"));
const nameOf = (/** @type {string} */ path) => path.split(/[/\\]/).pop()?.normalize() ?? "";
const isZip = async (/** @type {Blob} */ file) => (await file.slice(0, 2).text()) === "PK";

/** @type {(files: File[], wanted: string[], depth: number) => Promise<File[]>} */
async function among(files, wanted, depth) {
  const isWanted = (/** @type {string} */ path) => wanted.includes(nameOf(path).toLowerCase());
  const found = files.filter((file) => isWanted(file.name));
  for (const zip of files.filter((file) => depth && /\.zip$/i.test(file.name))) {
    const inside = await (await intake())
      .unzipped(zip, (path) => isWanted(path) || /\.zip$/i.test(path))
      .catch(() => []);
    found.push(
      ...(await among(
        inside.map(([path, bytes]) => new File([bytes], path)),
        wanted,
        depth - 1,
      )),
    );
  }
  return found;
}

/**
 * Scales and keeps them, and resolves to JSON: each one's name, with its size or its fault.
 * @param {Iterable<File>} given
 * @param {string} json `wanted` names some of them, perhaps in zips, and `embedded` has more as Base64.
 */
export async function take(given, json) {
  const [files, { side, wanted, embedded }] = [[...given], JSON.parse(json)];
  const chosen = wanted ? await among(files, wanted, 2) : files;
  const results = [];
  for (const [name, text] of Object.entries(embedded)) {
    try {
      chosen.push(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    } catch {
      results.push({ name, fault: "It is damaged." });
    }
  }
  for (const file of chosen) {
    const [name, result] = [nameOf(file.name), await scale({ file, side })];
    const fault =
      "fault" in result ? result.fault : await keep(result.file, result.jpeg).catch(() => NO_ROOM);
    results.push(fault ? { name, fault } : { ...result, name, jpeg: undefined });
  }
  return JSON.stringify(results);
}

/** @type {(text: string, files: string[]) => Promise<Blob>} With no pictures, it is just the text. */
export async function pack(text, files) {
  const found = await Promise.all(files.filter(isHash).map(async (file) => [file, await bytesOf(file)]));
  const pictures = /** @type {[string, ArrayBuffer][]} */ (found.filter(([, bytes]) => bytes));
  return pictures.length ? (await intake()).zipped(text, pictures) : new Blob([text]);
}

/** @param {Blob} parcel Its pictures are kept under their true hashes, so a damaged one is just missing. */
export async function unpack(parcel) {
  if (!(await isZip(parcel))) return parcel.text();
  const { campaignIn, hashOf } = await intake();
  const { text, pictures } = await campaignIn(parcel);
  for (const bytes of pictures) {
    await keep(hashOf(bytes), bytes.slice().buffer).catch(() => Promise.reject(new RangeError(NO_ROOM)));
  }
  return text;
}

/** @param {File} file A zip is swapped for the campaign in it, or is given a `fault`. */
export async function opened(file) {
  try {
    return (await isZip(file)) ? new File([await unpack(file)], file.name) : file;
  } catch (error) {
    return Object.assign(file, {
      fault: error instanceof RangeError ? error.message : "That zip is damaged or cut short.",
    });
  }
}
