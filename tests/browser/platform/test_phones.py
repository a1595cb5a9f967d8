"""What phones do, imitated in Chromium. docs/phones.md lists it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import imitations, plays
from tests.browser.phone_checks import CHECKS, entries, saved


def marked(check):
    """An iPhone or iPad starts Python in its own way, so it must make its own snapshot."""
    is_ios = "iphone" in check.__name__ or "ipad" in check.__name__
    return pytest.param(check, marks=[pytest.mark.first_visit] * is_ios)


@pytest.mark.parametrize("check", [marked(check) for check in CHECKS])
def test_as_on_a_phone(new_phone, check):
    check(new_phone())


@pytest.mark.first_visit
@pytest.mark.parametrize(
    ("device", "modules"), [(imitations.IPHONE, 0), ("", 2)], ids=["iPhone", "any other device"]
)
def test_only_ios_is_spared_the_modules_that_crash_it(new_phone, device, modules):
    assert new_phone().imitate(device, imitations.GC_MODULES).open().run("gcModules.length") == modules


def exported_at(phone):
    marks = [
        json.loads(text) for key, text in phone.storage().items() if key.startswith("table-stakes:marks:")
    ]
    return marks[0]["exported"]


@pytest.mark.parametrize("refusal", ["AbortError", "NotAllowedError"])
def test_an_installed_ios_app_records_no_backup_that_was_not_handed_over(new_phone, refusal):
    phone = plays.open_a_fight(new_phone().imitate(imitations.INSTALLED_ON_IOS).open())
    phone.run(f"refusal = '{refusal}'")
    assert not exported_at(plays.export_the_campaign(phone))
    phone.run("refusal = ''")
    assert exported_at(phone.tap("Export").sees("Exported as"))


def test_android_shares_at_the_first_try_a_text_file_that_import_takes(new_phone):
    phone = new_phone().imitate(imitations.ANDROID_SHARE_SHEET).open()
    plays.share_the_campaign(plays.open_a_fight(phone)).wait_for("() => shared.length")
    (file,) = phone.run("shared")
    phone.sees(f"Exported as {file['name']}")
    other = new_phone().open()
    with other.page.expect_file_chooser() as chooser:
        other.tap("Import")
    assert ".txt" in chooser.value.element.evaluate("(picker) => picker.accept || '.txt'")
    chooser.value.set_files({"name": file["name"], "mimeType": "text/plain", "buffer": file["text"].encode()})
    assert saved(other.sees("Imported")) == saved(phone)


def test_a_share_that_is_refused_becomes_a_download_under_the_name_that_is_reported(new_phone):
    phone = plays.open_a_fight(new_phone().imitate(imitations.ANDROID_SHARE_SHEET).open())
    phone.run("refusal = 'NotAllowedError'")
    with phone.page.expect_download() as download:
        plays.share_the_campaign(phone)
    phone.sees(f"Exported as {download.value.suggested_filename}")


def test_two_quick_taps_on_neighbouring_faces_both_count(phone):
    before = entries(plays.open_a_pad(phone))
    phone.face(6).double_tap(phone.die_face(6), phone.die_face(5))
    assert entries(phone) == before + 3


def test_keys_are_never_half_of_a_double_tap(phone):
    before = entries(plays.open_a_pad(phone))
    phone.face(6).die_face(6).focus()
    for key in ("Enter", "Enter"):
        phone.page.keyboard.press(key)
    assert entries(phone) == before + 3
    for key in ("u", "u"):
        phone.page.keyboard.press(key)
    assert len(saved(phone).redo_steps) == 2


def put_in_front(phone, markup):
    # Or the news of it would redraw the screen.
    phone.wait_until_offline_ready()
    phone.run(f"tableStakes.paint('main', {json.dumps(markup)}, true)")


def test_a_double_tap_opens_a_fold_and_leaves_it_open(phone):
    put_in_front(phone, "<details><summary>Fold</summary>Inside</details>")
    phone.double_tap(phone.page.get_by_text("Fold", exact=True))
    expect(phone.page.get_by_text("Inside")).to_be_visible()
    assert phone.run("document.querySelector('details').open")


def test_a_second_half_does_not_raise_the_keyboard_but_a_double_tap_in_a_box_does(phone):
    put_in_front(phone, "<details><summary>Fold</summary></details>")
    phone.run("""void document.querySelector("summary").addEventListener("click", () =>
      document.getElementById("main").insertAdjacentHTML("afterbegin", "<textarea></textarea>"))""")
    box = phone.page.get_by_role("textbox")
    phone.double_tap(phone.page.get_by_text("Fold", exact=True))
    assert phone.run("document.querySelector('textarea').matches(':hover')")
    expect(box).not_to_be_focused()
    phone.double_tap(box)
    expect(box).to_be_focused()


def go_back_to(phone, heading):
    phone.run(plays.BACK)
    phone.wait_for(f"() => {plays.HEADING} === {json.dumps(heading)}")


def test_back_goes_on_after_a_reload_and_after_a_page_is_closed_by_its_button_and_then_leaves(fight):
    table, first, _, _ = plays.open_three_pages(fight)
    go_back_to(fight.reload().tap("Close"), first)
    go_back_to(fight, table)
    fight.wait_for("() => !history.state")
    fight.run(plays.BACK)
    fight.page.wait_for_url("about:blank")


def test_one_back_leaves_a_table_whose_pages_were_all_closed_by_their_buttons(fight):
    plays.open_three_pages(fight)
    fight.tap("Close", "Back", "Back").run(plays.BACK)
    fight.page.wait_for_url("about:blank")


def test_pages_that_a_new_start_reopens_get_their_entries_at_the_first_tap(fight, new_phone):
    *below, top = plays.open_three_pages(fight)
    later = new_phone(beside=fight).imitate(imitations.SKIPPED_ENTRIES).open()
    later.page.get_by_role("heading", name=top, exact=True).click()
    for heading in reversed(below):
        go_back_to(later, heading)
    assert later.run("skippedEntries") == 0


def test_back_closes_a_link_that_was_opened_over_a_page_and_then_that_page(fight):
    link = fight.tap("Maren", "Share").sheet.get_by_label("Link", exact=True).input_value()
    under = fight.tap("Close").run(plays.HEADING)
    go_back_to(fight.open(link).sees("Shared with you"), under)
    fight.run(plays.BACK)
    expect(fight.sheet).to_be_hidden()


def test_the_box_that_is_being_typed_in_stays_in_sight_when_the_keyboard_rises(new_phone):
    phone = new_phone().imitate(imitations.KEYBOARD_OVER_THE_PAGE).open()
    box = plays.open_a_long_form(phone).sheet.get_by_role("textbox").last
    box.focus()
    phone.run("keyboard(480)")
    expect(box).to_be_in_viewport(ratio=0.9)
    assert box.bounding_box()["y"] < phone.run("visualViewport.height")


@pytest.mark.first_visit
def test_a_page_that_the_host_has_added_to_starts_cleanly_and_then_offline(new_phone, host):
    host.injected = imitations.INJECTED
    phone = plays.open_a_fight(new_phone().open())
    assert phone.run("document.documentElement.dataset.failure") is None
    phone.wait_for("() => tableStakes.offlineState() !== 'saving'")
    assert phone.run("tableStakes.offlineState()") == "ready"
    host.stop()
    phone.reload().sees("Young Red Dragon")
    assert [error for error in phone.errors if "Traceback" in error] == []
    phone.errors.clear()
