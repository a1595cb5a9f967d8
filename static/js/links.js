// Links, handed to the share sheet or the clipboard.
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
