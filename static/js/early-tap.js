// The first tap on the waking screen counts once the app is ready, if it drew that same screen.
import { byId } from "./elements.js";

/** @type {{ key: string, box: DOMRect }[]} */
let controls = [];
let shown = "";
let readyAt = Infinity;
/** @type {MouseEvent | undefined} */
let tap;

/** Called just before Python draws over the picture. */
export function notePicture() {
  if (document.documentElement.dataset.state !== "waking") return;
  shown = byId("main").textContent;
  const { top } = byId("dock").getBoundingClientRect();
  controls = [...document.querySelectorAll("[data-do]")].flatMap((one) => {
    const box = one.getBoundingClientRect();
    // The dock lies over the end of the table.
    return box.bottom <= top || one.closest("#dock") ? [{ key: one.getAttribute("data-do") ?? "", box }] : [];
  });
}

function replay() {
  const { clientX: x = -1, clientY: y = -1 } = tap ?? {};
  const { key } =
    controls.find(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom) ?? {};
  if (!key || byId("main").textContent !== shown) return;
  controls = [];
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-do="${CSS.escape(key)}"]:not([inert] *)`)
  )?.click();
}

export function nowReady() {
  readyAt = performance.now();
  // Not at once, since Python is in the middle of a step.
  setTimeout(replay);
}

/** One made while Python held the thread is delivered late, and was aimed at the picture too. */
function early(/** @type {Event} */ event) {
  if (
    event.timeStamp >= readyAt ||
    (readyAt === Infinity && document.documentElement.dataset.state !== "waking")
  )
    return;
  event.stopImmediatePropagation();
  if (event instanceof MouseEvent && !tap) {
    tap = event;
    if (readyAt < Infinity) setTimeout(replay);
  }
}

for (const type of ["click", "keydown"]) addEventListener(type, early, true);
