// The last screen's markup, kept so that the next start has something to show at once.
import { byId } from "./elements.js";

const KEY = "table-stakes:picture";
const REGIONS = ["top", "main", "dock"];
const LARGEST = 120_000;
/** @type {boolean | null} */
let wanted = null;
/** @type {Timer} */
let timer;

/**
 * With null, the stored one is left alone: the player display must not touch the GM's.
 * @param {boolean | null} next
 */
export function wantPicture(next) {
  wanted = next;
  if (wanted === false) keep();
  document.addEventListener("visibilitychange", keepIfHidden);
}

export function keepPictureSoon() {
  clearTimeout(timer);
  timer = setTimeout(keep, 500);
}

/** Returns whether there was one. */
export function showPicture() {
  try {
    const picture = JSON.parse(localStorage.getItem(KEY) ?? "");
    for (const id of REGIONS) byId(id).innerHTML = picture[id] || "";
    return true;
  } catch {
    return false;
  }
}

function keepIfHidden() {
  if (document.hidden) keep();
}

function keep() {
  if (wanted === null) return;
  try {
    const regions = REGIONS.map((id) => [id, byId(id).innerHTML]);
    const picture = JSON.stringify(Object.fromEntries(regions));
    localStorage.removeItem(KEY);
    if (wanted && picture.length < LARGEST) localStorage.setItem(KEY, picture);
  } catch {
    // With no room, the next start shows the loading screen instead.
  }
}
