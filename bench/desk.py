"""Writing at a laptop, and sending a long campaign to another device."""

import time

from playwright.sync_api import Browser

from engine.adventures.editing import WriteAdventure, WriteScene
from engine.samples.moon import TEXT
from engine.settling import no_dice

from .campaigns import full_table
from .reporting import FRAME, p95, report
from .tab import Tab
from .taps import KEY_GAP, TYPED

SCENE_BYTES = 20_000


def desk(browser: Browser, url: str) -> None:
    now, prose = (
        int(time.time()),
        TEXT.partition("## The dry harbour")[2].partition("### Places")[0].replace("## ", ""),
    )
    session = full_table(nights=100).apply(WriteAdventure("The Bell"), no_dice, at=now)
    scene = WriteScene("The crypt", (prose * 20)[:SCENE_BYTES], adventure=session.campaign.prep.kept[-1].id)
    laptop = Tab(browser.new_context(viewport={"width": 1280, "height": 800}), url)
    laptop.install(session.apply(scene, no_dice, at=now))
    laptop.press("Menu", "Prep")
    for name in ("The Bell", "The crypt"):
        laptop.page.locator("#main").get_by_role("button", name=name).first.dispatch_event("click")
    laptop.page.get_by_label("Notes", exact=True).press("Control+End")
    laptop.page.wait_for_timeout(1000)
    laptop.probe("watch('keydown')")
    laptop.page.keyboard.type(TYPED, delay=KEY_GAP)
    report(
        "A key in a 20 KB scene with its preview, 95th percentile",
        p95(laptop.probe("watched")),
        "ms",
        must=FRAME,
    )

    phone = Tab(browser, url)
    laptop.press("Back", "Send to my other device")
    laptop.page.get_by_role("button", name="Pair by a code").click()
    phone.page.goto(laptop.page.locator("a[href*='#pair=']").get_attribute("href") or "")
    for tab in (phone, laptop):
        tab.page.get_by_role("button", name="They match").click()
    laptop.page.get_by_text("Paired with").first.wait_for()
    phone.mark("table-stakes:snapshot-kept")
    phone.page.wait_for_function("() => tableStakes.offlineState() === 'ready'", polling=250)
    sent = time.perf_counter()
    laptop.press("Send")
    laptop.page.get_by_text("Your other device has").first.wait_for()
    report(
        "100 nights sent to another device, to its answer",
        1000 * (time.perf_counter() - sent),
        "ms",
        must=3000,
    )
    laptop.close()
    phone.close()
