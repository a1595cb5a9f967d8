"""What a first visit downloads, and how long it takes on a slow line."""

import gzip
from pathlib import Path

from playwright.sync_api import Browser

from tests.hosting import DIST, FOLDER, Host

from .reporting import report
from .tab import RATES, Tab


def gzipped(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 9))


def visits(browser: Browser) -> None:
    whole = sum(gzipped(file) for file in DIST.rglob("*") if file.is_file())
    report("The whole of dist/, gzipped", whole / 1e6, "MB", must=6.5, goal=5.5)
    for service_workers in ("block", "allow"):
        with Host() as host:
            tab = Tab(browser.new_context(service_workers=service_workers), host.url)
            tab.start()
            tab.page.get_by_role("button", name="Try the dragon fight").click()
            tab.press("Attack with Maren", "Roll")
            if service_workers == "allow":
                tab.page.wait_for_function("() => tableStakes.offlineState() === 'ready'", polling=250)
            tab.close()
        files = {path.partition("?")[0].removeprefix(FOLDER) or "index.html" for path in host.asked}
        size = sum(gzipped(DIST / file) for file in files) / 1e6
        if service_workers == "block":
            report("Fetched for the first roll, gzipped", size, "MB", must=4.2, goal=3.5)
            plain = sum((DIST / file).stat().st_size for file in files) / 1e6
            report("The same from a host that compresses nothing", plain, "MB", must=5.0, goal=4.0)
        else:
            report("With all that is then saved for offline use", size, "MB")
    for rate in RATES:
        with Host() as host:
            tab = Tab(browser, host.url)
            tab.slow_the_network()
            tab.throttle(rate)
            report("First visit at 1.6 Mbit/s and 150 ms", tab.start(), "ms", rate=rate)
            report("Something to read appears", tab.mark("first-contentful-paint"), "ms", rate=rate)
            report("Its progress bar moves through", tab.probe("progress.size"), "steps", rate=rate)
            tab.close()
