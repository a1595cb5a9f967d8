"""How long a tap, a key and a page's first opening take to reach the screen."""

import re
from statistics import median

from playwright.sync_api import Browser

from tests.browser.phone import FRONT, Phone
from tests.browser.tour.walk import tour

from .campaigns import full_table
from .reporting import FRAME, p95, report
from .tab import PATIENCE, PHONE, PROBES, RATES, Tab

TYPED = "The ferryman has seen the abbot walking on the causeway at night. "
# In milliseconds: sixty words a minute.
KEY_GAP = 200
# From the table, and each in a start of its own.
WAYS_IN = (
    ("Attack with Odile Marsh", "Roll"),
    ("Bog Troll",),
    ("Menu", "Journal"),
    ("Menu", "Search"),
    ("Menu", "Prep", "Enemy library"),
    ("Menu", "Party"),
    ("Menu", "Rules"),
    ("Menu", "Prep", "Print"),
    ("Player view",),
)


def taps(browser: Browser, url: str) -> None:
    usual, crowded = Tab(browser, url), Tab(browser, url)
    usual.install(full_table())
    crowded.install(full_table(heroes=40, enemies=60))
    for rate in RATES:
        few: list[float] = []
        many: list[float] = []
        for _ in range(4):
            for tab, times in ((usual, few), (crowded, many)):
                tab.throttle(rate)
                times += tab.probe("tap(50)")
                tab.throttle(1)
        report("A tap to the end of its frame, median", median(few), "ms", rate=rate)
        report("The same, 95th percentile", p95(few), "ms", must=2 * FRAME, goal=FRAME, rate=rate)
        report(
            "That with ten times the cards ÷ the usual", p95(many) / p95(few), must=1.5, goal=1.2, rate=rate
        )
    crowded.close()
    early = usual.memory()
    usual.probe("tap(1600, 0)")
    report("Memory after 400 taps", early / 1e6, "MB")
    report("Memory after 2,000 taps ÷ after 400", usual.memory() / early, must=1.2, goal=1.0)
    for name, spent in usual.probe("shares(200)").items():
        report(f"Of the mean tap: {name}", spent * 1000, "µs")
    usual.close()


def keys(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.install(full_table())
    for way_in, box, where in (
        (("Add", "Journal note For your eyes only"), "textarea", "a note"),
        (("Menu", "Search"), "input", "the search"),
    ):
        tab.press(*way_in)
        tab.page.locator(box).first.fill("")
        tab.page.wait_for_timeout(1000)
        tab.probe("watch('keydown')")
        tab.page.keyboard.type(TYPED, delay=KEY_GAP)
        report(
            f"A key typed in {where}, 95th percentile",
            p95(tab.probe("watched")),
            "ms",
            must=FRAME,
            goal=FRAME,
        )
        tab.page.keyboard.press("Escape")
    tab.close()


def pages(browser: Browser, url: str) -> None:
    for where, times in (("the full table", _from_the_table), ("the tour", _on_the_tour)):
        opened = times(browser, url)
        slowest = max(opened, key=lambda page: opened[page])
        report(f"First opening of {len(opened)} pages on {where}, median", median(opened.values()), "ms")
        report(f"The slowest of them, {slowest}", opened[slowest], "ms", must=100, goal=2 * FRAME)


def _from_the_table(browser: Browser, url: str) -> dict[str, float]:
    opened = {}
    for way_in in WAYS_IN:
        tab = Tab(browser, url)
        tab.install(full_table())
        for name in way_in:
            tab.page.wait_for_timeout(500)
            tab.probe("watch('click')")
            tab.page.locator(FRONT).get_by_role("button", name=re.compile(f"^{name}")).last.click()
            opened[name] = tab.page.wait_for_function("() => probes.watched[0]").json_value()
        tab.close()
    return opened


def _on_the_tour(browser: Browser, url: str) -> dict[str, float]:
    """Every page, as the tests walk them, by id."""
    context = browser.new_context(**PHONE)
    context.add_init_script(path=PROBES)
    phone = Phone(context, url).open()
    phone.wait_until_offline_ready()
    phone.reload().page.set_default_timeout(PATIENCE)
    phone.run("probes.watch('click')")
    for _ in tour(phone):
        pass
    opened: dict[str, float] = phone.run("probes.firstOpenings")
    context.close()
    return opened
