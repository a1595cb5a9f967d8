// What a click or a key means at a seat.
import "../double-taps.js";
import { byId } from "../elements.js";

const sheet = byId("sheet");
const CLOSE = '[aria-keyshortcuts="Escape"]';
const closeSheet = () => /** @type {HTMLElement | null} */ (sheet.querySelector(CLOSE))?.click();

/**
 * `tap` is given a control's key, and a die's face or a box's text.
 * @param {(tap: import("./protocol.js").Tap & { closes?: boolean }) => void} tap
 */
export function listen(tap) {
  document.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    /** @type {HTMLElement | null} */
    const control = target.id === "dialog" ? target : target.closest("[data-face], [data-do]");
    if (!control) return;
    const { face, do: key } = control.dataset;
    if (face) tap({ control: control.parentElement?.dataset.pad ?? "", face: Number(face) });
    else if (key) tap({ control: key, closes: control.matches(CLOSE) });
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
