import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from engine.campaign import WriteNote
from engine.doubledown.sharing import SharedEncounter
from engine.doubledown.table.enemy import Group, StatBlock
from engine.samples.dragon import dragon_fight

# The odds of a double down come from dice that everyone has seen.
PUBLIC = re.compile(r"needs [^<]*")
HIDDEN = re.compile(r"SECRET|Fire Breath|Hardy Scales|Bonus 4|Bonus \+4|Health \d|\d left|\d+%")
RECORD = """window.everShown = "";
new MutationObserver(() => everShown += document.body?.innerHTML)
  .observe(document, { childList: true, subtree: true, characterData: true });"""


@pytest.fixture
def gm(phone):
    session = dragon_fight()
    for command in (
        WriteNote("SECRET plot"),
        SharedEncounter("SECRET ambush", (Group(StatBlock("SECRET", 1, 1)),)),
    ):
        session = session.apply(command, min)
    return phone.play(session)


def test_a_second_window_follows_the_fight_and_never_holds_anything_hidden(gm):
    gm.wait_for("() => localStorage['table-stakes:picture']")
    gm.context.add_init_script(RECORD)
    with gm.context.expect_page() as opened:
        gm.tap("Player view", "Open in a second window", "I am the GM")
    window = opened.value
    display = window.locator("#main")
    expect(display).to_contain_text("Heroes to act", timeout=60_000)
    gm.tap("Attack with Maren", "Broadsword").face(4, 10)
    expect(display.locator(".total")).to_have_text(["10", "18"])
    gm.tap("Double down").face(12)
    expect(display).to_contain_text("Maren: Success")
    gm.tap("Apply", "Tension", "More tension", "Close", "Add", "Journal note").type("Note", "SECRET").tap(
        "Write it"
    )
    expect(display).to_contain_text("Enemies to act")
    expect(display).to_contain_text("Tension 1")
    assert HIDDEN.findall(PUBLIC.sub("", window.evaluate("everShown"))) == []

    gm.tap("Menu", "Settings", "Players see enemy numbers")
    expect(display).to_contain_text("Fire Breath")
    assert "SECRET" not in window.evaluate("everShown")


def test_on_one_phone_it_is_one_tap_away_and_a_reload_does_not_give_the_gm_away(gm):
    gm.tap("Add", "Journal note").type("Note", "SECRET").tap("Write it down")
    gm.wait_for("() => localStorage['table-stakes:picture']")
    gm.tap("Player view").sees("Heroes to act")
    assert HIDDEN.findall(gm.page.content()) == []
    gm.page.add_init_script(RECORD)
    assert HIDDEN.findall(gm.reload().page.evaluate("everShown")) == []
    gm.tap("GM view", "I am the GM").sees("Fire Breath")


def shared_link(phone):
    return phone.tap("Share").sheet.get_by_label("Link", exact=True).input_value()


def test_a_heros_qr_code_is_its_link_and_it_opens_in_a_clean_profile(fight, new_phone):
    link = shared_link(fight.tap("Maren"))
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(fight.page.screenshot())))
    assert code.text == link
    other = new_phone().open(link).sees("Shared with you: Maren", "Broadsword")
    assert not any(key.startswith("table-stakes:save") for key in other.storage())
    ours, (theirs,) = fight.saved().table.heroes[0], other.tap("A new campaign").saved().table.heroes
    assert (theirs.name, theirs.stats) == (ours.name, ours.stats)
    assert [(tag.name, tag.level) for tag in theirs.tags] == [(tag.name, tag.level) for tag in ours.tags]
    expect(other.reload().sheet).to_be_hidden()


def test_an_enemy_and_an_encounter_go_into_the_campaign_that_is_chosen(gm, new_phone):
    enemy = shared_link(gm.tap("Young Red Dragon"))
    encounter = shared_link(gm.tap("Close", "Close", "Menu", "Prep", "Edit SECRET"))
    other = new_phone().open().tap("Try the dragon fight")
    for link in (enemy, encounter):
        other.open(link).sees("Shared with you").tap("The dragon fight")
    assert other.saved().table.library == (gm.saved().table.enemies[0].block,)
    (scene,) = other.saved().prep.adventures[0].scenes
    assert (scene.name, [foe.block.name for foe in scene.setup.foes]) == ("SECRET ambush", ["SECRET"])


def test_a_cut_off_oversized_or_newer_link_gets_a_clear_message(fight):
    link, before = shared_link(fight.tap("Maren")), fight.saved()
    bad = {
        "cut off": link[:-20],
        "too big": link + "A" * 100_000,
        "newer version": link.replace("share=3", "share=9"),
    }
    for message, address in bad.items():
        fight.open(address).sees(message).tap("OK")
    assert fight.saved() == before
