"""Storage that is killed, full, blocked, damaged, shared between tabs, or about to be cleared."""

import json
import os
import signal
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from engine import exports
from engine.campaign import WriteNote
from engine.samples.dragon import dragon_fight
from tests.browser.phone import PHONE, Phone
from tests.chromium import launch_profile

FILL = """() => {
    for (let size = 1 << 22, at = localStorage.length; size; ) {
        try { localStorage.setItem(`filler-${at++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
NO_ROOM = """() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key) { setItem.call(this, key, "x".repeat(1e7)); };
}"""
BLOCK = """for (const name of ["localStorage", "indexedDB", "caches"]) {
    const get = () => { throw new DOMException("Blocked", "SecurityError"); };
    Object.defineProperty(window, name, { configurable: true, get });
}"""


def without_indexeddb(new_phone):
    phone = new_phone()
    phone.page.add_init_script("Object.defineProperty(window, 'indexedDB', { value: undefined })")
    return phone.open()


def put(phone, key, text):
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_a_page_that_is_killed_keeps_the_last_tap_and_a_half_typed_name(browser, fight, new_phone):
    fight.wait_until_offline_ready()
    fight.tap("Maren", "Pass", "Add", "Enemy").sheet.get_by_label("Name", exact=True).press_sequentially(
        "Kobo"
    )
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with fight.page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)
    again = new_phone(beside=fight).open()
    expect(again.sheet.get_by_label("Name", exact=True)).to_have_value("Kobo")
    again.tap("Close").sees("Enemies to act")


def test_a_browser_that_is_killed_two_seconds_after_a_tap_has_that_tap(playwright, host, snapshot, tmp_path):
    def launched():
        context = launch_profile(playwright, tmp_path, **PHONE)
        return context, Phone(context, host.url)

    context, phone = launched()
    snapshot.give(context, host)
    phone.open().tap("Try the dragon fight", "Tension", "More tension", "Close", "Add", "Journal note")
    phone.type("Note", "Half a thought").tap("Close", "Maren", "Pass")
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    time.sleep(2)
    with context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    context, again = launched()
    with context:
        again.open().sees("Enemies to act").tap("Add", "Journal note").sees("Half a thought")
        assert (again.saved().table.tension, again.errors) == (1, [])


def test_play_that_localstorage_has_no_room_for_outlasts_a_reload_and_reaches_another_tab(fight, new_phone):
    other = new_phone(beside=fight).open().tap("Tobin")
    fight.page.evaluate(FILL)
    fight.tap("Add", "Journal note").type("Note", "x" * 3900).tap("Write it down")
    fight.page.evaluate(NO_ROOM)
    fight.tap("Maren", "Pass")
    other.tap("Close").sees("Enemies to act")
    fight.reload().sees("Enemies to act").tap("Journal").sees("xxxx")


def test_when_storage_fills_old_undo_steps_go_and_the_journal_stays(phone):
    session = dragon_fight()
    for number in range(60):
        session = session.apply(WriteNote(f"Note {number} " * 30), min)
    phone.play(session).page.evaluate(FILL)
    phone.tap("Add", "Journal note").type("Note", "x" * 3900).tap("Write it down", "Add", "Journal note")
    phone.type("Note", "y" * 3900).tap("Write it down", "Tobin", "More stress", "Close").reload()
    phone.tap("Journal").sees("yyyy").tap("Back", "Menu", "Settings")
    (kept,) = exports.import_sessions(phone.download("Export"))
    assert kept.campaign.table.heroes[1].stress == 1
    assert set(session.journal.newest_first()) < set(kept.journal.newest_first())
    assert 0 < len(kept.undo_steps) < 60


def test_when_nothing_fits_play_goes_on_under_a_warning_and_the_last_good_save_is_intact(new_phone):
    fight = without_indexeddb(new_phone).tap("Try the dragon fight")
    key = f"table-stakes:save:{fight.campaign_id()}"
    good = fight.storage()[key]
    fight.page.evaluate(NO_ROOM)
    fight.tap("Tobin", "More stress").sees("not saved").tap("More stress", "Close", "Journal").sees(
        "not saved"
    )
    assert fight.storage()[key] == good
    (exported,) = exports.import_sessions(fight.download("Export"))
    assert exported.campaign.table.heroes[1].stress == 2

    fight.page.evaluate("() => { Storage.prototype.setItem = setItem; }")
    fight.tap("Back", "Tension", "More tension", "Close")
    expect(fight.page.locator("#main")).not_to_contain_text("not saved")
    assert fight.saved().table.heroes[1].stress == 2


def test_with_storage_blocked_it_starts_plays_warns_and_exports(new_phone):
    phone = new_phone()
    phone.page.add_init_script(BLOCK)
    phone.open().tap("Try the dragon fight", "Maren", "Pass").sees("not saved", "Enemies to act")
    (exported,) = exports.import_sessions(phone.download("Export"))
    assert len(exported.campaign.table.scene.exhausted) == 1


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace('"stress":2', '"stress":99'), "Stress must be a whole number"),
        (lambda text: text.replace('"version":3', '"version":99'), "newer version"),
    ],
    ids=["cut off", "corrupt", "newer"],
)
def test_a_save_that_cannot_be_read_is_named_offered_and_never_overwritten(new_phone, damage, reason):
    phone = without_indexeddb(new_phone)
    phone.tap("Try a scene check", "Menu", "Campaigns", "Try the dragon fight", "Tension", "More tension")
    key = f"table-stakes:save:{phone.campaign_id()}"
    put(phone, key, broken := damage(phone.storage()[key]))
    phone.reload().sees("The dragon fight cannot be opened", reason)
    assert phone.download("Download the raw text").decode() == broken
    phone.tap("The bell tower job").sees("Odile").tap("Menu", "Campaigns", "Open the last good backup")
    assert phone.tap("Tension", "More tension").saved().table.tension == 2
    assert phone.storage()[key] == broken


def test_two_tabs_stay_current(fight, new_phone):
    other = new_phone(beside=fight).open()
    fight.tap("Attack with Maren").face(4, 10)
    other.sees("Or doubles down").tap("Stand")
    expect(fight.sheet).to_be_hidden()
    expect(fight.card("Maren")).to_contain_text("6/8")


def test_a_stale_tab_never_overwrites_newer_play(fight, new_phone):
    stale = new_phone(beside=fight)
    stale.page.add_init_script(
        "for (const type of ['storage', 'visibilitychange']) addEventListener(type, (e) => "
        "e.stopImmediatePropagation(), true)"
    )
    stale.open().tap("Tension")
    fight.tap("Tobin", "More stress")
    stale.wait_for("() => Object.values(localStorage).some((text) => text.includes('stress is set to 1'))")
    stale.tap("More tension").sees("moved on in another tab").tap("More tension")
    table = stale.saved().table
    assert (table.heroes[1].stress, table.tension) == (1, 1)


def test_against_safaris_week_it_asks_to_persist_explains_the_home_screen_and_reminds(new_phone):
    phone = new_phone()
    phone.page.add_init_script(
        "navigator.standalone = false; navigator.storage.persist = async () => window.asked = true"
    )
    phone.open().sees("Add to Home Screen").tap("Try the dragon fight", "Scene", "End the scene", "They stay")
    assert phone.page.evaluate("window.asked")
    put(phone, f"table-stakes:marks:{phone.campaign_id()}", json.dumps({"created": 1}))
    phone.reload().sees("since your last export").download("Export")
    expect(phone.reload().page.locator("#main")).not_to_contain_text("since your last export")


def test_a_deleted_hero_scene_and_campaign_can_each_be_restored(fight):
    before = fight.saved().table
    fight.tap("Scene", "End the scene", "They stay", "Tobin", "Retire, die", "Delete").reload()
    fight.tap("Menu", "Party", "Restore Tobin", "Back")
    fight.tap(
        "Start an action scene", "Resume the last scene", "Menu", "Campaigns", "Manage The dragon", "Delete"
    )
    after = fight.reload().unfold("Deleted").tap("The dragon fight").tap("The dragon fight").saved().table
    assert after.heroes == before.heroes
    assert [side.name for side in after.scene.sides] == ["Heroes", "Enemies"]
    assert after.scene.side_of(before.enemies[0].id)
