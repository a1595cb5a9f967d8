// What a phone shows at the door. The GM's device sends only names, which are put on the page as text.
import { byId } from "../elements.js";
import { h } from "./dom.js";

const NEWCOMER = 0;
const TROUBLES = {
  away: "The GM is away. Keep this page open, and it will ask again once their table is open.",
  busy: "Too many phones are asking to join at once. Still trying…",
  changed: "This link is no longer in use. Ask the GM for the new one.",
};
const FULL_PHONE =
  "This phone's storage is full or blocked. You can play, but after a reload the GM must let you in again.";
const FULL_DOOR = "Too many phones are waiting already. This one will keep asking.";
let drawn = "";

/** @type {(style: string, onclick: () => void, ...children: (Node | string | false)[]) => HTMLElement} */
const button = (style, onclick, ...children) => Object.assign(h(`button.${style}`, ...children), { onclick });

/** @type {(state: string, standing: string, ...children: (Node | false)[]) => void} */
function put(state, standing, ...children) {
  const page = h("div.door", ...children);
  const root = document.documentElement;
  if (root.dataset.seat === state && drawn === standing + page.innerHTML) return;
  const isNew = byId("main").querySelector("h1")?.textContent !== page.querySelector("h1")?.textContent;
  [root.dataset.seat, drawn] = [state, standing + page.innerHTML];
  byId("standing").textContent = standing;
  root.removeAttribute("data-reading");
  byId("main").replaceChildren(...(children.length ? [page] : []));
  byId("live").textContent = page.querySelector(".word")?.textContent ?? "";
  if (isNew) byId("main").focus();
}

/** @param {keyof typeof TROUBLES} trouble */
export const showTrouble = (trouble) => put("knocking", TROUBLES[trouble]);

export function showUnseated() {
  const text = "The GM has revoked it, or has let another phone in as this hero. Unsent notes are kept here.";
  const again = button("primary", () => location.reload(), "Ask to join again");
  put("door", "", h("h1", "This phone has no seat now"), h("p", text), again);
}

/**
 * @param {import("./protocol.js").AtTheDoor} door
 * @param {{ wanted?: number, wasRefused: boolean, isFull: boolean }} phone
 * @param {(hero: number | undefined) => void} choose
 */
export function showDoor({ title, heroes, hero, word, full }, { wanted, wasRefused, isFull }, choose) {
  const [table, storage] = [h("p.label", h("bdi", title)), isFull && h("p.caution", FULL_PHONE)];
  document.title = title;
  if (wanted === undefined) {
    const rows = heroes.map(({ id, name, taken }) => {
      const label = h("span", h("b", h("bdi", name)), " ", taken && h("small", "Already has a phone"));
      return button("row", () => choose(id), label);
    });
    put(
      "door",
      "",
      table,
      h("h1", "Who are you playing?"),
      wasRefused && h("p.caution", "The GM did not let this phone in. You can ask again."),
      rows.length > 0 && h("div.rows", ...rows),
      button(rows.length ? "plain" : "primary", () => choose(NEWCOMER), "Make a new hero"),
      storage,
    );
    if (!performance.getEntriesByName("table-stakes:door").length) performance.mark("table-stakes:door");
    return;
  }
  const isHeard = hero === wanted;
  put(
    "door",
    "",
    table,
    h("h1", h("bdi", heroes.find((one) => one.id === wanted)?.name ?? "A new hero")),
    isHeard && h("p.word", h("small", "Your word is"), " ", h("b", word)),
    h(
      "p",
      isHeard ? "Tell the GM your word, and they will let you in." : full ? FULL_DOOR : "Asking the GM…",
    ),
    button("quiet", () => choose(undefined), "Choose another hero"),
    storage,
  );
}

export const clearDoor = () => put("joining", "Joining the table…");
