// Files, handed to the device or taken from it. Those that leave resolve to the name that they went by, or
// to "" if they were not handed over.

import { opened, pack } from "./pictures/loader.js";

// Only iOS has this property. There, an installed app's download often saves nothing and reports nothing.
const canDownload = () => navigator.standalone !== true;

/** @param {string} name @param {BlobPart} text @param {string} type */
function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

/** @type {(name: string, text: string, type: string, pictures: string) => Promise<File>} */
async function fileOf(name, text, type, pictures) {
  const packed = await pack(text, JSON.parse(pictures));
  return packed.type
    ? new File([packed], name.replace(/\.\w+$/, ".zip"), packed)
    : new File([text], name, { type });
}

/** @type {(name: string, text: string, type: string, pictures?: string) => Promise<string>} */
export async function saveFile(name, text, type, pictures = "[]") {
  if (!canDownload()) return shareFile(name, text, pictures);
  const file = await fileOf(name, text, type, pictures);
  return download(file.name, file, file.type);
}

/** @type {(name: string, text: string, pictures?: string) => Promise<string>} */
export async function shareFile(name, text, pictures = "[]") {
  // Chrome on Android refuses JSON, and a refusal uses up the tap, so there is no second try.
  const file = await fileOf(name.replace(/(\.\w+)?$/, ".txt"), text, "text/plain", pictures);
  try {
    await navigator.share({ files: [file] });
    return file.name;
  } catch (error) {
    const isCancelledOrOpen = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
    return canDownload() && !isCancelledOrOpen ? download(file.name, file, file.type) : "";
  }
}

// Safari forgets an input that nothing refers to, even while its picker is open.
/** @type {HTMLInputElement} */
let picker;

/** @type {File[] | null} */
let offered = null;

/**
 * Any picker that `use` asks for is answered with these.
 * @type {(files: File[], use: () => void) => void}
 */
export function offer(files, use) {
  offered = files;
  try {
    use();
  } finally {
    offered = null;
  }
}

/**
 * It names no types: a phone greys out whatever it has not matched, and a campaign may be .json or .txt.
 * @param {"one" | "several" | "folder" | "campaign" | "pictures"} what
 * @returns {Promise<File[]>}
 */
export function chooseFiles(what) {
  const chosen = offered ? Promise.resolve(offered) : pick(what);
  return what === "campaign" ? chosen.then((files) => Promise.all(files.slice(0, 1).map(opened))) : chosen;
}

/** @type {typeof chooseFiles} */
function pick(what) {
  const multiple = what !== "one" && what !== "campaign";
  // This one type is what makes a phone offer its camera.
  const accept = what === "pictures" ? "image/*" : "";
  picker = Object.assign(document.createElement("input"), {
    type: "file",
    multiple,
    accept,
    webkitdirectory: what === "folder",
  });
  picker.click();
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => resolve([...(picker.files ?? [])]);
  });
}
