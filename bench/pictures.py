"""What pictures cost: taking one in, sending it round the table, keeping many, and the stage's motion."""

import time
from dataclasses import replace
from statistics import median

from playwright.sync_api import Browser

from engine.adventures.editing import WriteScene
from engine.pictures.gallery import Image
from engine.session import Session
from engine.settling import no_dice
from engine.showing import AddPictures
from engine.staging import PlayScene
from tests.photographs import photograph

from .campaigns import full_table
from .live import SEATS, TAP, blank, invitation, wait_until
from .reporting import FRAME, p95, report
from .tab import Tab

STORED = 200
# When a picture is next drawn, by the clock that all the pages share, and the longest task until then.
_WATCH = """() => {
    window.longest = 0;
    let since = Infinity;
    // The task that hands the file over is Playwright's, which first decodes it from Base64.
    const note = (task) => task.startTime > since && (longest = Math.max(longest, task.duration));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
        this.addEventListener("change", () => ((window.chosen = Date.now()), (since = performance.now())));
        click.call(this);
    };
    window.drawn = new Promise((done) =>
        document.addEventListener("load", ({ target }) => target.dataset?.picture && done(Date.now()), true));
}"""
_FILL_SHELF = """(count) => new Promise((done) => {
    indexedDB.open("table-stakes:pictures").onsuccess = ({ target: { result } }) => {
        const writing = result.transaction(result.objectStoreNames[0], "readwrite");
        for (let n = 0; n < count; n++) {
            const store = writing.objectStore(result.objectStoreNames[0]);
            store.put(new ArrayBuffer(400_000), n.toString(16).padStart(32, "0"));
        }
        writing.oncomplete = done;
    };
})"""
_FRAMES = """() => {
    window.gaps = [];
    const frame = (last) => requestAnimationFrame((now) => (last && gaps.push(now - last), frame(now)));
    frame(0);
}"""


def _in_a_scene(session: Session) -> Session:
    """With the fight still on."""
    now = int(time.time())
    session = session.apply(WriteScene("The crypt", "Cold."), no_dice, at=now)
    scene = session.campaign.prep.kept[0].scenes[0].id
    playing = session.apply(PlayScene(scene), no_dice, at=now)
    return replace(session, campaign=replace(session.campaign, prep=playing.campaign.prep))


def pictures(browser: Browser, url: str) -> None:
    gm = Tab(browser, url)
    gm.install(session := _in_a_scene(full_table(heroes=SEATS)))
    rows = [*(f"{hero.name} Tap to invite" for hero in session.campaign.table.heroes), "A display"]
    seats = [*(blank(browser) for _ in range(SEATS)), blank(browser, 1280, 720)]
    for seat, row in zip(seats, rows, strict=True):
        seat.goto(invitation(gm.page, row))
        wait_until(seat, "live").evaluate(_WATCH)
    gm.press("Scene notes")
    gm.page.evaluate(_WATCH)
    with gm.page.expect_file_chooser() as chooser:
        gm.page.get_by_role("button", name="Add a picture").click()
    chooser.value.set_files({"name": "map.jpg", "mimeType": "image/jpeg", "buffer": photograph(4000, 3000)})
    report(
        "A 12-megapixel photograph, from choosing to seeing it",
        gm.page.evaluate("drawn.then((at) => at - chosen)"),
        "ms",
        must=1500,
    )
    report("Its longest task, if over 50 ms", gm.page.evaluate("longest"), "ms", must=100)
    gm.page.wait_for_timeout(1000)
    shown = gm.page.get_by_role("button", name="Show the players").evaluate(
        "(one) => [Date.now(), one.click()][0]"
    )
    seats[0].wait_for_selector("img[data-picture]", state="attached")
    tap = seats[0].evaluate(TAP, "#dock .seat-actions .primary")
    report(
        "That map on six seats and the display",
        max(seat.evaluate("drawn") for seat in seats) - shown,
        "ms",
        must=1000,
    )
    report("A seat's tap meanwhile", tap, "ms", must=100)
    gm.press("Take it down: map.jpg", "Close")
    for seat in seats[:-1]:
        seat.context.close()
    seats[-1].evaluate(_FRAMES)
    gm.probe("tap(30, 600)")
    report(
        "The stage's frames during rolls, 95th percentile",
        p95(seats[-1].evaluate("gaps")),
        "ms",
        must=2 * FRAME + 1,
    )
    seats[-1].context.close()
    gm.close()
    _many(browser, url)


def _many(browser: Browser, url: str) -> None:
    images = tuple(Image(f"{n:032x}", f"Map {n}.jpg", 2048, 1536) for n in range(STORED))
    none, many = Tab(browser, url), Tab(browser, url)
    none.install(full_table())
    many.install(full_table().apply(AddPictures(0, images), no_dice, at=int(time.time())))
    many.page.evaluate("tableStakes.pictures.sweep(() => '')")
    many.page.evaluate(_FILL_SHELF, STORED)
    without, with_them = map(median, zip(*((none.start(), many.start()) for _ in range(9)), strict=True))
    report(f"A start with {STORED} pictures ÷ with none", with_them / without, must=1.1)
    taps = (sum(many.probe("work(50)")) / sum(none.probe("work(50)")) for _ in range(8))
    report("A tap's work, likewise", median(taps), must=1.1)
    none.close()
    many.close()
