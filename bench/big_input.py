"""What very large input costs, while it is there and afterwards."""

from statistics import median

from playwright.sync_api import Browser

from .campaigns import full_table
from .reporting import report
from .tab import Tab

FILE_BYTES = 20_000_000


def big_input(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.install(full_table())
    before = median(tab.probe("work(100)"))
    tab.press("Menu", "Prep", "Enemy library", "Paste or open")
    for letters in (250_000, 199_000):
        tab.page.locator("textarea").fill("ж" * letters)
    tab.press("Close", "Back")
    report("Tap after a paste of 250,000 letters ÷ before", median(tab.probe("work(100)")) / before)

    tab.press("Menu", "Prep", "Enemy library", "Paste or open")
    tab.page.locator("textarea").fill("Rat\nBonus 1\nHealth 2\n\n" + "x" * 199_000)
    report("Python's memory with a 200 KB paste", tab.probe("memory.buffer.byteLength") / 1e6, "MB")
    tab.page.keyboard.type("y" * 300)
    report("After 300 keys typed into it", tab.probe("memory.buffer.byteLength") / 1e6, "MB")

    tab.start()
    tab.press("Close", "Menu", "Campaigns")
    heap = tab.probe("memory.buffer.byteLength")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Import").click()
    chooser.value.set_files({"name": "big.json", "mimeType": "text/plain", "buffer": b"[" * FILE_BYTES})
    tab.page.get_by_text("nested too deeply").first.wait_for()
    report(
        "Memory to refuse 20 MB of [ ÷ its size",
        (tab.probe("memory.buffer.byteLength") - heap) / FILE_BYTES,
        must=5,
    )
    tab.close()
