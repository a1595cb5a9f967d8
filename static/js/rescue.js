// Exports the stored campaigns when Python cannot. docs/saves.md lists the keys and the format.
// Each gets its own file: a file has one version, and one damaged campaign would have it refused whole.
import { byId } from "./elements.js";
import { saveFile } from "./files.js";

const DOUBLE_TAP_MS = 500;
/** @param {string} key */
const stored = (key) => localStorage.getItem(`table-stakes:${key}`);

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
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(whole) ? [key.slice(whole.length)] : []));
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
    return { first, last, began, ended, version, data: fields[5] };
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
      pages.unshift(page);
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

export function offerSaves() {
  try {
    const buttons = [...new Set([...endings("save:"), ...endings("backup:")])].map(button);
    const list = byId("saves");
    list.textContent = "";
    list.append(...buttons.sort((a, b) => a.textContent.localeCompare(b.textContent)));
    byId("rescue").hidden = !buttons.length;
  } catch {
    // With storage blocked there are none.
  }
}
