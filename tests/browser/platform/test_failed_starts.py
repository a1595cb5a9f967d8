"""Whatever stops the app from starting, the GM is told why and can take the campaigns away."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from engine import exports
from engine.campaign import WriteNote
from engine.samples.dragon import dragon_fight
from tests.browser.imitations import INSTALLED_ON_IOS, OUT_OF_MEMORY
from tests.hosting import DIST
from tests.paths import SAVES
from tests.storage import MemoryStorage
from ui.storage.shelf import Shelf

pytestmark = pytest.mark.first_visit


def fails_to_start(phone, url, reason):
    phone.page.goto(url)
    expect(phone.page.get_by_role("alert")).to_contain_text(reason)
    leave(phone)


def leave(phone):
    # The page goes on logging its failure after it has shown the reason.
    phone.page.close()
    phone.errors.clear()


def long_campaign():
    session = dragon_fight()
    for number in range(70):
        session = session.apply(WriteNote(f"Note {number} ◆"), min)
    return session


def keys(session, campaign="a1"):
    head, pages = exports.split(session)
    heads = {f"table-stakes:{kind}:{campaign}": head for kind in ("save", "backup")}
    return heads | {f"table-stakes:journal:{campaign}:{number}": page for number, page in pages.items()}


def with_saves(phone, stored):
    return phone.imitate(f"Object.assign(localStorage, {json.dumps(stored)})")


def rescued(phone, name):
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name=f"Export {name}", exact=True).click()
    return download.value.path().read_bytes()


@pytest.mark.parametrize("page", [DIST / "index.html", DIST.parent / "index.html"], ids=["built", "source"])
def test_from_a_file_it_says_why_it_cannot_start(new_phone, page):
    fails_to_start(new_phone(), page.as_uri(), "cannot start from a file:// address")


def test_without_webassembly_it_says_so(new_phone, host):
    phone = new_phone()
    phone.page.add_init_script("delete window.WebAssembly")
    fails_to_start(phone, host.url, "needs WebAssembly")


@pytest.mark.parametrize(
    "broken", ["*.asm.wasm.xz", "*-library.zip", "*.asm.js.xz", "*/runtime.js", "*/core-*.js", "*/error-*.js"]
)
def test_a_failed_download_is_named_and_can_be_tried_again(new_phone, host, broken):
    phone, host.broken = new_phone(), broken
    phone.page.goto(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("failed to download")
    host.broken = ""
    phone.page.get_by_role("button", name="Try again").click()
    phone.wait_until_ready().sees("Try the dragon fight")
    phone.errors.clear()


def test_a_download_that_is_cut_off_is_named(new_phone, host, tmp_path):
    host.site = shutil.copytree(DIST, tmp_path / "site")
    (wasm,) = host.site.rglob("*.asm.wasm.xz")
    wasm.write_bytes(wasm.read_bytes()[:500_000])
    fails_to_start(new_phone(), host.url, "failed to download")


def test_when_webassembly_fails_the_cause_shows_and_an_export_opens_on_another_phone(new_phone, host):
    session = long_campaign()
    phone = with_saves(new_phone(), keys(session)).imitate(OUT_OF_MEMORY)
    phone.page.goto(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("could not start")
    expect(phone.page.get_by_text("RangeError: Out of memory")).to_be_visible()
    file = rescued(phone, "The dragon fight")
    leave(phone)
    assert exports.import_sessions(file) == (session,)
    new_phone().open().choose_file("Import", file).sees("Imported The dragon fight")


def test_packed_nights_and_a_long_adventure_leave_with_their_campaign(new_phone, host):
    stored = json.loads((SAVES / "v2-storage.json").read_bytes())
    (slot,) = (shelf := Shelf(MemoryStorage(stored))).slots()
    phone = with_saves(new_phone(), stored).imitate("delete window.WebAssembly")
    phone.page.goto(host.url)
    assert exports.import_sessions(rescued(phone, slot.name)) == (shelf.load(slot.id),)
    leave(phone)


def test_the_export_has_what_only_the_second_copy_holds(new_phone):
    session = dragon_fight()
    for night in range(1, 4):
        session = session.apply(WriteNote(f"Night {night}"), min, at=night * 10**6)
    phone = new_phone().open().play(session)
    behind = {key: text for key, text in phone.storage().items() if ":night:" not in key}
    phone.tap("Tension", "More tension").run("tableStakes.database.settled()")
    with_saves(phone.imitate("localStorage.clear(); delete window.WebAssembly"), behind).page.reload()
    (found,) = exports.import_sessions(rescued(phone, "The dragon fight"))
    leave(phone)
    assert exports.journal_entries(found)[:-1] == exports.journal_entries(session)
    assert found.campaign.table.tension == 1


def test_each_campaign_leaves_in_its_own_version_and_as_whole_as_its_damage_allows(new_phone, host):
    session = long_campaign()
    newer = {"format": "table-stakes", "version": 99, "sessions": [{"campaign": {"name": "<b>Newer"}}]}
    damage = {
        "table-stakes:save:a1": '{"format":"table-st',
        "table-stakes:journal:a1:21": "{",
        # Written just before a head that never was.
        "table-stakes:journal:a1:61": json.dumps({"entries": [{"number": 61}, {"number": 80}]}),
        "table-stakes:save:b2": json.dumps(newer),
        "table-stakes:save:c3": "all that is left",
    }
    phone = with_saves(new_phone(), keys(session) | damage).imitate("delete window.WebAssembly")
    phone.page.goto(host.url)
    (salvaged,) = exports.import_sessions(rescued(phone, "The dragon fight"))
    assert salvaged.campaign == session.campaign
    assert [page.number for page in salvaged.journal.pages] == [1, 41, 61]
    assert json.loads(rescued(phone, "<b>Newer")) == newer
    assert rescued(phone, "Campaign c3 (damaged)") == b"all that is left"
    leave(phone)


def test_an_installed_ios_app_that_cannot_start_exports_once_through_the_share_sheet(new_phone, host):
    phone = with_saves(new_phone(), keys(dragon_fight())).imitate(INSTALLED_ON_IOS, OUT_OF_MEMORY)
    phone.page.goto(host.url)
    phone.page.get_by_role("button", name="Export The dragon fight").dblclick()
    expect(phone.page.get_by_text("Exported as the-dragon-fight.txt.")).to_be_visible()
    (file,) = phone.run("shared")
    leave(phone)
    assert exports.import_sessions(file["text"].encode()) == (dragon_fight(),)


def test_an_exception_in_python_is_shown(new_phone, host, tmp_path):
    host.site = shutil.copytree(DIST, tmp_path / "site")
    page = host.site / "index.html"
    page.write_text(page.read_text("utf-8").replace("    start()", "    raise KeyError('lost')"), "utf-8")
    phone = new_phone()
    phone.page.goto(host.url)
    expect(phone.page.get_by_text("KeyError('lost')")).to_be_visible(timeout=60_000)
    leave(phone)


@pytest.mark.parametrize(
    "lack",
    [
        "delete String.prototype.isWellFormed",
        "CSS.supports = (what) => what !== 'animation-composition'",
        "CSS.supports = (what) => !what.includes(':has')",
    ],
    ids=["Safari 16.3", "Chrome 111", "Firefox 120"],
)
def test_an_older_browser_is_told_what_is_needed_and_downloads_no_python(new_phone, host, lack):
    phone = with_saves(new_phone(), keys(dragon_fight())).imitate(lack)
    phone.page.goto(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("Safari 16.4, Chrome 112, Firefox 121")
    assert exports.import_sessions(rescued(phone, "The dragon fight")) == (dragon_fight(),)
    assert [path for path in host.asked if path.endswith(".wasm.xz")] == []


def test_a_start_that_hangs_offers_the_saves_and_may_still_finish(new_phone, host):
    phone, held = with_saves(new_phone(), keys(dragon_fight())), []
    phone.page.route("**/*.asm.wasm.xz", lambda route: held.append(route))
    phone.page.clock.install()
    phone.page.goto(host.url)
    phone.page.clock.fast_forward("01:00")
    expect(phone.page.get_by_text("taking longer than usual")).to_be_visible()
    assert exports.import_sessions(rescued(phone, "The dragon fight")) == (dragon_fight(),)
    held[0].continue_()
    phone.wait_until_ready().sees("The dragon fight")


def test_a_start_that_killed_the_page_is_not_repeated_unasked(new_phone, host):
    phone = with_saves(new_phone(), keys(dragon_fight()))
    phone.page.route("**/*.asm.wasm.xz", lambda route: None)
    phone.page.goto(host.url)
    # A reload in mid-start is no crash. A page that is killed gets to change nothing more.
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.run("() => { Storage.prototype.removeItem = () => {}; }")
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text("closed the page while it was starting")
    expect(phone.page.get_by_role("button", name="Export The dragon fight")).to_be_visible()
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.page.get_by_role("button", name="Try again").click()
    phone.wait_until_ready().errors.clear()


def test_it_starts_even_if_the_waking_script_does_not_arrive(new_phone, host):
    host.broken = "*/wake.js"
    new_phone().open().sees("Try the dragon fight").errors.clear()
