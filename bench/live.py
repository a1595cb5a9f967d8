"""Live play's figures: six seats and a display at one table, on the built-in broker over loopback."""

import time
from statistics import median

from playwright.sync_api import Browser, Page
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosting import Host
from tests.other_browsers.conftest import firefox

from .campaigns import full_table
from .reporting import p95, report
from .tab import PATIENCE, SLOW_4G, Tab

SEATS = 6
ROUNDS = 25
OUTAGE_MS = IDLE_MS = 100_000

# From the click to the end of the task that patches the page.
TAP = """(selector) => new Promise((done) => {
    const start = performance.now();
    new MutationObserver((_, observer) => (observer.disconnect(), done(performance.now() - start)))
        .observe(document.body, { subtree: true, childList: true, attributes: true });
    document.querySelector(selector).click();
})"""
WAKE = """() => new Promise((done) => {
    const [start, root] = [performance.now(), document.documentElement];
    new MutationObserver(() => root.dataset.seat === "live" && done(performance.now() - start))
        .observe(root, { attributes: true });
    document.dispatchEvent(new Event("visibilitychange"));
})"""
# One round of bench/probes.js, at a person's pace. Seats that were still painting would be taking
# this computer's cores, which on their own phones they do not.
GM_TAPS = """async () => {
    const times = [];
    for (const selector of probes.round) {
        await new Promise((next) => setTimeout(next, 400));
        const [button, start] = [document.querySelector(selector), performance.now()];
        button.click();
        times.push(performance.now() - start);
    }
    return times;
}"""
SEATED = "performance.getEntriesByName('table-stakes:seated')"
BYTES = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"


def invitation(gm: Page, row: str) -> str:
    for name in ("Menu", "Invite players", row):
        gm.get_by_role("button", name=name).first.dispatch_event("click")
    link = gm.locator("a[href*='#join=1']").get_attribute("href")
    for _ in range(2):
        gm.keyboard.press("Escape")
    return link or ""


def blank(browser: Browser, width: int = 390, height: int = 664) -> Page:
    page = browser.new_context(viewport={"width": width, "height": height}).new_page()
    page.set_default_timeout(PATIENCE)
    return page


def wait_until(seat: Page, state: str) -> Page:
    seat.wait_for_selector(f"html[data-seat={state}]", state="attached")
    return seat


def first_visit(browser: Browser, link: str) -> None:
    times, size = [], 0
    for _ in range(3):
        seat = blank(browser)
        devtools = seat.context.new_cdp_session(seat)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        seat.goto(link)
        times.append(
            wait_until(seat, "door").evaluate(
                "performance.getEntriesByName('table-stakes:door')[0].startTime"
            )
        )
        seat.wait_for_load_state("networkidle")
        seat.evaluate("document.fonts.ready")
        size = seat.evaluate(f"{BYTES}.reduce((sum, one) => sum + one.transferSize, 0)")
        seat.context.close()
    report("A seat's first visit, gzipped", size / 1e3, "KB", must=250, goal=150)
    report("Scan to choosing a hero at 1.6 Mbit/s and 150 ms", median(times), "ms", must=2000, goal=1200)


def seat_taps(gm: Page, seat: Page) -> list[float]:
    """An attack and a pass, each of which the GM undoes."""
    attack = ("#dock .seat-actions .primary", ".stat-chips [aria-pressed=false]", ".tag-chips .chip")
    times = []
    for _ in range(ROUNDS):
        for taps in ((*attack, "#sheet .throw .primary"), ("#dock .seat-actions :nth-child(3)",)):
            seat.wait_for_selector(f"{attack[0]}[data-do]")
            for selector in taps:
                # A person's pause, in which the other seats catch up.
                seat.wait_for_timeout(400)
                times.append(seat.evaluate(TAP, selector))
            seat.wait_for_timeout(150)
            gm.keyboard.press("u")
    return times


def recoveries(seats: list[Page], host: Host) -> Host:
    report(
        "Back in play after waking", median(seat.evaluate(WAKE) for seat in seats), "ms", must=3000, goal=1000
    )
    with firefox() as driver:
        driver.get(seats[0].url)
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script(f"return {SEATED}.length"))
        host.stop()
        seats[0].wait_for_timeout(OUTAGE_MS)
        started, host = time.time() * 1000, Host(port=host.port)
        back = f"performance.timeOrigin + {SEATED}.at(-1).startTime"
        last = max(wait_until(seat, "live").evaluate(back) for seat in seats)
        report("Back in play after a 100 s outage, the last seat", last - started, "ms", must=8000, goal=2000)
        WebDriverWait(driver, 90).until(lambda _: driver.execute_script(f"return {back}") > started)
        report(
            "The same in Firefox",
            driver.execute_script(f"return {back}") - started,
            "ms",
            must=8000,
            goal=2000,
        )
    return host


def idle(seats: list[Page]) -> None:
    """Each WebSocket frame that a seat sends or gets."""
    frames: list[object] = []
    for seat in seats:
        devtools = seat.context.new_cdp_session(seat)
        devtools.send("Network.enable")
        devtools.on("Network.webSocketFrameSent", frames.append)
        devtools.on("Network.webSocketFrameReceived", frames.append)
        seat.reload()
        wait_until(seat, "live")
    seats[0].wait_for_timeout(10_000)
    frames.clear()
    seats[0].wait_for_timeout(IDLE_MS)
    report(
        "Messages in an idle hour, with six seats", len(frames) * 3_600_000 / IDLE_MS, must=6000, goal=2000
    )


def live(browser: Browser) -> None:
    host, session = Host(), full_table(heroes=SEATS)
    gm, alone = Tab(browser, host.url), Tab(browser, host.url)
    gm.install(session)
    alone.install(session)
    links = [invitation(gm.page, f"{hero.name} Tap to invite") for hero in session.campaign.table.heroes]
    for name in ("Menu", "Invite players"):
        gm.page.get_by_role("button", name=name).first.dispatch_event("click")
    first_visit(browser, gm.page.locator("a[href*='#join=2']").get_attribute("href") or "")
    gm.page.keyboard.press("Escape")
    seats = [*(blank(browser) for _ in links), blank(browser, 1280, 720)]
    for seat, link in zip(seats, [*links, invitation(gm.page, "A display")], strict=True):
        seat.goto(link)
        wait_until(seat, "live")

    times = seat_taps(gm.page, seats[0])
    report("A seat's tap to its updated screen, median", median(times), "ms")
    report("A seat's tap to its updated screen, 95th percentile", p95(times), "ms", must=100, goal=33)

    seated: list[float] = []
    unseated: list[float] = []
    for _ in range(ROUNDS // 2):
        for tab, taps in ((gm, seated), (alone, unseated)):
            taps += tab.page.evaluate(GM_TAPS)
    report("The GM's tap with those seats, median", median(seated), "ms")
    report("The GM's tap with those seats ÷ with none", median(seated) / median(unseated), must=1.5, goal=1.1)
    report("The same at the 95th percentile", p95(seated) / p95(unseated), must=1.5, goal=1.1)
    idle(seats[:SEATS])
    recoveries(seats, host).stop()
    for page in (*seats, gm.page, alone.page):
        page.context.close()
