"""A result shows the words that matched, and opens where they are."""

import re

import pytest

from engine.adventures.adventure import PlannedAct
from engine.adventures.editing import WriteScene
from engine.checks.state import Cue
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.journal.recap import WriteRecap
from engine.journal.search import excerpt
from tests.ui.device import Tester


@pytest.fixture
def gm():
    return Tester().tap("Try the dragon fight")


def excerpts(gm, query):
    gm.app.pages.close_all()
    markup = gm.tap("Menu", "Search").type("query", query).wait().markup
    return re.findall("<small>(.*?)</small>", markup)


def test_a_prepared_enemys_tag_and_a_raise_are_found(gm):
    foe = Foe(StatBlock("Eel", 1, 2, (EnemyTag("Quicksilver", 2),)))
    gm.do(
        WriteScene("The weir", "Wet.", (PlannedAct(cue=Cue(prize="The lockkeeper owes you")),), Fight((foe,)))
    )
    assert excerpts(gm, "quicksilver") == ["Eel · Quicksilver"]
    assert excerpts(gm, "lockkeeper") == ["Raise: The lockkeeper owes you"]
    assert "The lockkeeper owes you" in gm.tap("The weir").text


def test_a_match_far_down_long_notes_is_on_the_page_that_opens(gm):
    gm.do(WriteScene("The weir", "Reeds and more reeds.\n\n" * 1500 + "> The **Zephyr** waits."))
    assert excerpts(gm, "zephyr") == ["The Zephyr waits."]
    assert "The Zephyr waits." in gm.tap("The weir").text


@pytest.mark.parametrize(
    "notes",
    [
        "> [!secret]- Hush\n> The ==Zephyr== waits.",
        "- [ ] The [[Count Orlo|Zephyr]] waits.",
        "#### The [Zephyr](https://example.test) waits.",
        "%%The *Zephyr* waits.%%",
        "{{note\nThe Zephyr waits.\n}}",
    ],
)
def test_an_excerpt_has_no_markup(gm, notes):
    gm.do(WriteScene("The weir", f"Reeds.\n\n{notes}"))
    assert excerpts(gm, "zephyr") == ["The Zephyr waits."]


def test_a_written_recap_is_found_as_it_now_reads_and_opens_in_its_own_version(gm):
    gm.do(WriteRecap(1, "A marmot came"), WriteRecap(1, "A marmot left"), WriteRecap(1, "No marmot", True))
    assert excerpts(gm, "marmot") == ["No marmot", "A marmot left"]
    text = gm.tap("15 Jan 2027 No marmot").text
    assert ("Show the players" in text, gm.pages[-1]) == (True, "journal.recap")


def test_a_match_in_a_rolls_sum_opens_the_journal_with_its_arithmetic(gm):
    gm.tap("Attack with Maren").real(4, 10).tap("Stand")
    assert "4 + Combat 3" in excerpts(gm, "maren 4 + combat")[0]
    assert "4 + Combat 3" in gm.tap("15 Jan 2027").text


@pytest.mark.parametrize("padding", ["Straße ", "ﬁne… ", "plain ", "龍"])
def test_an_excerpt_holds_its_match_whatever_comes_before_and_is_cut_between_words(padding):
    found = excerpt(f"Another line\n{padding * 300} Ögmund {padding * 300}", "ogmund")
    assert ("Ögmund" in found, found[0], found[-1], len(found) <= 202) == (True, "…", "…", True)
    assert padding == "龍" or {word.strip("…") for word in found.split()} == {padding.strip("… "), "Ögmund"}
