"""How long an adventure takes to open, against a warm start and against a tenth of the text."""

import re
from statistics import median

from playwright.sync_api import Browser

from engine.samples.moon import TEXT

from .campaigns import full_table
from .reporting import report
from .tab import Tab

RUNS = 5
_CALLOUT = """
> [!secret]- GM only
> [[People/Madam Vesper|She]] knows about [[The Bailiff]]. %%Cut this if it is late.%%
"""
# From the choice of the file to its preview, and then the tap that keeps it, saves it and draws its outline.
_WATCH = """() => {
    let chosen;
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
        this.addEventListener("change", () => (chosen = performance.now()));
        click.call(this);
    };
    window.previewed = new Promise((resolve) => {
        new MutationObserver(() => document.querySelector(".contents") && resolve(performance.now() - chosen))
            .observe(document.body, { childList: true, subtree: true });
    });
}"""
_KEEP = """() => {
    const start = performance.now();
    document.querySelector("#sheet .primary").click();
    if (!document.querySelector(".row.scene")) throw new Error("The adventure was not kept.");
    return performance.now() - start;
}"""


def module(size: int) -> bytes:
    """The one-shot's scenes, over and over: prose, tables, stat blocks, acts, callouts and links."""
    opening, _, scenes = TEXT.partition("## People")[0].partition("## ")
    scenes = re.sub("^(## .*\n)", rf"\1{_CALLOUT}", f"## {scenes}", flags=re.MULTILINE)
    text, part = opening, 0
    while len(text.encode()) < size:
        part += 1
        text += re.sub("^## ", f"## {part}: ", scenes, flags=re.MULTILINE)
    return text.encode()[:size].rpartition(b"\n")[0]


def opening(tab: Tab, saved: object, text: bytes) -> tuple[float, float, float]:
    """A warm start, the preview and keeping it. Each is in a fresh page, with no parser loaded."""
    tab.page.evaluate(
        "(items) => { localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, items); }",
        saved,
    )
    start = tab.start()
    tab.press("Menu", "Prep", "Paste or open notes")
    tab.page.evaluate(_WATCH)
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Open a file").click()
    # The least that a hand takes to find a file.
    tab.page.wait_for_timeout(1000)
    chooser.value.set_files({"name": "module.md", "mimeType": "text/markdown", "buffer": text})
    return start, tab.page.evaluate("previewed"), tab.page.evaluate(_KEEP)


def adventures(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.install(full_table())
    saved = tab.page.evaluate("({ ...localStorage })")
    times = {
        size: [
            median(each)
            for each in zip(*(opening(tab, saved, module(size * 1000)) for _ in range(RUNS)), strict=True)
        ]
        for size in (20, 100, 200, 1000)
    }
    tab.close()
    start, preview, keep = times[200]
    whole = {size: previewing + keeping for size, (_, previewing, keeping) in times.items()}
    report("A 200 KB adventure, from file to preview", preview, "ms")
    report("Keeping it, to its outline", keep, "ms")
    report("Its preview ÷ a warm start", preview / start, must=1)
    report("Its preview and keeping it ÷ a warm start", whole[200] / start)
    report("Opening and keeping 200 KB ÷ 20 KB", whole[200] / whole[20], must=12)
    report("Opening and keeping 1,000 KB ÷ 100 KB", whole[1000] / whole[100], must=12)
