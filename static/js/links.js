// Links, handed to the share sheet or the clipboard.
/** @param {string} url */
export function shareLink(url) {
  navigator.share({ url }).catch(() => {});
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
