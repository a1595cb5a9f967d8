// The pages of a player's book that are written on the phone. A player's text only ever goes in as text.
import { h, having, icon } from "./dom.js";
import { all, notesSent } from "./kept.js";

/** @import { Change, Heading, Note } from "./protocol.js" */
/** @import { Child } from "./dom.js" */

const LONGEST_NOTE = 4000;
/** @type {Record<Heading, [title: string, prompt: string]>} */
const HEADINGS = {
  own: ["", "Write a note"],
  loot: ["Loot", "Add loot"],
  names: ["Names", "Add a name"],
  debts: ["Debts", "Add a debt"],
};

/**
 * `action` is one of book.js's, and it is given `about`.
 * @param {string} style
 * @param {string} action
 * @param {string} about
 * @param {Child[]} children
 */
export const button = (style, action, about, ...children) =>
  having(h(`button.${style}`, ...children), { type: "button", "data-book": action, "data-about": about });

/** As the GM last sent them, with the changes that wait on this phone. */
export function notes() {
  /** @type {(Note & { waits?: boolean })[]} */
  const shown = notesSent();
  for (const { id, heading, text, replaces } of all("change")) {
    if (!heading || shown.some((one) => one.id === id)) continue;
    const at = shown.findIndex((one) => one.id === replaces);
    shown.splice(
      at < 0 ? shown.length : at,
      1,
      ...(text ? [{ id, heading, text, by: "", waits: true }] : []),
    );
  }
  return shown;
}

/** @param {Heading} heading */
export function notesUnder(heading) {
  const [title] = HEADINGS[heading];
  const drafts = all("draft").filter((one) => one.heading === heading);
  const written = notes().filter((one) => one.heading === heading);
  const lines = written.map((note) => {
    const draft = drafts.find((one) => one.replaces === note.id);
    return draft ? editor(draft) : line(note);
  });
  // Someone else has changed the note that this was an edit of.
  const strays = drafts.filter((one) => one.replaces && !written.some(({ id }) => id === one.replaces));
  const key = `draft:${heading}`;
  const fresh = editor(drafts.find((one) => one.key === key) ?? { key, heading, text: "" });
  const list = [...lines, ...strays.map(editor)];
  const items = title ? [...list, fresh] : [fresh, ...list.reverse()];
  return h("section.section", title && h("h2.label", title), h("ul.jottings", ...items));
}

/** @param {Note & { waits?: boolean }} note */
function line({ id, heading, text, by, waits }) {
  const edit = button("round", "edit", id, icon("pencil"));
  edit.ariaLabel = `Edit: ${text.slice(0, 40)}`;
  const detail = waits ? "Waiting for the GM" : heading !== "own" && by;
  return h("li", h("div", h("p.notes", text), detail && h("small", detail)), edit);
}

/** @param {Pick<Change, "heading" | "text" | "replaces"> & { key: string }} draft */
function editor({ key, heading = "own", text, replaces }) {
  const label = replaces ? "Edit the note" : HEADINGS[heading][1];
  const attributes = { id: key, rows: "1", "aria-label": label, placeholder: label, "data-heading": heading };
  const isLong = text.length > LONGEST_NOTE;
  const tooLong = `That is ${text.length.toLocaleString("en")} characters, and a note holds 4,000. Split it in two.`;
  const actions = [
    replaces && button("quiet", "remove", key, "Remove"),
    replaces && button("plain", "drop", key, "Cancel"),
    text.trim() && !isLong && button("primary", "save", key, replaces ? "Save" : "Add"),
  ];
  const item = h(
    "li.editor",
    // The parser drops a textarea's first newline.
    having(h("textarea", `\n${text}`), attributes),
    isLong && having(h("p.caution", tooLong), { role: "alert" }),
    h("div.buttons", ...actions),
  );
  return having(item, { id: `at-${key}` });
}

/** @param {Change & { key: string }} change */
export function answer({ key, text, heading, refusal }) {
  const card = h(
    refusal ? "div.waiting.refusal" : "div.waiting.good",
    h("b", refusal ? `Not applied. ${refusal}` : "The GM's table has your change."),
    h("p.notes", text),
    h(
      "div.buttons",
      heading && text && button("plain", "retry", key, "Edit it"),
      button("plain", "drop", key, refusal ? "Discard" : "OK"),
    ),
  );
  return having(card, { role: "status" });
}
