"""Measures every figure in one run. Name some of the parts in `main` to run only those."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from engine.samples.dragon import dragon_fight
from tests.chromium import launch
from tests.hosting import DIST, Host

from .big_input import big_input
from .campaigns import fight
from .nights import nights
from .reporting import p95, report
from .sites import Compressing, gzipped_size, write_baseline
from .tab import Tab

STARTS = 9
THROTTLED_STARTS = 3
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}


def starts(browser: Browser, ours: str, stock: str) -> None:
    app, baseline = Tab(browser, ours), Tab(browser, stock)
    app.install(dragon_fight())
    baseline.start()
    for rate, count in ((1, STARTS), (4, THROTTLED_STARTS)):
        app.throttle(rate)
        baseline.throttle(rate)
        runs = []
        for _ in range(count):
            ready = app.start()
            # The picture is on screen at the first paint that follows it.
            visible = max(app.mark("table-stakes:waking"), app.mark("first-contentful-paint"))
            app.page.goto("about:blank")
            runs.append((ready, visible, baseline.start()))
            baseline.page.goto("about:blank")
        ready, visible, empty = map(median, zip(*runs, strict=True))
        slowed = f", CPU ÷ {rate}" if rate > 1 else ""
        report(f"Baseline: an empty stock PyScript page{slowed}", empty, "ms")
        report(f"Warm start{slowed}", ready, "ms")
        if rate == 1:
            report("Warm start ÷ baseline", ready / empty, must=0.40, goal=0.25)
            report("Last table visible", visible, "ms")
            report("Last table visible ÷ baseline", visible / empty, must=0.10, goal=0.05)
    app.close()
    baseline.close()


def taps(browser: Browser, url: str) -> None:
    usual, crowded = Tab(browser, url), Tab(browser, url)
    usual.install(fight(4, 8))
    crowded.install(fight(40, 80))
    report("Warm start late in a long night", usual.start(), "ms")
    few: list[float] = []
    many: list[float] = []
    for _ in range(4):
        few += usual.probe("tap(50)")
        many += crowded.probe("tap(50)")
    crowded.close()
    early = usual.memory()
    report("Tap, median", median(few), "ms")
    report("Tap, 95th percentile", p95(few), "ms", must=50, goal=17)
    report("Tap to the end of its frame, 95th percentile", p95(usual.probe("drawn")), "ms")
    report("Tap with ten times the cards ÷ the usual", p95(many) / p95(few), must=10, goal=2)
    usual.probe("tap(1800)")
    report("Memory after 200 taps", early / 1e6, "MB")
    report("Memory after 2,000 taps ÷ after 200", usual.memory() / early, must=1.2, goal=1.0)
    usual.throttle(4)
    report("Tap, 95th percentile, CPU ÷ 4", p95(usual.probe("tap(100)")), "ms")
    usual.throttle(1)
    patching, storing = usual.probe("shares(200)")
    report("Share of tap time spent patching the page", patching)
    report("Share of tap time spent in storage", storing)
    usual.close()


def forecast(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.install(fight(4, 5))
    for name in ("Menu", "Forecast"):
        tab.page.get_by_role("button", name=name, exact=True).click()
    totals, slices = zip(*(tab.probe("forecast()") for _ in range(5)), strict=True)
    report("Forecast: 4 against 5, 1,000 fights for each of 2 policies", median(totals), "ms")
    report("Forecast: its longest slice", max(slices), "ms", must=50, goal=50)
    tab.close()


def first_visit(browser: Browser, url: str) -> None:
    tab = Tab(browser, url)
    tab.devtools.send("Network.enable")
    tab.devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    report("First visit at 1.6 Mbit/s and 150 ms", tab.start(), "ms")
    report("Its loading screen appears", tab.mark("first-contentful-paint"), "ms")
    report("Its progress bar moves through", tab.probe("progress.size"), "steps")
    tab.close()


def main(only: list[str]) -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        report("dist/, gzipped", gzipped_size(DIST) / 1e6, "MB", must=6.0, goal=5.0)
        with Host() as ours, Host(write_baseline(Path(scratch))) as stock, Host(DIST, Compressing) as far:
            parts = {
                "start": lambda: starts(browser, ours.url, stock.url),
                "tap": lambda: taps(browser, ours.url),
                "forecast": lambda: forecast(browser, ours.url),
                "nights": lambda: nights(browser, ours.url),
                "input": lambda: big_input(browser, ours.url),
                "visit": lambda: first_visit(browser, far.url),
            }
            for name in only or parts:
                parts[name]()


main(sys.argv[1:])
