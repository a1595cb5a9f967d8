// Puts Python's markup on the page, keeping focus and scroll, and reads results aloud.

import { Idiomorph } from "idiomorph";
import { byId } from "./elements.js";
import { fillPictures } from "./pictures/shelf.js";
import "./pictures/zooming.js";
import { showMatch } from "./seeking.js";
import { fitStage } from "./stage.js";

const BEHIND_SHEET = ["top", "main", "pane", "dock"];
const REGIONS = new Set([...BEHIND_SHEET, "sheet"]);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {import("idiomorph").ConfigCallbacks} */
const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  // Whether a fold is open is the reader's business, and the others are set from here.
  beforeAttributeUpdated: (name) => !["open", "src", "style"].includes(name),
};
/** @type {Set<string>} */
const renewed = new Set();
/** @type {HTMLElement | null} What had focus before the sheet opened. */
let opener = null;
/** @type {HTMLElement | null} A new page that is still to be given focus. */
let arrived = null;
/** @type {HTMLElement | null} The field that was last at fault. */
let blamed = null;
let focusing = 0;

const focused = () => /** @type {HTMLElement | null} */ (document.activeElement) ?? document.body;

/**
 * A region is given its content; any other part is given whole, with its own id.
 * @param {string} id
 * @param {string} html
 * @param {boolean} fresh
 */
export function paint(id, html, fresh) {
  const element = byId(id);
  if (fresh || !html) {
    element.innerHTML = html;
    renewed.add(id);
    return;
  }
  const template = document.createElement("template");
  template.innerHTML = html;
  const whole = !REGIONS.has(id);
  const content = whole ? template.content.firstElementChild : [...template.content.childNodes];
  Idiomorph.morph(element, content, { morphStyle: whole ? "outerHTML" : "innerHTML", callbacks });
}

/**
 * Moves as few children as it can, since each that moves is laid out again.
 * @param {string} region
 * @param {string} runs
 * @param {boolean} fromTheTop
 */
export function arrange(region, runs, fromTheTop) {
  for (const run of /** @type {string[][]} */ (JSON.parse(runs))) {
    const children = run.map(byId);
    const parent = /** @type {HTMLElement} */ (children[0].parentNode);
    let next = parent.firstElementChild;
    for (const child of children) {
      if (child === next || child === next?.nextElementSibling) next = child.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }
  if (fromTheTop) renewed.add(region);
}

/**
 * After the last paint of a tap.
 * @param {string} title
 */
export function settle(title) {
  const isOpen = Boolean(byId("sheet").firstChild);
  if (document.title !== title) document.title = title;
  if (renewed.has("main")) {
    // The player view must not inherit what the GM was last told.
    byId("live").textContent = "";
    scrollTo(0, 0);
  }
  if (isOpen && !byId("dialog").hasAttribute("open")) opener = focused();
  // Not showModal(), which lays the page out in mid-tap and silences the live region.
  byId("dialog").toggleAttribute("open", isOpen);
  for (const id of BEHIND_SHEET) byId(id).toggleAttribute("inert", isOpen);
  const page = byId(isOpen ? "sheet" : "main");
  if (renewed.has(page.id)) {
    arrived = page;
    showMatch(page);
  }
  renewed.clear();
  fillPictures();
  fitStage();
  cancelAnimationFrame(focusing);
  focusing = requestAnimationFrame(() => placeFocus(page));
}

/**
 * On a field at fault, or on a page that is new. If focus was lost, back where it was before the sheet.
 * @param {HTMLElement} page
 */
function placeFocus(page) {
  /** @type {HTMLElement | null} */
  const invalid = page.querySelector("[aria-invalid]");
  const isLost = focused() === document.body || focused().closest("[inert]");
  const canReturn = page.id === "main" && page !== arrived && opener?.isConnected && opener !== document.body;
  // Each die renews the page behind the pad, and the next one is still to be entered.
  const isPlaced = page.contains(focused()) || focused().closest(".throw");
  if (invalid && invalid !== blamed) invalid.focus();
  else if (isLost || (page === arrived && !isPlaced)) {
    (canReturn ? opener : page)?.focus({ preventScroll: true });
  }
  if (page.id === "main") opener = null;
  blamed = invalid;
  arrived = null;
}

/**
 * @param {string} text
 * @param {string} cards
 */
export function announce(text, cards) {
  byId("live").textContent = text;
  if (calm.matches) return;
  requestAnimationFrame(() => {
    for (const card of new Set(JSON.parse(cards))) {
      document
        .getElementById(`card-${card}`)
        ?.animate({ scale: [1, 1.025, 1] }, { duration: 280, easing: "ease-out" });
    }
  });
}
