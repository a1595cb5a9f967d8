"""The checks of phone behaviour that every browser runs. Each takes a Phone or a Window, not yet opened."""

import json

from engine import exports

from . import imitations, plays

HEAD = "Object.entries(localStorage).find(([key]) => key.startsWith('table-stakes:save:'))[1]"


def saved(gm):
    return exports.join(gm.run(HEAD), {})


def entries(gm):
    """How many things have been done in the one campaign."""
    last = saved(gm).journal.last
    return last.number if last else 0


def an_ipad_compiles_no_module_that_crashes_it(gm):
    plays.open_a_fight(gm.imitate(imitations.IPAD, imitations.GC_MODULES).open())
    assert gm.run("gcModules") == []
    assert gm.reload().sees("Young Red Dragon").run("gcModules") == []


def a_double_tap_refunds_one_tag(gm):
    refund = gm.button(plays.open_a_refund(gm.open()))
    before = entries(gm)
    assert entries(gm.double_tap(refund)) == before + 1


def a_double_tap_enters_one_die_and_a_second_look_another(gm):
    before = entries(plays.open_a_pad(gm.open()))
    assert entries(gm.double_tap(gm.die_face(6))) == before + 1
    assert entries(gm.face(6, 6)) == before + 3


def a_double_tap_on_a_stepper_counts_twice(gm):
    more = gm.button(plays.open_a_stepper(gm.open()))
    before = entries(gm)
    assert entries(gm.double_tap(more)) == before + 2


def a_run_of_taps_on_undo_counts_each(gm):
    more = gm.button(plays.open_a_stepper(gm.open()))
    before = len(saved(gm).undo_steps)
    gm.double_tap(more).tap("Close").double_tap(gm.button("Undo"))
    assert (len(saved(gm).undo_steps), len(saved(gm).redo_steps)) == (before, 2)


def back_closes_pages_one_at_a_time_on_entries_that_android_does_not_skip(gm):
    *below, top = plays.open_three_pages(plays.open_a_fight(gm.imitate(imitations.SKIPPED_ENTRIES).open()))
    assert len({*below, top}) == 4
    for heading in reversed(below):
        gm.run(plays.BACK)
        gm.wait_for(f"() => {plays.HEADING} === {json.dumps(heading)}")
    gm.wait_for("() => !history.state")
    assert gm.run("skippedEntries") == 0


def a_wake_lock_that_was_refused_or_lost_is_asked_for_at_the_next_tap(gm):
    plays.open_a_fight(gm.imitate(imitations.WAKE_LOCK_AT_A_TAP).open()).reload()
    assert not gm.run("Boolean(lock)")
    assert gm.tap("Menu").run("Boolean(lock)")
    gm.run("lock.release()")
    assert gm.tap("Close").run("Boolean(lock)")


def a_sheet_keeps_its_main_button_above_the_keyboard(gm):
    main = json.dumps(plays.open_a_form(gm.imitate(imitations.KEYBOARD_OVER_THE_PAGE).open()))
    button = (
        f"[...document.querySelectorAll('#sheet button')].find((one) => one.textContent.includes({main}))"
    )
    bottom = f"{button}.getBoundingClientRect().bottom"
    gm.wait_for("() => !document.getAnimations().length")
    at_rest = gm.run(bottom)
    for slid in (0, 120):
        gm.run(f"keyboard(480, {slid})")
        assert gm.run(bottom) <= slid + gm.run("visualViewport.height") < at_rest
        assert gm.run("document.getElementById('sheet').getBoundingClientRect().top") >= slid
    gm.run("keyboard(0)")
    assert gm.run(bottom) == at_rest


def an_installed_ios_app_exports_through_the_share_sheet(gm):
    plays.export_the_campaign(plays.open_a_fight(gm.imitate(imitations.INSTALLED_ON_IOS).open()))
    gm.wait_for("() => shared.length")
    (file,) = gm.run("shared")
    gm.sees(f"Exported as {file['name']}")
    assert exports.import_sessions(file["text"].encode()) == (saved(gm),)


def a_whole_fight(gm):
    plays.a_whole_fight(gm.open())
    assert [enemy.health for enemy in saved(gm).campaign.table.enemies] == [0]


def a_whole_scene_check_on_an_iphone(gm):
    plays.a_whole_scene_check(gm.imitate(imitations.IPHONE).open())
    assert saved(gm).campaign.checks.scene is None


CHECKS = (
    an_ipad_compiles_no_module_that_crashes_it,
    a_double_tap_refunds_one_tag,
    a_double_tap_enters_one_die_and_a_second_look_another,
    a_double_tap_on_a_stepper_counts_twice,
    a_run_of_taps_on_undo_counts_each,
    back_closes_pages_one_at_a_time_on_entries_that_android_does_not_skip,
    a_wake_lock_that_was_refused_or_lost_is_asked_for_at_the_next_tap,
    a_sheet_keeps_its_main_button_above_the_keyboard,
    an_installed_ios_app_exports_through_the_share_sheet,
    a_whole_fight,
    a_whole_scene_check_on_an_iphone,
)
