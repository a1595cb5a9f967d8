"""How long a forecast takes, and the longest that it keeps a tap waiting."""

from statistics import median

from playwright.sync_api import Browser

from .campaigns import full_table
from .reporting import report
from .tab import Tab


def forecast(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.install(full_table())
    tab.press("Menu", "Prep", "Forecast")
    totals, slices = zip(*(tab.probe("forecast()") for _ in range(5)), strict=True)
    report("Forecast: 4 against 6, 1,000 fights for each of 2 policies", median(totals), "ms")
    report("Forecast: its longest slice", max(slices), "ms", must=50)
    tab.close()
