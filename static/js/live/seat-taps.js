// What a click or a key means at a seat. The rules are those of ui/platform/gestures.py.
import { byId } from "../elements.js";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 30;
const sheet = byId("sheet");
const CLOSE = '[aria-keyshortcuts="Escape"]';
const closeSheet = () => /** @type {HTMLElement | null} */ (sheet.querySelector(CLOSE))?.click();
/** @type {{ at: number, x: number, y: number, isQuick: boolean } | null} */
let first = null;

/**
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isSecondHalf(event, control) {
  if (!event.detail) return false;
  const [old, isQuick] = [first, Boolean(control.closest("[data-quick]"))];
  first = { at: event.timeStamp, x: event.clientX, y: event.clientY, isQuick };
  if (!old || (old.isQuick && isQuick) || first.at - old.at >= DOUBLE_TAP_MS) return false;
  return Math.hypot(first.x - old.x, first.y - old.y) < DOUBLE_TAP_PIXELS;
}

/**
 * `tap` is given a control's token, and a die's face or a box's text.
 * @param {(tap: import("./protocol.js").Tap & { closes?: boolean }) => void} tap
 */
export function listen(tap) {
  document.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    /** @type {HTMLElement | null} */
    const control = target.id === "dialog" ? target : target.closest("[data-face], [data-do]");
    if (!control || isSecondHalf(event, control)) return;
    const { face, do: token } = control.dataset;
    if (face) tap({ control: control.parentElement?.dataset.pad ?? "", face: Number(face) });
    else if (token) tap({ control: token, closes: control.matches(CLOSE) });
    else closeSheet();
    // Only a tap may add an entry: Chrome on Android skips any other.
    if (!history.state) history.pushState("tapped", "");
  });
  document.addEventListener("input", ({ target }) => {
    const { dataset, value } = /** @type {HTMLInputElement} */ (target);
    if (dataset.field) tap({ control: dataset.field, text: value });
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") closeSheet();
    if (key === "Enter" && target instanceof HTMLInputElement) target.blur();
  });
  addEventListener("popstate", closeSheet);
}
