"""The words that explain themselves, and the part of the reference that teaches."""

import re

import pytest

from engine.checks.grades import grade_name
from engine.core.words import counted
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.table.hero import STATS
from tests.ui.device import Controls, Tester
from tests.ui.seats.phone import full_table, invite
from ui.games import SCREENS
from ui.reference.terms import terms_in

TERMS = {
    one for game in SCREENS.values() for glossary in game.glossaries.values() for one in terms_in(glossary)
}


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


def test_each_word_has_one_meaning_of_two_sentences():
    assert len({one.word for one in TERMS}) == len(TERMS)
    assert [one.word for one in TERMS if len(re.findall(r"\.(?: |$)", one.meaning)) != 2] == []


def test_a_meaning_is_shown_on_the_roll_until_the_next_tap_and_nothing_picked_is_lost(fight):
    fight.tap("Attack with Maren", "Finesse", "Broadsword", "Explain Finesse")
    assert "pick a lock" in fight.text
    assert fight.pages == ["doubledown.roll"]
    assert "It lasts from night to night" in fight.tap("More words", "Tension").text
    assert "pick a lock" not in fight.tap("Got it").text
    assert "d20 + Finesse 2 + Broadsword 2 + Stress bonus 1" in fight.text


@pytest.mark.parametrize(
    "taps",
    [
        ("Try the dragon fight", "Attack with Maren", "Roll"),
        ("Try the dragon fight", "Maren"),
        ("Try the dragon fight", "Young Red Dragon"),
        ("Try the dragon fight", "Tension"),
        ("Try the dragon fight", "Add", "Scene check", "One act"),
        ("Try a scene check",),
        ("Try a scene check", "Suggest", "3"),
    ],
)
def test_every_word_on_a_page_is_explained_there(taps):
    tester = Tester().tap(*taps)
    before = tester.session, tester.text
    words = [name for name, _, _ in Controls(tester.markup).buttons if name.startswith("Explain ")]
    assert words
    for word in words:
        assert any(one.meaning in tester.tap(word).text for one in TERMS)
    assert (tester.tap("Dismiss").session, tester.text) == before


def test_a_players_seat_explains_words_too_and_the_gm_is_not_disturbed():
    gm = full_table()
    odile = invite(gm, "Odile").tap("Attack", "Real dice", "1")
    before = gm.text
    assert "may stand on it" in odile.tap("Explain doubles down").text
    assert "pays the player" in odile.tap("More words", "Boon").text
    assert "Stand" in " ".join(odile.tap("Got it").buttons)
    assert gm.text == before


def test_a_stat_of_the_tables_own_is_explained_as_a_stat(fight):
    fight.tap("Menu", "Settings", "Custom stats", "Back").do(NameStats((*STATS, "Bane")))
    assert "natural ability" in fight.tap("Roll for Maren", "Bane", "Explain Stat").text


@pytest.mark.parametrize(
    ("sample", "word", "meaning"),
    [("Try the dragon fight", "Boon", "pays the player"), ("Try a scene check", "Stance", "A hero's knack")],
)
def test_the_search_finds_a_word(sample, word, meaning):
    tester = Tester().tap(sample, "Menu", "Search").type("query", word).wait().tap(word)
    assert tester.pages[-1] == "rules.term"
    assert meaning in tester.text


def test_the_difficulty_picker_says_who_manages_each_band(fight):
    assert "Easy 10 anyone canMedium 12 specialist’s routine" in fight.tap("Roll for Maren").text


def told(roll, who=0):
    """The last die and its result, as the reference writes them."""
    effort, result = roll.results()[who]
    die = roll.second_die or effort.die
    pays = (
        counted(result.boons, "boon")
        if result.boons
        else counted(result.banes, "bane")
        if result.banes
        else "which pays nothing"
    )
    return f"{die}, for {die + effort.modifier}: {result.outcome.label}, {pays}"


def test_the_worked_rolls_are_what_the_engine_makes_of_those_dice(fight):
    book = fight.tap("Menu", "Rules").text
    fight.tap("Close", "Roll for Tobin", "Finesse", "Quick Hands", "Hard").real(6)
    assert f"difficulty 15, with Finesse 4◆ and Quick Hands 2◆. He rolls {told(fight.table.roll)}" in book
    fight.tap("Tension", "Stand")
    assert (fight.table.tension, fight.table.heroes[1].stress) == (1, 1)
    fight.tap("Roll for Ysolde", "Intelligence", "Dragon Lore", "Medium").real(9)
    assert f"She rolls {told(fight.table.roll)}" in book
    assert f"doubles down and rolls {told(fight.tap('Double down', '7').table.roll)}" in book
    assert f"second die is {told(fight.tap('Undo', 'Double down', '3').table.roll)}" in book


def test_the_worked_attack_is_too(fight):
    book = fight.tap("Menu", "Rules").text
    roll = fight.tap("Close", "Attack with Maren", "Broadsword").real(4, 10).table.roll
    assert f"rolls 4, for {roll.starter.total}. The dragon" in book
    assert f"rolls 10, for {roll.rival.total}. Standing would mean Failure, {roll.banes} banes" in book
    roll = fight.tap("Double down", "20").table.roll
    dragon = roll.results()[1][1]
    assert (
        f"{told(roll)}. The dragon now faces her {dragon.difficulty}: Failure, {dragon.banes} banes" in book
    )
    assert fight.tap("Apply").table.enemies[0].health == 0


def test_the_worked_act_is_too():
    tester = Tester().tap("Try a scene check")
    book = tester.tap("Rules").text
    tester.tap(
        "Close", "Suggest", "3", "Settle act 1", "Raise or", "Offer a raise", "Accept the raise", "Deft"
    )
    tester.tap("Suggest", "Adds a story tag", "Former Bell-Ringer")
    for taps, result in ((("4",), "cost"), (("Bram", "3"), "clean")):
        verdict = tester.tap(*taps).session.campaign.checks.scene.act.attempt.judged(2, "good")
        assert f"rolls {taps[-1]}, for {verdict.total}: {grade_name(verdict.grade)}" in book
        assert verdict.result == result
