"""Both guides and the words, on a phone's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_budgets import IN_VIEW, all_in_view, at_the_table
from tests.browser.test_every_screen import AXE, LAYOUT, ROOT
from tests.browser.tour.learning import learning


@pytest.fixture
def learner(new_phone):
    return new_phone(viewport={"width": 390, "height": 664}).open()


def test_the_guided_fight_needs_no_scrolling_and_outlasts_a_reload(learner):
    def follow(*steps):
        for words, name in steps:
            expect(learner.front.locator(".guide")).to_contain_text(words)
            assert learner.front.locator(".guide").evaluate(IN_VIEW)
            assert learner.button(name).evaluate(IN_VIEW), name
            learner.tap(name)

    learner.tap("Learn to run a fight").load_dice(20, 9)
    follow(("Roll 1 of 3", "Roll for Pia"), ("tap Acrobat", "Acrobat"), ("exhausted", "Roll"))
    learner.reload().load_dice(20, 12, 15, 3, 10, 5)
    follow(
        *(("80% to do better", "Double down"), ("4 boons", "Apply")),
        *(("Roll 2 of 3", "Attack with Troll"), ("contest", "Roll"), ("banes", "Stand")),
        *(("Roll 3 of 3", "Attack with Garrick"), ("contest", "Roll"), ("1 health", "Apply")),
        ("That is the game", "Finish the guide"),
    )
    expect(learner.page.locator(".guide")).to_have_count(0)


def test_the_guided_scene_check_is_played_through(learner):
    learner.tap("Learn to run a scene check").load_dice(6, 3, 4)
    for words, name in (
        ("three stakes", "Raise or wager"),
        ("Name a further prize", "Offer a raise"),
        ("further prize", "Accept the raise"),
        ("Tap a role", "Suggest"),
        ("in that role", "Roll"),
        ("Spend a fate point", "Fen"),
        ("Clean success", "Settle the scene"),
        ("Now narrate it", "Finish the guide"),
    ):
        expect(learner.page.locator(".guide")).to_contain_text(words)
        learner.tap(name)
    assert learner.saved().checks.scene.is_finished


def test_a_meaning_moves_neither_the_picks_nor_the_roll_button(new_phone):
    gm = at_the_table(new_phone).tap("Roll for Bram", "Wisdom", "Whittling")
    gm.wait_for("() => !document.getAnimations().length")
    before = [gm.button(name).bounding_box() for name in ("Whittling", "Roll")]
    gm.tap("Explain Wisdom").sees("calm a horse")
    assert [gm.button(name).bounding_box() for name in ("Whittling", "Roll")] == before
    all_in_view(gm.sheet.locator(".band-chips .chip, .tag-chips .chip"), 17)


def test_at_320_px_every_stop_is_accessible_and_no_target_is_small(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}).open()
    phone.page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    assert [(stop, fault) for stop in learning(phone) for fault in phone.run(AXE) + phone.run(LAYOUT)] == []
