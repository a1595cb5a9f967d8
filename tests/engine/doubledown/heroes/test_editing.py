import pytest

from engine.doubledown.fight.acting import Pass
from engine.doubledown.heroes.creation import departures
from engine.doubledown.heroes.editing import (
    AddHero,
    EditHero,
    EraseHolder,
    MarkTag,
    SetHeroStatus,
    SetStress,
    TagLine,
)
from engine.doubledown.heroes.experience import BuyTag, EndNight
from engine.doubledown.rolling.rolls import RollAgainst
from tests.engine.helpers import DoubleDownGame

TAGS = (3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1)


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    return game


def test_there_are_eight_stats(game):
    assert (
        " ".join(game.table.stats)
        == "Agility Charisma Combat Finesse Intelligence Perception Toughness Wisdom"
    )


def test_a_name_is_enough_for_a_hero_with_the_usual_spread_and_blank_tags(game):
    game.do(AddHero("Bo"))
    assert sorted(game["Bo"].stats) == [1, 2, 2, 3, 3, 4, 4, 5]
    assert tuple(tag.level for tag in game["Bo"].tags) == TAGS
    assert (game["Bo"].stress, game["Bo"].experience) == (0, 0)


def test_a_hero_made_by_the_book_has_no_departures():
    assert departures((1, 2, 2, 3, 3, 4, 4, 5), TAGS, random_stats=False) == []


def test_creation_points_out_a_departure_and_lets_the_hero_play(game):
    stats, tags = departures((5, 5, 4, 3, 3, 2, 2, 1), TAGS[1:], random_stats=False)
    assert "is missing a 4◆ stat, and has a 5◆ stat too many" in stats
    assert "is missing a 3◆ tag" in tags
    game.do(AddHero("Bo", (5,) * 8, ()))
    game.do(RollAgainst(game.pick("Bo", 10), 15))
    assert game.outcomes == {"Bo": "Success"}


@pytest.mark.parametrize(
    ("command", "field", "reason"),
    [
        (AddHero(" "), "name", "cannot be empty"),
        (AddHero("Two\nlines"), "name", "one line"),
        (AddHero("\ud800"), "name", "cannot be shown"),
        (AddHero("Bo", (6,) * 8), "stats.0", "from 1 to 5"),
        (AddHero("Bo", (0,) * 8), "stats.0", "from 1 to 5"),
        (AddHero("Bo", (3,) * 7), "stats", "too few stats"),
        (AddHero("Bo", (3,) * 9), "", "do not match"),
        (AddHero("Bo", tags=(TagLine("Axe", 6),)), "tags.0.level", "from 1 to 5"),
        (AddHero("Bo", tags=(TagLine("x" * 10_000, 1),)), "tags.0.name", "10,000 characters"),
        (SetStress(1, 9), "stress", "from 0 to 8"),
        (SetStress(1, -1), "stress", "from 0 to 8"),
        (SetStress(1, True), "stress", "whole number"),
        (SetStress(99, 1), "", "not here"),
    ],
)
def test_an_impossible_value_is_refused_by_its_field_and_cannot_be_overridden(game, command, field, reason):
    assert game.refuses(command, reason).field == field


def test_editing_a_sheet_keeps_a_tag_exhausted(game):
    game.do(MarkTag(game["Sword"].id, True))
    game.do(EditHero(game["Ana"].id, "Anna", (2,) * 8, (TagLine("Sabre", 3, id=game["Sword"].id),), "Hm", 4))
    assert (game["Anna"].notes, game["Anna"].experience) == ("Hm", 4)
    assert (game["Sabre"].level, game["Sabre"].exhausted) == (3, True)


def test_going_out_does_not_kill(game):
    game.do(SetStress(game["Ana"].id, 8))
    assert (game["Ana"].is_out, game["Ana"].status) == (True, "active")


def test_a_hero_who_chooses_to_die_has_a_last_deed_without_a_roll(game):
    game.do(SetHeroStatus(game["Ana"].id, "dead", "She holds the gate."))
    assert game.said == "Ana dies. One last deed: She holds the gate."
    game.forbids(RollAgainst(game.pick("Ana"), 10), "Ana is dead")


def test_a_replacement_starts_with_all_that_the_dead_hero_had_earned(game):
    game.do(EndNight(), EndNight(), BuyTag(game["Ana"].id, "Bow", 3), SetHeroStatus(game["Ana"].id, "dead"))
    game.do(AddHero("Bo", replaces=game["Ana"].id))
    assert game["Bo"].experience == 10


@pytest.mark.parametrize("status", ["retired", "dead", "deleted"])
def test_a_hero_who_has_left_can_be_restored_whole(game, status):
    before = game["Ana"]
    game.do(SetHeroStatus(before.id, status))
    assert game.table.party == ()
    game.do(SetHeroStatus(before.id, "active"))
    assert game.table.party == (before,)


def test_bringing_back_a_hero_who_never_left_gives_no_second_turn(game):
    game.hero("Bo")
    game.scene("Ana Bo", "")
    game.do(Pass(game["Ana"].id), SetHeroStatus(game["Ana"].id, "active"))
    assert game.may_act == ["Bo"]


def test_an_erased_hero_leaves_the_scene(game):
    game.hero("Bo")
    game.scene("Ana", "Bo")
    game.do(EraseHolder(game["Ana"].id))
    assert game.may_act == ["Bo"]
