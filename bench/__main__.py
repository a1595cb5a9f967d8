"""Measures every figure in one run. Name some of the parts in `main` to run only those."""

import sys

from playwright.sync_api import sync_playwright

from tests.chromium import launch
from tests.hosting import Host

from .adventures import adventures
from .big_input import big_input
from .desk import desk
from .forecast import forecast
from .live import live
from .nights import nights
from .pictures import pictures
from .starts import starts
from .taps import keys, pages, taps
from .visits import visits


def main(only: list[str]) -> None:
    with sync_playwright() as playwright, Host() as host:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        parts = {
            "start": lambda: starts(playwright, host.url),
            "tap": lambda: taps(browser, host.url),
            "key": lambda: keys(browser, host.url),
            "page": lambda: pages(browser, host.url),
            "visit": lambda: visits(browser),
            "forecast": lambda: forecast(browser, host.url),
            "nights": lambda: nights(browser, host.url),
            "adventures": lambda: adventures(browser, host.url),
            "live": lambda: live(browser),
            "desk": lambda: desk(browser, host.url),
            "pictures": lambda: pictures(browser, host.url),
            "input": lambda: big_input(browser, host.url),
        }
        for name in only or parts:
            parts[name]()


main(sys.argv[1:])
