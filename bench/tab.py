"""A browser tab, and what can be measured in it."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext

from engine.session import Session

from .campaigns import stored

PATIENCE = 90_000
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
PROBES = Path(__file__).with_name("probes.js")
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
# How many times slower the processor is made.
RATES = (1, 4)


class Tab:
    """In a profile that is given, or else a new one."""

    def __init__(self, where: Browser | BrowserContext, url: str) -> None:
        self.url = url
        context = where.new_context(**PHONE) if isinstance(where, Browser) else where
        self.page = context.new_page()
        self.page.add_init_script(path=PROBES)
        self.page.set_default_timeout(PATIENCE)
        self.devtools = context.new_cdp_session(self.page)

    def mark(self, name: str) -> float:
        """Milliseconds from the start of navigation. It waits for the mark."""
        entry = f"() => performance.getEntriesByName('{name}')[0]?.startTime"
        return float(self.page.wait_for_function(entry, polling=250).json_value())

    def start(self) -> float:
        self.leave()
        self.page.bring_to_front()
        self.page.goto(self.url, wait_until="commit")
        return self.mark("table-stakes:ready")

    def leave(self) -> None:
        self.page.goto("about:blank")
        # For the last page's work to end.
        self.page.wait_for_timeout(300)

    def install(self, session: Session) -> None:
        """Visit once, as a user would have, and leave this campaign open."""
        self.start()
        self.mark("table-stakes:snapshot-kept")
        self.page.wait_for_function("() => tableStakes.offlineState() === 'ready'", polling=250)
        self.page.evaluate("(items) => Object.assign(localStorage, items)", stored(session))
        self.page.evaluate("sessionStorage.clear()")
        self.start()
        if session.campaign.name not in self.page.locator("#top").inner_text():
            raise SystemExit("The campaign did not open, so every figure would be of the wrong screen.")

    def press(self, *names: str) -> None:
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")

    def throttle(self, rate: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def slow_the_network(self) -> None:
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", SLOW_4G)

    def probe(self, expression: str) -> Any:
        return self.page.evaluate(f"probes.{expression}")

    def memory(self) -> float:
        """Bytes in JavaScript's heap, the DOM's heap and Python's memory, after a collection."""
        self.devtools.send("HeapProfiler.collectGarbage")
        heap = self.devtools.send("Runtime.getHeapUsage")
        return float(
            heap["usedSize"] + heap.get("embedderHeapUsedSize", 0) + self.probe("memory.buffer.byteLength")
        )

    def close(self) -> None:
        self.page.context.close()
