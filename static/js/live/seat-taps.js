// What a click or a key means at a seat. The rules are those of ui/platform/gestures.py.
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 30;
const sheet = document.getElementById("sheet");
const CLOSE = '[aria-keyshortcuts="Escape"]';
const closeSheet = () => sheet.querySelector(CLOSE)?.click();
let first = null;

function isSecondHalf(event, control) {
  if (!event.detail) return false;
  const [old, isQuick] = [first, Boolean(control.closest("[data-quick]"))];
  first = { at: event.timeStamp, x: event.clientX, y: event.clientY, isQuick };
  if (!old || (old.isQuick && isQuick) || first.at - old.at >= DOUBLE_TAP_MS) return false;
  return Math.hypot(first.x - old.x, first.y - old.y) < DOUBLE_TAP_PIXELS;
}

/** `tap` is given a control's token, and a die's face or a box's text. */
export function listen(tap) {
  document.addEventListener("click", (event) => {
    const { target } = event;
    const control = target.id === "dialog" ? target : target.closest("[data-face], [data-do]");
    if (!control || isSecondHalf(event, control)) return;
    const { face, do: token } = control.dataset;
    if (face) tap({ control: control.parentNode.dataset.pad, face: Number(face) });
    else if (token) tap({ control: token, closes: control.matches(CLOSE) });
    else closeSheet();
    // Only a tap may add an entry: Chrome on Android skips any other.
    if (!history.state) history.pushState("tapped", "");
  });
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.field) tap({ control: target.dataset.field, text: target.value });
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") closeSheet();
    if (key === "Enter" && target.tagName === "INPUT") target.blur();
  });
  addEventListener("popstate", closeSheet);
}
