// A player's book: the sheet, notes, the party page and recaps. It needs no GM and no network.
// A new page is a row of PAGES, and its markup a part that ui/seats/book.py sends.
import { byId } from "../elements.js";
import { paint } from "../painting.js";
import { fillPictures } from "../pictures/shelf.js";
import { answer, button, notes, notesUnder } from "./book-pages.js";
import { h, having, icon } from "./dom.js";
import { all, isFull, part, queue, read, seatId, write } from "./kept.js";

/** @import { Child } from "./dom.js" */

const FULL =
  "This phone's storage is full or blocked, so nothing new is kept once this page closes. " +
  "Free some space, or keep it open until the GM is here.";
const NO_HTTPS = "This address is not HTTPS, so this page cannot open without the GM's network.";
const NOT_SAVED = "This page could not be saved on the phone, so it needs a network to open.";
const NO_APP =
  "Spending experience needs a network the first time, to fetch the rules. Connect, and try again.";

/** @type {Record<string, { title: string, picture: string, draw: () => Child[] }>} */
const PAGES = {
  sheet: { title: "Sheet", picture: "user", draw: sheet },
  notes: {
    title: "Notes",
    picture: "pencil",
    draw: () => [hint("Only your seat is shown these."), notesUnder("own")],
  },
  party: {
    title: "Party",
    picture: "users",
    draw: () => [hint("Everyone can read and change this page."), ...PARTY.map(notesUnder)],
  },
  handouts: {
    title: "Handouts",
    picture: "image",
    draw: () => [sent(part("handouts")) || hint("Whatever the GM gives you stays here.")],
  },
  recaps: {
    title: "Recaps",
    picture: "scroll-text",
    draw: () => [sent(part("recap") + part("recaps")) || hint("Each night's recap will be here.")],
  },
};
const PARTY = /** @type {const} */ (["loot", "names", "debts"]);

const root = document.documentElement;
let [page, trouble, notice, call] = ["sheet", isSecureContext ? "" : NO_HTTPS, "", ""];
// It opens by itself when there is no table to show, and makes way for one unless it has been touched.
let [isOpen, isTouched, wasLive] = [false, false, false];
let answers = -1;
/** @type {(html: string) => string} */
let clean;

const isLive = () => ["live", "slow"].includes(root.dataset.seat ?? "");
const isOver = () => ["revoked", "deleted"].includes(root.dataset.seat ?? "");
/** @param {string} text */
const hint = (text) => h("p.hint", text);

/** @param {string} html */
function sent(html) {
  const holder = h("div.section");
  holder.innerHTML = clean(html);
  return Boolean(html) && holder;
}

function sheet() {
  const change = read("change:sheet");
  const spend = isLive()
    ? hint("The GM is here, so spend experience at the table.")
    : button("primary", "spend", "", icon("sparkles"), "Spend experience");
  const takeBack = h("div.buttons", button("plain", "drop", "change:sheet", "Take it back"));
  return [
    change && h("div.waiting", h("b", "Waiting for the GM"), h("p.notes", change.text), takeBack),
    sent(part("character")) || hint("Your hero is not in play. Your notes are still here."),
    notice && having(h("p.caution", notice), { role: "alert" }),
    part("save") && spend,
  ];
}

/** What never reached the GM stays to be copied, though the seat is over. */
const unsent = () => [...all("change"), ...all("draft"), ...all("answered")].filter((one) => one.text);

/** In place of a button that cannot work with the GM away. */
export function openBook() {
  isOpen = true;
  drawBook();
}

/** After anything that it shows may have changed. A `calling` seat has a move to make. */
export function drawBook(calling = call) {
  call = calling;
  const answered = all("answered");
  const refused = answered.filter((one) => one.refusal).length;
  if (isLive()) [wasLive, isOpen] = [true, isOpen && isTouched];
  else if (!wasLive && !isTouched && root.dataset.seat !== "joining") isOpen = true;
  if (refused > Math.max(answers, 0)) isOpen = isTouched = true;
  answers = refused;
  const isShown = isOver() ? unsent().length > 0 : isOpen && Boolean(part("hero"));
  const isFresh = isShown !== root.hasAttribute("data-reading");
  root.toggleAttribute("data-reading", isShown);
  root.toggleAttribute("data-full", isFull());
  if (isFresh) scrollTo(0, 0);
  if (!isShown) return byId("book").replaceChildren();
  const words = byId("standing").textContent ?? "";
  const standing = h(
    "p.standing",
    root.dataset.seat === "away" ? "The GM is away. Changes wait here." : words,
  );
  const cautions = [isFull() && FULL, trouble].map((text) => text && h("p.caution", text));
  const left = () => [hint("These never reached the GM."), ...unsent().map((one) => h("p.notes", one.text))];
  const body = isOver() ? left() : [...answered.map(answer), ...PAGES[page].draw(), ...cautions];
  const title = h(page === "sheet" ? "h1.sr-only" : "h1", PAGES[page].title);
  const leaf = h("div.narrow", title, ...body);
  const book = h("main", leaf, h("footer", standing, !isOver() && tabs()));
  paint("book", having(book, { id: "book" }).outerHTML, false);
  fillPictures();
}

function tabs() {
  const offered = Object.entries(PAGES).filter(([name]) => name !== "handouts" || part(name));
  const pages = offered.map(([name, { title, picture }]) => {
    const tab = button("tool", "turn", name, icon(picture), title);
    tab.ariaPressed = String(name === page);
    return tab;
  });
  const isUp = call && isLive();
  const table = button(isUp ? "tool.gamble" : "tool", "close", "", icon("d20"), isUp ? "Your move" : "Table");
  return having(h("nav", table, ...pages), { "aria-label": "Your book" });
}

/** The real app runs the rules. Its own service worker keeps it, once it has been fetched. */
async function spend() {
  const isKept = (await navigator.serviceWorker?.getRegistration("./").catch(() => {}))?.active;
  if (isKept || (await fetch("live.json", { cache: "no-store" }).catch(() => {}))) {
    try {
      sessionStorage.setItem(`table-stakes-seat:${seatId()}:link`, location.hash);
      if (!isFull()) return location.assign(`./#week=${seatId()}`);
    } catch {
      // It is full too.
    }
    notice = "Spending experience needs room on this phone. Free some space, and reload.";
  } else notice = NO_APP;
  drawBook();
}

/** @type {Record<string, (about: string) => unknown>} */
const ACTIONS = {
  open: () => (isOpen = true),
  close: () => (isOpen = false),
  turn(name) {
    [page, notice] = [name, ""];
    scrollTo(0, 0);
  },
  edit(id) {
    const { heading, text } = notes().find((one) => one.id === id) ?? {};
    if (heading) write(`draft:${id}`, { heading, text, replaces: id });
  },
  save(key) {
    if (read(key)) queue(read(key));
    write(key, null);
  },
  remove(key) {
    if (read(key)) queue({ ...read(key), text: "" });
    write(key, null);
  },
  drop: (key) => write(key, null),
  retry(key) {
    const { id, heading, text, replaces } = read(key);
    write(`draft:${id}`, { heading, text, replaces: replaces || id });
    write(key, null);
    page = heading === "own" ? "notes" : "party";
  },
  spend,
};

/** @param {typeof clean} cleaner makes the GM's markup safe */
export function bindBook(cleaner) {
  clean = cleaner;
  document.addEventListener("click", ({ target }) => {
    /** @type {HTMLElement | null} */
    const control = /** @type {Element} */ (target).closest("[data-book]");
    const { book: action = "", about = "" } = control?.dataset ?? {};
    // The GM's markup may open the book, and do no more.
    if (action !== "open" && !(action && control?.closest("#book"))) return;
    isTouched = true;
    ACTIONS[action](about);
    drawBook();
    if (action === "edit") document.getElementById(`draft:${about}`)?.focus();
  });
  byId("book").addEventListener("input", ({ target }) => {
    const { id, value, dataset } = /** @type {HTMLTextAreaElement} */ (target);
    isTouched = true;
    write(id, { ...read(id), heading: dataset.heading, text: value });
    drawBook();
  });
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => drawBook());
  addEventListener("beforeunload", (event) => isFull() && unsent().length && event.preventDefault());
}

let isSaving = false;

/** Once there is a book to read, the page is kept too, in a cache of its own. */
export async function keepPageOffline() {
  if (isSaving || !isSecureContext || !part("hero")) return;
  isSaving = true;
  const failed = () => {
    trouble = NOT_SAVED;
    drawBook();
  };
  try {
    const kept = await navigator.serviceWorker.register("seat-sw.js", { scope: "seat.html" });
    const worker = kept.installing;
    worker?.addEventListener("statechange", () => worker.state === "redundant" && !kept.active && failed());
  } catch {
    if (!navigator.serviceWorker?.controller) failed();
  }
}
