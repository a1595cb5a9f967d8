// Files, handed to the device or taken from it. Those that leave resolve to the name that they went by, or
// to "" if they were not handed over.

// Only iOS has this property. There, an installed app's download often saves nothing and reports nothing.
const canDownload = () => navigator.standalone !== true;

/** @param {string} name @param {string} text @param {string} type */
function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

/** @param {string} name @param {string} text @param {string} type */
export async function saveFile(name, text, type) {
  return canDownload() ? download(name, text, type) : shareFile(name, text);
}

/** @param {string} name @param {string} text */
export async function shareFile(name, text) {
  // Chrome on Android refuses JSON, and a refusal uses up the tap, so there is no second try.
  const file = new File([text], name.replace(/(\.\w+)?$/, ".txt"), { type: "text/plain" });
  try {
    await navigator.share({ files: [file] });
    return file.name;
  } catch (error) {
    const isCancelledOrOpen = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
    return canDownload() && !isCancelledOrOpen ? download(file.name, text, file.type) : "";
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
 * @param {"one" | "several" | "folder"} what
 */
export function chooseFiles(what) {
  if (offered) return Promise.resolve(offered);
  const options = { type: "file", multiple: what !== "one", webkitdirectory: what === "folder" };
  picker = Object.assign(document.createElement("input"), options);
  picker.click();
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => resolve([...(picker.files ?? [])]);
  });
}
