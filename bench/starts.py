"""How long a start takes, against an empty page on the untouched PyScript and Pyodide."""

import shutil
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from table_stakes.builder.site import PYODIDE, PYSCRIPT
from tests.chromium import launch_profile
from tests.hosting import Host

from .campaigns import full_table
from .reporting import report
from .tab import PHONE, Tab

# The first two of each fill the browser's caches of compiled code.
STARTS, FEWER = 9, 5
WARMING = 2
PAUSE_MS = 700

# Named like a release, so that it is cached as ours is.
_FOLDER = "app-000000000000"
_EMPTY_PAGE = f"""<!doctype html>
<script type="module" src="{_FOLDER}/pyscript/core.js"></script>
<script type="py" config='{{"interpreter": "./{_FOLDER}/pyodide/pyodide.mjs"}}'>
import js
js.performance.mark("table-stakes:ready")
</script>
"""
_CACHE_FIRST = """addEventListener("fetch", (event) => event.respondWith((async () => {
    const cache = await caches.open("stock");
    if (!(await cache.match(event.request))) await cache.add(event.request);
    return cache.match(event.request);
})()));"""
_FORGET_SNAPSHOT = """async () => {
    for (const name of await caches.keys()) if (name.includes("snapshot")) await caches.delete(name);
}"""
_VISIBLE = """Math.max(...["table-stakes:waking", "first-contentful-paint"]
    .map((name) => performance.getEntriesByName(name)[0]?.startTime ?? 0))"""


class Start(NamedTuple):
    ready: float
    visible: float


def write_baseline(site: Path) -> Path:
    shutil.copytree(PYODIDE, site / _FOLDER / "pyodide")
    shutil.copytree(PYSCRIPT / "dist", site / _FOLDER / "pyscript")
    (site / "index.html").write_text(_EMPTY_PAGE)
    (site / "sw.js").write_text(_CACHE_FIRST)
    return site


def starts(playwright: Playwright, url: str) -> None:
    """All in one profile on disk. The baseline is the quicker of two: with a service worker, and without."""
    with tempfile.TemporaryDirectory() as scratch:
        stock = write_baseline(Path(scratch, "stock"))
        browser = partial(launch_profile, playwright, Path(scratch, "profile"), **PHONE)
        with Host(stock) as first, Host(stock) as second:
            urls = url, first.url, second.url
            with browser() as profile:
                app, served = Tab(profile, url), Tab(profile, second.url)
                app.install(full_table())
                served.start()
                served.page.evaluate(
                    "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)"
                )
                app.page.close()
                served.page.close()
                for _ in range(WARMING):
                    _play(profile, url)
                runs = [[_new_tab(profile, one) for one in urls] for _ in range(STARTS)]
                _report("in a new tab", runs, 0.25, 0.15)
                _code_cache(profile, url)
                _reloads(profile, urls)

            def reopened(address: str) -> Start:
                with browser() as profile:
                    return _new_tab(profile, address)

            _report("after the browser was closed", [list(map(reopened, urls)) for _ in range(FEWER)])


def _play(profile: BrowserContext, url: str) -> None:
    """V8 stores compiled code only once it has been used, and the tab has then been quiet for a while."""
    tab = Tab(profile, url)
    tab.start()
    tab.probe("tap(50)")
    tab.page.wait_for_timeout(5000)
    tab.page.close()


def _timed(tab: Tab) -> Start:
    ready = tab.start()
    # The picture is on screen at the first paint that follows it.
    return Start(ready, tab.page.evaluate(_VISIBLE))


def _new_tab(profile: BrowserContext, url: str) -> Start:
    """With no other tab of the site open, so that its process and compiled code are gone."""
    tab = Tab(profile, url)
    tab.page.wait_for_timeout(PAUSE_MS)
    start = _timed(tab)
    tab.page.wait_for_timeout(PAUSE_MS)
    tab.page.close()
    return start


def _reloads(profile: BrowserContext, urls: tuple[str, ...]) -> None:
    app, *baselines = (Tab(profile, one) for one in urls)

    def alone(tab: Tab) -> Start:
        start = _timed(tab)
        tab.page.goto(f"{tab.url}sw.js")
        return start

    def afresh() -> Start:
        app.page.evaluate(_FORGET_SNAPSHOT)
        start = _timed(app)
        app.mark("table-stakes:snapshot-kept")
        app.page.goto(f"{app.url}sw.js")
        return start

    _report("by a reload", [list(map(alone, (app, *baselines))) for _ in range(STARTS)], 0.2, 0.12)
    _report("with no snapshot", [[afresh(), *map(alone, baselines)] for _ in range(FEWER)], 0.5, 0.35)
    for tab in (app, *baselines):
        tab.page.close()


def _code_cache(profile: BrowserContext, url: str) -> None:
    tab, names = Tab(profile, url), list[str]()
    tab.devtools.on("Tracing.dataCollected", lambda data: names.extend(one["name"] for one in data["value"]))
    tab.devtools.on("Tracing.tracingComplete", lambda _: names.append("end"))
    tab.devtools.send("Tracing.start", {"categories": "disabled-by-default-devtools.timeline,v8.wasm"})
    tab.start()
    tab.devtools.send("Tracing.end")
    while "end" not in names:
        tab.page.wait_for_timeout(100)
    report(
        "Hits in V8's cache of compiled WebAssembly, in a new tab",
        names.count("v8.wasm.moduleCacheHit"),
        "times",
    )
    tab.page.close()


def _report(how: str, runs: list[list[Start]], must: float = 0, goal: float = 0) -> None:
    """Each run is ours, and then each baseline's."""
    ours, *baselines = zip(*runs[WARMING:], strict=True)
    ready, empty = (
        median(one.ready for one in ours),
        min(median(one.ready for one in some) for some in baselines),
    )
    report(f"The baseline {how}", empty, "ms")
    report(f"A start {how}", ready, "ms")
    report("That ÷ the baseline", ready / empty, must=must, goal=goal)
    report("The last table is visible", median(one.visible for one in ours), "ms")
