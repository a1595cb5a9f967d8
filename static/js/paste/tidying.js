// Google Docs and Word say with styles what HTML says with tags. This puts the tags back.

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const READ_ALOUD = "div, aside, p";
const READ_ALOUD_CLASS = /(^| )(descriptive|read-aloud|read-aloud-text|boxed|Mso(Intense)?Quote)( |$)/;

/**
 * A parsed document runs nothing and fetches nothing. The page's security policy would still complain of
 * its styles and handlers, so they are taken out first, or renamed: `style` to `data-style`.
 * @param {string} html
 */
export function parse(html) {
  const quiet = html
    .replace(/<style\b.*?(<\/style>|$)|<(base|link)\b[^>]*>/gis, "")
    .replace(/<[a-z]("[^"]*"|'[^']*'|[^<>"'])*>/gi, (tag) =>
      tag.replace(/\s(style|on\w+)\s*=/gi, " data-$1="),
    )
    .replace(/&nbsp;|\u00a0/g, " ");
  const { body } = new DOMParser().parseFromString(quiet, "text/html");
  for (const one of body.querySelectorAll("script, noscript, template, iframe, object, svg, title"))
    one.remove();
  return body;
}

/** @param {Element} element */
export const styleOf = (element) => element.getAttribute("data-style") ?? "";

/** @param {HTMLElement} body */
export function tidy(body) {
  restoreHeadings(body);
  restoreEmphasis(body);
  restoreWordLists(body);
  // Docs puts a list beside the item that it belongs to.
  for (const list of body.querySelectorAll(":is(ul, ol) > :is(ul, ol)")) {
    if (list.previousElementSibling?.tagName === "LI") list.previousElementSibling.append(list);
  }
  for (const box of body.querySelectorAll(READ_ALOUD)) {
    if (READ_ALOUD_CLASS.test(box.className)) retag(box, "blockquote");
  }
  // Links within a page, and to scripts, lead nowhere from here.
  for (const link of body.querySelectorAll("a")) {
    if (!/^https?:/i.test(link.getAttribute("href") ?? "")) unwrap(link);
  }
}

/**
 * @param {Element} old
 * @param {string} tag
 */
function retag(old, tag) {
  const fresh = old.ownerDocument.createElement(tag);
  fresh.append(...old.childNodes);
  old.replaceWith(fresh);
  return fresh;
}

/** @param {Element} element */
const unwrap = (element) => element.replaceWith(...element.childNodes);

/**
 * A document's title is only a large paragraph. It becomes the top heading, and the others move down.
 * @param {HTMLElement} body
 */
function restoreHeadings(body) {
  for (const one of body.querySelectorAll("[role=heading][aria-level]")) {
    retag(one, `h${Math.min(6, Number(one.getAttribute("aria-level")) || 2)}`);
  }
  const title = body.querySelector(
    "p.MsoTitle, [id^=docs-internal-guid] > p:has(> [data-style*='font-size:26pt'])",
  );
  if (!title) return;
  for (const one of body.querySelector("h1") ? body.querySelectorAll(HEADINGS) : []) {
    retag(one, `h${Math.min(6, Number(one.tagName[1]) + 1)}`);
  }
  retag(title, "h1");
}

/** @param {HTMLElement} body */
function restoreEmphasis(body) {
  // Docs wraps all that is copied in a <b> that is not bold.
  for (const one of body.querySelectorAll("b, strong, i, em")) {
    if (/(^|[;\s])font-weight:\s*(normal|400)/.test(styleOf(one)) && one.matches("b, strong")) unwrap(one);
    else retag(one, one.matches("b, strong") ? "strong" : "em");
  }
  const styles = {
    s: /text-decoration[^;]*line-through/,
    em: /(^|[;\s])font-style:\s*italic/,
    strong: /(^|[;\s])font-weight:\s*(bold|[6-9]00)/,
  };
  for (const [tag, style] of Object.entries(styles)) {
    for (const span of body.querySelectorAll("span[data-style]")) {
      if (!style.test(styleOf(span))) continue;
      const marked = body.ownerDocument.createElement(tag);
      span.replaceWith(marked);
      marked.append(span);
    }
    for (const one of body.querySelectorAll(`:is(${HEADINGS}, ${tag}) ${tag}`)) unwrap(one);
  }
  // A change of colour or font splits a run in two, and **one****run** is not Markdown.
  for (const one of body.querySelectorAll("strong, em, s")) {
    const before = one.previousSibling;
    if (before?.nodeName === one.nodeName) {
      before.appendChild(one);
      unwrap(one);
    }
  }
}

/**
 * Word's list is a run of paragraphs, each with its level in its style and its bullet in its text.
 * @param {HTMLElement} body
 */
function restoreWordLists(body) {
  /** @type {Element[]} */
  let lists = [];
  for (const paragraph of body.querySelectorAll("p[data-style*='mso-list']")) {
    const level = Number(/mso-list:\s*l\d+\s+level(\d)/.exec(styleOf(paragraph))?.[1]);
    if (!level) continue;
    const bullet = [...paragraph.querySelectorAll("span")].find((one) =>
      /mso-list:\s*ignore/i.test(styleOf(one)),
    );
    const number = /^(\d+)[.)]/.exec(bullet?.textContent?.trim() ?? "")?.[1];
    const tag = number ? "OL" : "UL";
    bullet?.remove();
    lists = paragraph.previousElementSibling === lists[0] ? lists.slice(0, level) : [];
    if (lists.length === level && lists.at(-1)?.tagName !== tag) lists.pop();
    if (lists.length < level) {
      const list = body.ownerDocument.createElement(tag);
      if (number) list.setAttribute("start", number);
      if (lists.length) lists.at(-1)?.lastElementChild?.append(list);
      else paragraph.before(list);
      lists.push(list);
    }
    lists.at(-1)?.append(retag(paragraph, "li"));
  }
}
