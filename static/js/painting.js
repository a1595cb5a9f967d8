// Puts Python's markup on the page, keeping focus and scroll, and reads results aloud.
import { Idiomorph } from "idiomorph";

const REGIONS = new Set(["top", "main", "dock", "sheet"]);
const byId = (id) => document.getElementById(id);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  // Whether a fold is open is the reader's business.
  beforeAttributeUpdated: (name) => name !== "open",
};
const renewed = new Set();
let blamed = null;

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

/** After the last paint of a tap. */
export function settle(title) {
  const dialog = byId("dialog");
  const sheet = byId("sheet");
  if (document.title !== title) document.title = title;
  if (renewed.has("main")) {
    // The player view must not inherit what the GM was last told.
    byId("live").textContent = byId("sheet-live").textContent = "";
    scrollTo(0, 0);
  }
  if (sheet.firstChild && !dialog.open) dialog.showModal();
  if (!sheet.firstChild && dialog.open) dialog.close();

  const page = dialog.open ? sheet : byId("main");
  const invalid = page.querySelector("[aria-invalid]");
  if (invalid && invalid !== blamed) invalid.focus();
  else if (renewed.has(page.id) || document.activeElement === document.body) page.focus({ preventScroll: true });
  blamed = invalid;
  renewed.clear();
}

export function announce(text, cards) {
  // Everything outside an open dialog is inert, live regions too.
  const [live, idle] = byId("dialog").open ? ["sheet-live", "live"] : ["live", "sheet-live"];
  byId(live).textContent = text;
  byId(idle).textContent = "";
  if (calm.matches) return;
  requestAnimationFrame(() => {
    for (const card of new Set(JSON.parse(cards))) {
      byId(`card-${card}`)?.animate({ scale: [1, 1.025, 1] }, { duration: 280, easing: "ease-out" });
    }
  });
}
