// Files that are dropped or pasted, and rows that are dragged. Each ends as a click on one of Python's controls.
import { byId } from "./elements.js";
import { offer } from "./files.js";

const MOST_FILES = 10_001;
// As in ui/kit/widgets/lists.py.
const ROWS = 10_000;
const root = document.documentElement;
/** @type {HTMLElement | null} */
let dragged = null;

/** @param {FileSystemEntry} entry @param {File[]} found */
async function gather(entry, found) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) =>
      /** @type {FileSystemFileEntry} */ (entry).file(done, fail),
    );
    return void found.push(new File([file], entry.fullPath.slice(1), { type: file.type }));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let some = await next(); some.length && found.length < MOST_FILES; some = await next()) {
    for (const one of some) if (!one.name.startsWith(".")) await gather(one, found);
  }
}

/** @param {File[]} files @returns {HTMLElement | null} */
function buttonFor(files) {
  const front = byId("dialog").hasAttribute("open") ? byId("sheet") : document;
  const arePictures = files.every((file) => file.type.startsWith("image/"));
  const find = (/** @type {string} */ what) => front.querySelector(`[data-drop="${what}"] > button`);
  return /** @type {HTMLElement | null} */ ((arePictures && find("pictures")) || find("files"));
}

/** @param {DataTransfer} data */
async function take(data) {
  const entries = [...data.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const files = entries.some((entry) => entry.isDirectory) ? [] : [...data.files];
  if (!files.length) for (const entry of entries) await gather(entry, files);
  const button = buttonFor(files);
  if (button) offer(files, () => button.click());
}

/** @param {Event} event */
const rowOf = ({ target }) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest("[data-row]") : null);

addEventListener("dragstart", (event) => (dragged = rowOf(event)));
addEventListener("dragend", () => (dragged = null));
addEventListener("dragleave", () => root.removeAttribute("data-dropping"));
addEventListener("dragover", (event) => {
  // Left to itself, the browser would leave the app to show the file.
  const hasFiles = !dragged && Boolean(event.dataTransfer?.types.includes("Files"));
  if (hasFiles || (dragged && rowOf(event))) event.preventDefault();
  root.toggleAttribute(
    "data-dropping",
    hasFiles && Boolean(document.querySelector("[data-drop]:not([inert] *)")),
  );
});
addEventListener("drop", (event) => {
  const row = rowOf(event);
  root.removeAttribute("data-dropping");
  if (dragged && row) {
    event.preventDefault();
    const key = /** @type {HTMLElement} */ (row.parentElement?.querySelector(":scope > [hidden]"));
    key.dataset.face = String(1 + Number(dragged.dataset.row) * ROWS + Number(row.dataset.row));
    key.click();
  } else if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    take(event.dataTransfer);
  }
});
addEventListener("paste", (event) => {
  const data = event.clipboardData;
  // A word processor puts a picture of the text beside the text.
  if (!data?.files.length || data.getData("text/plain") || !buttonFor([...data.files])) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  take(data);
});
