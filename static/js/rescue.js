// Exports the stored campaigns when Python cannot. docs/saves.md lists the keys and the format.
// Each gets its own file: a file has one version, and one damaged campaign would have it refused whole.
import { byId } from "./elements.js";
import { saveFile } from "./files.js";
import { allTexts } from "./stores.js";

const DOUBLE_TAP_MS = 500;
/** @type {Map<string, string>} The first copy, and then whatever the second adds to it. */
let texts = new Map();
/** @param {string} key */
const stored = (key) => texts.get(`table-stakes:${key}`);

/** @param {string} key */
function parsed(key) {
  try {
    return JSON.parse(stored(key) ?? "");
  } catch {
    return null;
  }
}

/** What follows this start in each key that has it. @param {string} start */
function endings(start) {
  const whole = `table-stakes:${start}`;
  return [...texts.keys()].flatMap((key) => (key.startsWith(whole) ? [key.slice(whole.length)] : []));
}

/** @param {string} id */
const head = (id) => [`save:${id}`, `backup:${id}`].map(parsed).find((file) => file?.sessions?.[0]);
/** @param {string} start */
const numbers = (start) => endings(start).sort((a, b) => Number(a) - Number(b));

/** @param {string} id */
function packs(id) {
  const all = endings(`night:${id}:`).map((number) => {
    const fields = (stored(`night:${id}:${number}`) ?? "").split(" ");
    const [first, last, began, ended, version] = fields.slice(0, 5).map(Number);
    return { first, last, began, ended, version, data: fields.slice(5).join(" ") };
  });
  return all.sort((a, b) => a.first - b.first);
}

/**
 * A head is a whole export but for its older journal. One that is damaged or out of place is left out.
 * @param {string} id @param {any} file
 */
function withJournal(id, file) {
  const journal = file.sessions[0].journal;
  const pages = journal?.pages;
  if (journal?.packed) journal.packs = packs(id).filter((pack) => pack.last <= journal.packed);
  for (const number of numbers(`journal:${id}:`).reverse()) {
    const page = parsed(`journal:${id}:${number}`);
    const last = page?.entries?.[page.entries.length - 1];
    if (number > (journal?.packed ?? 0) && last?.number < pages?.[0]?.entries?.[0]?.number)
      // A page says its own version, but for those from before version 3.
      pages.unshift({ version: 2, ...page });
  }
  return file;
}

/** @param {string} id @param {any} file */
function withAdventures(id, file) {
  const prep = file.sessions[0].campaign?.prep ?? file.sessions[0].campaign?.stored_prep;
  if (prep?.apart)
    Object.assign(prep, { adventures: parsed(`adventures:${id}:${prep.apart}`) ?? [], apart: 0 });
  return file;
}

/** @param {string} id @param {string} title */
function exportCampaign(id, title) {
  const name = title
    .toLowerCase()
    .replace(/[\s/\\:*?"<>|.]+/g, "-")
    .slice(0, 60);
  const file = head(id);
  if (file)
    return saveFile(
      `${name}.json`,
      JSON.stringify(withAdventures(id, withJournal(id, file))),
      "application/json",
    );
  const parts = ["adventures", "night", "journal"].map((kind) => `${kind}:${id}:`);
  const keys = [`save:${id}`, ...parts.flatMap((start) => numbers(start).map((number) => start + number))];
  return saveFile(`${name}-raw.txt`, keys.map(stored).join("\n"), "text/plain");
}

/** @param {string} id */
function button(id) {
  const file = head(id);
  const title = String(file?.sessions[0].campaign?.name ?? `Campaign ${id}`);
  const remark = !file ? " (damaged)" : parsed(`marks:${id}`)?.deleted ? " (deleted)" : "";
  let tappedAt = -Infinity;
  return Object.assign(document.createElement("button"), {
    type: "button",
    textContent: `Export ${title}${remark}`,
    /** @param {MouseEvent} event */
    async onclick(event) {
      const isSecondHalf = event.detail && event.timeStamp - tappedAt < DOUBLE_TAP_MS;
      tappedAt = event.timeStamp;
      if (isSecondHalf) return;
      const name = await exportCampaign(id, title);
      byId("rescued").textContent = name ? `Exported as ${name}.` : "Nothing was exported.";
    },
  });
}

/**
 * Whether the first copy has the save that the second has, or a later one. See engine/formats/stamps.py.
 * @param {string} id @param {string} second
 */
function isUpToDate(id, second) {
  const last = JSON.parse(second).sessions[0].stamp.runs.pop();
  /** @type {{ writer: string, saves: number }[]} */
  const runs = head(id)?.sessions[0].stamp?.runs ?? [];
  return last ? runs.some((run) => run.writer === last.writer && run.saves >= last.saves) : Boolean(head(id));
}

/** It may be ahead, and it alone has the nights that were moved. @param {[string, string][]} second */
function addSecondCopy(second) {
  const ahead = second.flatMap(([key, text]) => {
    const [, kind, id] = key.split(":");
    return kind === "save" && !isUpToDate(id, text) ? [id] : [];
  });
  for (const [key, text] of second) {
    const [, kind, id] = key.split(":");
    if (ahead.includes(id) || (kind === "night" && !texts.has(key))) texts.set(key, text);
  }
}

function list() {
  const ids = [...new Set([...endings("save:"), ...endings("backup:")])];
  const buttons = ids.filter((id) => !parsed(`marks:${id}`)?.erased).map(button);
  byId("saves").textContent = "";
  byId("saves").append(...buttons.sort((a, b) => a.textContent.localeCompare(b.textContent)));
  byId("rescue").hidden = !buttons.length;
}

export async function offerSaves() {
  const second = await allTexts().catch(() => []);
  try {
    texts = new Map(Object.entries(localStorage));
    addSecondCopy(second);
  } catch {
    // What is blocked or cannot be read adds nothing.
  }
  list();
}
