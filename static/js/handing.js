// Files and links, handed to the device or taken from it.
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to whether the file left the app. Where it cannot be shared, it is downloaded. */
export async function shareFile(name, text, type) {
  // Chrome shares only a few types of file, and JSON is not among them.
  const forms = [new File([text], name, { type }), new File([text], `${name}.txt`, { type: "text/plain" })];
  for (const file of forms) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error.name === "AbortError") return false;
    }
  }
  download(name, text, type);
  return true;
}

export function shareLink(url) {
  navigator.share({ url }).catch(() => {});
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

// Safari forgets an input that nothing refers to, even while its picker is open.
let picker = null;

export function chooseFile() {
  picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.click();
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = (event) => resolve(event.target.files[0]);
  });
}

export function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
