// Opens a search result at its match, on whatever page it leads to.

const PASSAGES = "h1, h2, h3, h4, h5, h6, p, li, tr, pre, summary, button";
/** @type {string[]} The words of the search whose result was just tapped, folded as Python folds them. */
let sought = [];

addEventListener(
  "click",
  ({ target }) => {
    const result = target instanceof Element ? target.closest("[data-seek] button") : null;
    sought = result?.closest("[data-seek]")?.getAttribute("data-seek")?.match(/\S+/g) ?? [];
  },
  { capture: true },
);

/** @param {string} text */
function matchesIn(text) {
  const plain = text.replace(/[‘’ʼ`´′]/g, "'").normalize("NFKD");
  const folded = plain
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss");
  return sought.filter((word) => folded.includes(word)).length;
}

/**
 * Scrolls to the first passage that holds the most words, unless the page's title holds them all.
 * @param {HTMLElement} page
 */
export function showMatch(page) {
  if (!sought.length) return;
  const title = (page.id === "main" ? document.querySelector("#top h1") : page.querySelector("h2"))
    ?.textContent;
  /** @type {Element | undefined} */
  let best;
  let most = 0;
  for (const passage of matchesIn(title ?? "") === sought.length
    ? []
    : (page.querySelector(".journal") ?? page).querySelectorAll(PASSAGES)) {
    const count = matchesIn(passage.textContent ?? "");
    if (count > most || (count === most && best?.contains(passage))) [best, most] = [passage, count];
  }
  sought = [];
  if (!best) return;
  for (let fold = best.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  best.classList.add("sought");
  best.scrollIntoView({ block: "center" });
}
