// Puts Python's markup on the page, keeping focus and scroll, and reads results aloud.
import { Idiomorph } from "idiomorph";

const BEHIND_SHEET = ["top", "main", "pane", "dock"];
const REGIONS = new Set([...BEHIND_SHEET, "sheet"]);
const byId = (id) => document.getElementById(id);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  // Whether a fold is open is the reader's business.
  beforeAttributeUpdated: (name) => name !== "open",
};
const renewed = new Set();
let [opener, arrived, blamed, focusing] = [null, null, null, 0];

/** A region is given its content; any other part is given whole, with its own id. */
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
  const content = whole ? template.content.firstElementChild : template.content.childNodes;
  Idiomorph.morph(element, content, { morphStyle: whole ? "outerHTML" : "innerHTML", callbacks });
}

/** Moves as few children as it can, since each that moves is laid out again. */
export function arrange(region, runs, fromTheTop) {
  for (const run of JSON.parse(runs)) {
    const children = run.map(byId);
    const parent = children[0].parentNode;
    let next = parent.firstElementChild;
    for (const child of children) {
      if (child === next || child === next?.nextElementSibling) next = child.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }
  if (fromTheTop) renewed.add(region);
}

/** After the last paint of a tap. */
export function settle(title) {
  const isOpen = Boolean(byId("sheet").firstChild);
  if (document.title !== title) document.title = title;
  if (renewed.has("main")) {
    // The player view must not inherit what the GM was last told.
    byId("live").textContent = "";
    scrollTo(0, 0);
  }
  if (isOpen && !byId("dialog").open) opener = document.activeElement;
  // Not showModal(), which lays the page out in mid-tap and silences the live region.
  byId("dialog").toggleAttribute("open", isOpen);
  for (const id of BEHIND_SHEET) byId(id).toggleAttribute("inert", isOpen);
  const page = byId(isOpen ? "sheet" : "main");
  if (renewed.has(page.id)) arrived = page;
  renewed.clear();
  cancelAnimationFrame(focusing);
  focusing = requestAnimationFrame(() => placeFocus(page));
}

/** On a field at fault, or on a page that is new. If focus was lost, back where it was before the sheet. */
function placeFocus(page) {
  const invalid = page.querySelector("[aria-invalid]");
  const isLost = document.activeElement === document.body || document.activeElement.closest("[inert]");
  const canReturn = page.id === "main" && page !== arrived && opener?.isConnected && opener !== document.body;
  // Each die renews the page behind the pad, and the next one is still to be entered.
  const isPlaced = page.contains(document.activeElement) || document.activeElement.closest(".throw");
  if (invalid && invalid !== blamed) invalid.focus();
  else if (isLost || (page === arrived && !isPlaced)) {
    (canReturn ? opener : page).focus({ preventScroll: true });
  }
  if (page.id === "main") opener = null;
  blamed = invalid;
  arrived = null;
}

export function announce(text, cards) {
  byId("live").textContent = text;
  if (calm.matches) return;
  requestAnimationFrame(() => {
    for (const card of new Set(JSON.parse(cards))) {
      byId(`card-${card}`)?.animate({ scale: [1, 1.025, 1] }, { duration: 280, easing: "ease-out" });
    }
  });
}
