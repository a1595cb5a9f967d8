"""The taps and scrolls that a fight of ordinary size may take, on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from engine.campaign import RenameCampaign
from engine.doubledown.enemies.bestiary import BESTIARY
from engine.doubledown.enemies.editing import AddEnemies
from engine.exports import import_sessions
from tests.paths import FULL_TABLE

HEROES = ("Odile Marsh", "Bram", "Sister Ilsabet", "Tam Quill")
ENEMIES = ("Bog Troll", "Drowned Abbot", "Eel Cultist", "Marsh Hound", "Lantern Wisp", "Ferry Guard")

# Wholly on the screen, and under nothing else, from top to bottom.
IN_VIEW = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x, y)));
}"""
BROKEN_WORDS = """() => {
    const front = document.querySelector("#dialog[open]") ?? document.body, broken = [];
    const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT), word = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".sr-only")) continue;
        for (const found of text.data.matchAll(/\\p{L}+/gu)) {
            word.setStart(text, found.index);
            word.setEnd(text, found.index + found[0].length);
            if (new Set([...word.getClientRects()].map((box) => box.top)).size > 1) broken.push(found[0]);
        }
    }
    return broken;
}"""


def at_the_table(new_phone, width=390, height=664, **options):
    phone = new_phone(viewport={"width": width, "height": height}, **options).open()
    return phone.play(import_sessions(FULL_TABLE.read_bytes())[0])


@pytest.fixture
def gm(new_phone):
    """Each control must be in view when it is tapped, so a scroll that is needed fails the test."""
    phone = at_the_table(new_phone)
    press = phone.press

    def without_scrolling(control):
        assert control.evaluate(IN_VIEW), control.text_content()
        return press(control)

    phone.press = without_scrolling
    phone.run("addEventListener('focusin', (e) => window.keyboardOpened ||= e.target.matches('input'))")
    return phone


def taps(gm, play):
    """The taps that it takes to change the campaign and leave no roll waiting."""
    before, start = gm.saved(), gm.taps
    play()
    assert gm.saved() != before
    assert gm.saved().table.roll is None
    assert not gm.run("window.keyboardOpened")
    return gm.taps - start


def all_in_view(locator, count):
    assert locator.count() == count
    assert [one.text_content() for one in locator.all() if not one.evaluate(IN_VIEW)] == []


def test_all_ten_are_in_view_with_their_states_and_with_what_the_paper_held(gm):
    all_in_view(gm.page.locator("article"), 10)
    gm.tap("Add", "Clock").type("Name", "The guards").tap("Start the clock", "Add", "Place")
    gm.type("Name", "Causeway").tap(
        "Heroes", "Enemies", "Save", "Bram", "Condition", "burning", "Bram", "Pass"
    )
    gm.tap("Lantern Wisp", "Less health", "Close", "Sister Ilsabet", *["More stress"] * 3, "Close")
    all_in_view(gm.page.locator("article"), 10)
    for name in (*HEROES, *ENEMIES):
        expect(gm.card(name).get_by_role("img").first).to_have_accessible_name(
            re.compile(r"(Stress|Health) \d")
        )
    for name, words in (
        ("Bram", "acted burning Causeway"),
        ("Lantern Wisp", "Defeated"),
        ("Sister Ilsabet", "OUT"),
    ):
        expect(gm.card(name)).to_contain_text(words)


@pytest.mark.parametrize(("attacker", "targets"), [("Odile Marsh", 6), ("Drowned Abbot", 4)])
def test_the_attack_shows_everything_at_once(gm, attacker, targets):
    gm.tap(f"Attack with {attacker}", "Twin Knives")
    for part, count in (
        (".target-chips", targets),
        (".stat-chips", 8),
        (".tag-chips", 12),
        (".enemy-tag-chips", 3),
    ):
        all_in_view(gm.sheet.locator(f"{part} .chip"), count)
    all_in_view(gm.sheet.locator(".sum, .odds"), 4)


def test_an_attack_keeps_to_its_taps(gm):
    hero, enemy = (
        ("Attack with Odile Marsh", "Silk Rope"),
        ("Attack with Ferry Guard", "Tam Quill", "Horse Thief"),
    )
    gm.load_dice(20, 10, 2, 2, 19)
    assert taps(gm, lambda: gm.tap(*hero, "Roll", "Apply")) == 4
    assert taps(gm, lambda: gm.tap(*enemy, "Roll", "Apply")) == 5
    assert taps(gm, lambda: gm.tap("Undo", "Undo")) == 2
    assert taps(gm, lambda: gm.tap(enemy[0]).face(2, 15).tap("Stand")) == 5
    assert (
        taps(gm, lambda: gm.tap("Attack with Bram", "Marsh Hound", "Whittling").face(2, 10).tap("Stand")) == 6
    )
    gm.load_dice(20, 15, 2, 19)
    assert (
        taps(gm, lambda: gm.tap("Attack with Bog Troll", "Forger", "Roll", "Double down", "Apply")) == 4 + 1
    )
    real = ("Attack with Tam Quill", "Rapier")
    assert taps(gm, lambda: gm.tap(*real).face(2, 10).tap("Double down").face(19).tap("Apply")) == 6 + 2


def test_a_roll_against_a_difficulty_keeps_to_its_taps(gm):
    gm.load_dice(20, 5)
    assert taps(gm, lambda: gm.tap("Roll for Tam Quill", "Wisdom", "Poet", "Hard", "Roll", "Stand")) == 6
    # The first real die has to ask for the pad. From then on it is there.
    assert taps(gm, lambda: gm.tap("Roll for Bram", "Wisdom", "Whittling", "Easy").face(3).tap("Stand")) == 7
    assert taps(gm, lambda: gm.tap("Roll for Bram", "Finesse", "Bad Knee", "Easy").face(3).tap("Stand")) == 6


@pytest.mark.parametrize(
    ("way", "tension", "stress"),
    [("Tension", 2, [3, 0, 5, 1]), ("Complication", 0, [3, 0, 5, 1]), ("Tam Quill", 0, [3, 0, 5, 5])],
)
def test_all_the_banes_go_elsewhere_in_one_more_tap(gm, way, tension, stress):
    gm.load_dice(20, 2, 12).tap("Attack with Odile Marsh", "Roll")
    assert taps(gm, lambda: gm.tap(way, within="The GM spends").tap("Stand")) == 2
    assert (gm.saved().table.tension, [hero.stress for hero in gm.saved().table.heroes]) == (tension, stress)


def test_moving_passing_conditions_clocks_and_nudges_take_three_taps_at_most(gm):
    gm.tap("Add", "Clock").type("Name", "Guards").tap("Start the clock")
    for place in ("Tower", "Moat"):
        gm.tap("Add", "Place").type("Name", place).tap("Save")
    gm.run("keyboardOpened = false")
    for names in (
        ("Bram", "Tower"),
        ("Bram", "As the turn", "Moat"),
        ("Ferry Guard", "Pass"),
        ("Ferry Guard", "Condition", "prone"),
        ("Tick Guards",),
        ("Undo",),
        ("Bog Troll", "Less health", "Close"),
        ("Tension", "More tension", "Close"),
    ):
        assert taps(gm, lambda names=names: gm.tap(*names)) <= 3


def test_the_first_roll_of_a_sample_is_three_taps_from_the_first_screen(new_phone):
    phone = new_phone(viewport={"width": 390, "height": 664}).open()
    for name in ("Try the dragon fight", "Attack with Maren", "Roll"):
        assert phone.button(name).evaluate(IN_VIEW)
        phone.tap(name)
    assert phone.saved().table.roll


def test_a_bigger_fight_follows_the_turn(gm):
    session = import_sessions(FULL_TABLE.read_bytes())[0]
    for creature in BESTIARY[:12]:
        session = session.apply(AddEnemies(creature.block), min)
    gm.press = lambda control: control.click()
    gm.tap("Menu", "Campaigns").play(session.apply(RenameCampaign("Big"), min))
    for enemy in session.campaign.table.enemies[:9]:
        gm.page.locator("article.hero:not(.acted) .face").first.click()
        gm.tap("Pass")
        assert gm.button(f"Attack with {enemy.name}").evaluate(IN_VIEW)
        gm.tap(enemy.name, "Pass")
    # Cards are moved and not drawn again, and must end where a new drawing puts them.
    order = "[...document.querySelectorAll('#main article')].map((card) => card.outerHTML)"
    moved = gm.tap("Undo", "Undo", "Undo").run(order)
    assert moved == gm.reload().run(order)


def test_roll_stays_in_reach_with_a_keyboard_open(new_phone):
    phone = at_the_table(new_phone, 320, 284)
    for names in (("Attack with Odile Marsh",), ("Close", "Roll for Bram")):
        assert phone.tap(*names).sheet.get_by_role("button", name="Roll", exact=True).evaluate(IN_VIEW)


def test_big_text_breaks_no_word(new_phone):
    phone = at_the_table(new_phone)
    phone.run("document.documentElement.style.fontSize = '24px'")
    phone.load_dice(20, 2, 19)
    for names in ((), ("Sister Ilsabet",), ("Roll",), ("Close", "Attack with Bram"), ("Roll",)):
        assert phone.tap(*names).run(BROKEN_WORDS) == [], names


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (820, 1100)])
def test_a_wide_screen_keeps_the_fight_in_view_beside_the_journal_and_the_roll(new_phone, width, height):
    laptop = at_the_table(new_phone, width, height, has_touch=False, is_mobile=False)
    expect(laptop.page.locator("#pane")).to_be_visible()
    expect(laptop.page.locator("#pane")).to_contain_text("An action scene begins")
    all_in_view(laptop.page.locator("article"), 10)
    sheet = laptop.tap("Attack with Bram").sheet.bounding_box()
    boxes = [card.bounding_box() for card in laptop.page.locator("article").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= sheet["x"]


def test_a_refusal_covers_nothing(gm):
    gm.tap("Attack with Bog Troll", "Roll").sees("Override")
    all_in_view(gm.sheet.locator(".sheet-foot button"), 5)


def test_the_theme_follows_the_switch_and_outlasts_a_reload(new_phone):
    phone, page = (
        at_the_table(new_phone, color_scheme="light"),
        "getComputedStyle(document.body).backgroundColor",
    )
    light = phone.run(page)
    dark = phone.tap("Menu", "Settings", "Dark").reload().run(page)
    phone.page.emulate_media(color_scheme="dark")
    assert (phone.tap("As the device").run(page), phone.tap("Light").run(page)) == (dark, light)
    assert dark != light
