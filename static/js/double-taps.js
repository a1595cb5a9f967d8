// Drops the second half of a double tap, for the GM and at a seat. It would spend twice, or land on whatever
// the first half opened. Only controls inside `data-quick`, such as a stepper or Undo, count every tap of a run.

const DOUBLE_TAP_MS = 300;
// More than a finger strays between two halves, and less than lies between the middles of two buttons.
const DOUBLE_TAP_PIXELS = 30;
const CONTROLS = "[data-face], [data-do], summary, a[href]";

/** @type {{ at: number, x: number, y: number, isQuick: boolean } | null} */
let first = null;

/**
 * iOS gives every click a `detail` of 1. Elsewhere it can tell of a slower double click.
 * @param {MouseEvent} event
 */
function firstHalfOf({ timeStamp, detail, clientX, clientY }) {
  if (!first || (timeStamp - first.at >= DOUBLE_TAP_MS && detail < 2)) return null;
  return Math.hypot(first.x - clientX, first.y - clientY) < DOUBLE_TAP_PIXELS ? first : null;
}

/** @param {MouseEvent} event */
function clicked(event) {
  // A click that a key or a shortcut made is never half of anything.
  if (!event.detail) return;
  const target = /** @type {Element} */ (event.target);
  const isQuick = Boolean(target.closest("[data-quick]"));
  const half = firstHalfOf(event);
  if (half && !(half.isQuick && isQuick)) {
    half.at = event.timeStamp;
    // Folds, links and labels are worked by the browser.
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const isControl = target.id === "dialog" || target.closest(CONTROLS);
  first = isControl ? { at: event.timeStamp, x: event.clientX, y: event.clientY, isQuick } : null;
}

addEventListener("click", clicked, true);
// A box takes focus before the click, and a second half must not raise the keyboard.
addEventListener("mousedown", (event) => firstHalfOf(event) && event.preventDefault(), true);
