"""How long a start takes, against an empty page on the untouched PyScript and Pyodide."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from table_stakes.builder.site import PYODIDE, PYSCRIPT
from tests.chromium import QUIET, find
from tests.hosting import Host

from .campaigns import full_table
from .reporting import report
from .tab import PHONE, RATES, Tab

# The first two of each fill the browser's caches of compiled code.
STARTS = {1: 9, 4: 5}
WARMING = 2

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
        profile = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"), executable_path=find(playwright), args=QUIET, **PHONE
        )
        with Host(stock) as first, Host(stock) as second, profile:
            app, plain, served = (Tab(profile, one) for one in (url, first.url, second.url))
            app.install(full_table())
            served.start()
            served.page.evaluate(
                "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)"
            )
            for rate in RATES:
                _compare(app, plain, served, rate)


def _compare(app: Tab, plain: Tab, served: Tab, rate: int) -> None:
    def warm() -> tuple[float, ...]:
        ready = app.start()
        app.mark("table-stakes:from-snapshot")
        # The picture is on screen at the first paint that follows it.
        visible = max(app.mark("table-stakes:waking"), app.mark("first-contentful-paint"))
        return ready, visible

    def cold() -> tuple[float, ...]:
        app.page.evaluate(_FORGET_SNAPSHOT)
        ready = app.start()
        app.mark("table-stakes:snapshot-kept")
        return (ready,)

    def alone(tab: Tab) -> float:
        ready = tab.start()
        tab.leave()
        return ready

    def turns(ours: Callable[[], tuple[float, ...]]) -> list[float]:
        runs = []
        for _ in range(STARTS[rate]):
            figures = ours()
            app.page.goto(f"{app.url}licenses.txt")
            runs.append((*figures, alone(plain), alone(served)))
        *medians, without, with_worker = map(median, zip(*runs[WARMING:], strict=True))
        return [*medians, min(without, with_worker)]

    for tab in (app, plain, served):
        tab.throttle(rate)
    ready, visible, empty = turns(warm)
    report("Baseline: an empty stock PyScript page", empty, "ms", rate=rate)
    report("Warm start", ready, "ms", rate=rate)
    report("Warm start ÷ baseline", ready / empty, must=0.25, goal=0.15, rate=rate)
    report("Last table visible", visible, "ms", rate=rate)
    report("Last table visible ÷ baseline", visible / empty, must=0.05, goal=0.03, rate=rate)
    afresh, empty = turns(cold)
    report("A start with no snapshot", afresh, "ms", rate=rate)
    report("A start with no snapshot ÷ baseline", afresh / empty, must=0.5, goal=0.35, rate=rate)
