// Puts the GM's markup on a seat's page, and says whether it is live.

import DOMPurify from "dompurify";
import { byId } from "../elements.js";
import { announce, paint, settle } from "../painting.js";
import { keepScreenOn } from "../screen-on.js";
import { bindBook, drawBook, keepPageOffline, openBook } from "./book.js";
import { dropParts, read, takeParts, write } from "./kept.js";

/** @import { Screen } from "./protocol.js" */

const REGIONS = ["top", "main", "pane", "dock", "sheet"];
const RELEASE_2_SCREEN = "table-stakes:last-seat";
const WORDS = {
  joining: "Joining the table…",
  away: "The GM is away. This is the table as it last was.",
  unanswered: "The GM is away, or this link has been revoked. Still trying…",
  offline: "This phone cannot reach the table. Still trying…",
  login: "The broker refused this link's user name or password. Ask the GM for a new link.",
  permission: "This browser needs permission to reach the local network. Allow it in the site's settings.",
  slow: "Sending your tap…",
  revoked: "The GM has revoked this seat. Ask for a new code.",
  deleted: "The GM has deleted this campaign, so this seat is over.",
  broken: "This link is not whole. Scan the code again.",
  live: "",
};
// A link can come from anyone, so what it sends gets no scripts, links, forms or styles, and loads nothing.
/** @type {import("dompurify").Config & { RETURN_DOM: true }} */
const RULES = {
  USE_PROFILES: { html: true, svg: true },
  ADD_TAGS: ["use"],
  FORBID_TAGS: ["a", "area", "form", "image", "picture", "audio", "video", "source", "style", "dialog"],
  FORBID_ATTR: ["style", "name", "autocomplete", "src", "srcset", "background", "popover"],
  RETURN_DOM: true,
};
const OURS = new Set([...document.querySelectorAll("[id]")].map((element) => element.id));

DOMPurify.addHook("uponSanitizeAttribute", (_, attribute) => {
  const { attrName: name, attrValue: value } = attribute;
  if (name.endsWith("href")) attribute.keepAttr = /^#i-[\w-]+$/.test(value);
  if (name === "id") attribute.keepAttr = !OURS.has(value);
  if (name === "type") attribute.keepAttr = ["button", "search"].includes(value);
});

/** @type {Screen} */
let shown = { rev: 0, regions: {} };
/** @type {Timer} */
let timer;

/**
 * `typing` holds, by control, the text of each box that the GM's device has not caught up with.
 * @param {Screen} screen
 * @param {Map<string, string | undefined>} typing
 */
export function show(screen, typing = new Map()) {
  for (const id of REGIONS) {
    if (!Array.isArray(screen.regions[id])) continue;
    const [html, visit] = screen.regions[id];
    const old = shown.regions[id];
    if (old?.[0] !== html || old[1] !== visit) paint(id, clean(html, typing), old?.[1] !== visit);
  }
  settle(String(screen.title));
  if (shown.rev && screen.say !== shown.say) announce(String(screen.say), "[]");
  // A browser lets a page vibrate only once it has been tapped.
  if (screen.call && screen.call !== shown.call && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([120, 60, 120]);
  }
  keepScreenOn(screen.display === true);
  shown = { ...screen, regions: { ...shown.regions, ...screen.regions } };
  takeParts(screen.regions);
  drawBook(screen.call ?? "");
}

/**
 * @param {string} html
 * @param {Map<string, string | undefined>} typing
 */
function clean(html, typing) {
  if (!html) return "";
  const body = /** @type {HTMLElement} */ (DOMPurify.sanitize(String(html), RULES));
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (body.querySelectorAll("[data-field]"))) {
    box.setAttribute("autocomplete", "off");
    const text = typing.get(box.dataset.field ?? "") ?? box.value;
    // The parser drops a textarea's first newline, and this is parsed once more.
    if (box.tagName === "TEXTAREA") box.textContent = `\n${text}`;
    else box.setAttribute("value", text);
  }
  return body.innerHTML;
}

export const shownPictures = () => (Array.isArray(shown.pictures) ? shown.pictures : []);

/** @param {keyof typeof WORDS} state */
export function setState(state) {
  const root = document.documentElement;
  if (root.dataset.seat === state) return;
  root.dataset.seat = state;
  byId("standing").textContent = WORDS[state];
  drawBook();
  if (state !== "live") return;
  settle(document.title);
  performance.mark("table-stakes:seated");
}

/** A tap that cannot be sent points at the reason, or leads to what does work. */
export function nudge() {
  byId("standing").animate({ opacity: [1, 0.3, 1] }, 400);
  if (!byId("dialog").hasAttribute("open") && document.documentElement.dataset.seat === "away") openBook();
}

/** With the GM away, a sheet cannot be closed, but the hero is still there to read. It comes back with the GM. */
export function lookBehindSheet() {
  byId("dialog").removeAttribute("open");
  for (const id of REGIONS) byId(id).removeAttribute("inert");
}

/**
 * The last screen is kept, so that a reload with the GM away still shows the sheet. Returns its revision.
 * @param {string} seat
 */
export function recall(seat) {
  bindBook((html) => clean(html, new Map()));
  try {
    const { whose, ...kept } = read("screen") ?? {};
    const [old, screen] = JSON.parse(localStorage.getItem(RELEASE_2_SCREEN) ?? "[]");
    if (whose === seat || old === seat) show(whose === seat ? kept : screen);
  } catch {
    // There is none, or storage is blocked.
  }
  return shown.rev;
}

/** @param {string} seat */
export function keepSoon(seat) {
  clearTimeout(timer);
  timer = setTimeout(keep, 300, seat);
}

/** @param {string} seat */
export function keep(seat) {
  if (shown.rev) write("screen", { ...shown, whose: seat });
  keepPageOffline();
}

export function forget() {
  clearTimeout(timer);
  dropParts();
  const regions = Object.fromEntries(REGIONS.map((id) => [id, ["", ""]]));
  show({
    rev: 0,
    title: "Table Stakes",
    say: shown.say,
    regions: /** @type {Screen["regions"]} */ (regions),
  });
  write("screen", null);
  try {
    localStorage.removeItem(RELEASE_2_SCREEN);
  } catch {
    // Then nothing was kept.
  }
}
