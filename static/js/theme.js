// The GM's choice of light or dark, over the device's. The style sheets read it from <html data-theme>.
const KEY = "table-stakes:theme";
const root = document.documentElement;

export const theme = () => root.dataset.theme ?? "device";

/** @param {string} name */
export function setTheme(name) {
  apply(name);
  try {
    if (name === "device") localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, name);
  } catch {
    // With storage full or blocked, it lasts as long as the page.
  }
}

/** Now, and whenever another window changes it. */
export function followStoredTheme() {
  addEventListener("storage", (event) => event.key === KEY && apply(event.newValue));
  try {
    apply(localStorage.getItem(KEY));
  } catch {
    // With storage blocked, the device decides.
  }
}

/** @param {string | null} name */
function apply(name) {
  const isChosen = name === "light" || name === "dark";
  if (isChosen) root.dataset.theme = name;
  else delete root.dataset.theme;
  document.querySelector("meta[name=color-scheme]")?.setAttribute("content", isChosen ? name : "light dark");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    const scheme = meta.getAttribute("data-scheme");
    const chosen = scheme === name ? "all" : "not all";
    meta.setAttribute("media", isChosen ? chosen : `(prefers-color-scheme: ${scheme})`);
  }
}
