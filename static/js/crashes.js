// A start that kills the page can report nothing, and the browser would reload it into the same crash.
// So each start leaves a mark, which any orderly end takes away.
const KEY = "table-stakes:starting";

/** Returns whether this tab's last start left its mark behind. */
export function beginStart() {
  addEventListener("pagehide", endStart);
  // A phone may discard a hidden page without a word.
  document.addEventListener("visibilitychange", endStart);
  try {
    const crashed = sessionStorage.getItem(KEY) !== null;
    if (!document.hidden) sessionStorage.setItem(KEY, "");
    return crashed;
  } catch {
    return false;
  }
}

export function endStart() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked there is no mark.
  }
}
