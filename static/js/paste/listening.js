// Formatted text that is pasted into a box marked `data-markdown` arrives as Markdown.

/** @type {Promise<typeof import("./markdown.js") | null> | null} */
let converter = null;
let attempts = 0;

// A browser remembers a module that failed to load, so each new attempt needs an address of its own.
function load() {
  converter ??= import(
    new URL(attempts ? `markdown.js?${attempts}` : "markdown.js", import.meta.url).href
  ).catch(() => {
    attempts++;
    converter = null;
    return null;
  });
  return converter;
}

/** @param {Event} event */
const boxOf = ({ target }) =>
  target instanceof HTMLTextAreaElement && "markdown" in target.dataset ? target : null;

/**
 * As a command, so that the browser's own undo takes it back. Chrome's insertText works a line at a time,
 * with an event for each, and Firefox has no insertHTML in a text area.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function insert(box, text) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  box.focus();
  if (!document.execCommand("insertHTML", false, escaped)) document.execCommand("insertText", false, text);
}

/** @param {ClipboardEvent} event */
async function pasted(event) {
  const [box, data] = [boxOf(event), event.clipboardData];
  if (!box || !data?.types.includes("text/html")) return;
  const [html, plain] = [data.getData("text/html"), data.getData("text/plain").replace(/\r\n?/g, "\n")];
  event.preventDefault();
  const markdown = (await load())?.markdownOf(html, plain);
  if (!box.isConnected) return;
  // A heading, a list or a table means nothing in the middle of a line.
  const isMidLine = /[^\n]$/.test(box.value.slice(0, box.selectionStart));
  insert(
    box,
    markdown ? (isMidLine && /^(#+|-|>|\||\d+\.) /.test(markdown) ? "\n\n" : "") + markdown : plain,
  );
}

const markdownBox = () =>
  /** @type {HTMLTextAreaElement | null} */ (
    document.querySelector("textarea[data-markdown]:not([inert] *)")
  );

export function beforeCaret() {
  const box = markdownBox();
  return box
    ? box.value
        .slice(Math.max(0, box.selectionStart - 80), box.selectionStart)
        .replace(/^[\udc00-\udfff]/, "")
    : "";
}

/** @type {(typed: string, whole: string) => void} */
export function complete(typed, whole) {
  // Not at once: it fires an event, and Python is in the middle of a step.
  setTimeout(() => {
    const box = markdownBox();
    box?.setSelectionRange(box.selectionStart - typed.length, box.selectionStart);
    if (box) insert(box, whole);
  });
}

addEventListener("focusin", (event) => boxOf(event) && load());
addEventListener("paste", pasted);
