"""What a hundred nights cost, against one."""

from statistics import median

from playwright.sync_api import Browser

from .campaigns import full_table
from .reporting import report
from .tab import Tab

SEARCH = """async (query) => {
    const box = document.querySelector("#main input"), start = performance.now();
    box.value = query;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    const main = document.querySelector("#main");
    while (main.querySelector("[aria-busy=true]") || main.textContent.includes("Looking through")) {
        await new Promise((next) => setTimeout(next));
    }
    return performance.now() - start;
}"""


def nights(browser: Browser, url: str) -> None:
    one, hundred = Tab(browser, url), Tab(browser, url)
    one.install(full_table(nights=1))
    hundred.install(full_table(nights=100))
    stored = hundred.page.evaluate("Object.values(localStorage).join('').length")
    report("Storage after 100 nights, in millions of characters", stored / 1e6)
    starts = [(one.start(), hundred.start()) for _ in range(9)]
    few, many = map(median, zip(*starts, strict=True))
    report("Start after 100 nights ÷ after one", many / few, must=1.1)
    taps = [(sum(one.probe("work(50)")), sum(hundred.probe("work(50)"))) for _ in range(8)]
    report("Tap after 100 nights ÷ after one", median(many / few for few, many in taps), must=1.1)
    hundred.press("Menu", "Search")
    first = hundred.page.evaluate(SEARCH, "ferryman 1 owed")
    report("The first search of 100 nights, entered the instant that its page opens", first, "ms", must=300)
    hundred.press("Back")
    hundred.start()
    hundred.press("Menu", "Search")
    hundred.page.wait_for_timeout(1000)
    report(
        "The first, entered a second later", hundred.page.evaluate(SEARCH, "ferryman 2 owed"), "ms", must=300
    )
    later = [hundred.page.evaluate(SEARCH, query) for query in ("f", "fer", "ferryman", "odile bog", "zzz")]
    report("A later one, the slowest of five", max(later), "ms", must=300)
    one.close()
    hundred.close()
