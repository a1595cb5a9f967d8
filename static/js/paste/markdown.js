// The clipboard's HTML as Markdown. This is a bundle of its own, fetched when a box for notes is first used.
import TurndownService from "turndown";
import { parse, styleOf, tidy } from "./tidying.js";

// Far more than the HTML of the most text that a box holds.
const MOST_HTML = 10_000_000;
const MARKS = /#+ |\*\*|\[\[|%%|```|\]\(|(?<![-=])> /g;
const FORMATTING = "h1, h2, h3, h4, h5, h6, li, table, blockquote, strong, em, b, i, a[href], img, p ~ p";

const turndown = new TurndownService({
  headingStyle: "atx",
  codeBlockStyle: "fenced",
  emDelimiter: "*",
  br: "",
});
// Marks that the GM typed, such as %%this%% or [!secret], are meant. Only what would lose text is escaped.
turndown.escape = (text) => text.replace(/\\(?=\W)|<(?=[a-z/])|(?<=\w)\*(?=\w)/gi, "\\$&");

turndown.addRule("item", {
  filter: "li",
  replacement(content, item) {
    const list = item.parentElement;
    const number = Number(list?.getAttribute("start") ?? 1) + [...(list?.children ?? [])].indexOf(item);
    const marker = list?.tagName === "OL" ? `${number}. ` : "- ";
    return `${marker}${content.trim().replace(/\n+/g, `\n${" ".repeat(marker.length)}`)}\n`;
  },
});
turndown.addRule("struck", { filter: ["s", "del"], replacement: (content) => `~~${content}~~` });
turndown.addRule("picture", {
  filter: "img",
  replacement: (_, picture) =>
    `![${(picture.getAttribute("alt") ?? "").replace(/[[\]\s]+/g, " ").trim() || "picture"}]()`,
});
turndown.addRule("callout", {
  filter: (node) => node.hasAttribute("data-callout"),
  replacement: (content, node) =>
    `\n\n${`[!${node.dataset.callout}] ${content.trim()}`.replace(/^/gm, "> ")}\n\n`,
});
turndown.addRule("table", {
  filter: (node) => node instanceof HTMLTableElement && holdsData(node),
  replacement(_, table) {
    const { caption, rows } = /** @type {HTMLTableElement} */ (table);
    const [header, ...body] = gridOf([...rows]).map((cells) => `| ${cells.join(" | ")} |`);
    const rule = header.replace(/(\\\||[^|])+/g, " --- ");
    return `\n\n${caption?.textContent ?? ""}\n\n${[header, rule, ...body].join("\n")}\n\n`;
  },
});

/**
 * Any other table only lays out a page, or draws a box around some text.
 * @param {HTMLTableElement} table
 */
function holdsData(table) {
  return (
    [...table.rows].some((row) => row.cells.length > 1) &&
    !table.querySelector("table, h1, h2, h3, blockquote")
  );
}

/**
 * Markdown has no merged cells, so each leaves empty ones where it reached.
 * @param {HTMLTableRowElement[]} rows
 */
function gridOf(rows) {
  /** @type {string[][]} */
  const grid = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (left in grid[top]) left++;
      for (const line of grid.slice(top, top + cell.rowSpan)) {
        for (let across = 0; across < cell.colSpan; across++) line[left + across] = "";
      }
      grid[top][left] = turndown
        .turndown(cell)
        .replaceAll("|", "\\|")
        .replace(/\s*\n\s*/g, "<br>");
    }
  });
  const width = grid.reduce((most, line) => Math.max(most, line.length), 0);
  return grid.map((line) => Array.from({ length: width }, (_, at) => line[at] ?? ""));
}

/**
 * An editor offers its source as coloured text (VS Code), or as the page that it makes of it (Obsidian).
 * @param {HTMLElement} body
 * @param {string} plain
 */
function isSource(body, plain) {
  const text = (body.textContent ?? "").trim();
  const isCode = [...body.querySelectorAll("pre, body > div")].some(
    (one) =>
      (one.tagName === "PRE" || /white-space: ?pre(;|$)/.test(styleOf(one))) &&
      one.textContent?.trim() === text,
  );
  const isRendered = (plain.match(MARKS) ?? []).length > (text.match(MARKS) ?? []).length;
  const isTyped = /^#{1,6} /m.test(plain) && !body.querySelector("h1, h2, h3, h4, h5, h6");
  return isCode || isRendered || isTyped;
}

/**
 * Or "", when the plain text is the better of the two.
 * @param {string} html
 * @param {string} plain
 */
export function markdownOf(html, plain) {
  const bare = html.replace(/data:image\/[^"')]+/g, "");
  if (bare.length > MOST_HTML || bare.includes("<!-- obsidian -->")) return "";
  const body = parse(bare);
  if (isSource(body, plain)) return "";
  tidy(body);
  if (!body.querySelector(FORMATTING)) return "";
  return turndown.turndown(body).replace(/\n\s*\n/g, "\n\n");
}
