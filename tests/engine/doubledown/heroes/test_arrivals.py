from dataclasses import replace
from itertools import permutations

import pytest

from engine.checks.acts import RollAct, SettleAct
from engine.doubledown.heroes.arrivals import Arrival, ArrivingTag, BringHeroes, landings
from engine.doubledown.heroes.creation import level_to_pick, spread, with_pick
from engine.doubledown.heroes.editing import MarkTag, SetHeroStatus
from engine.doubledown.heroes.stats import GiveStat
from engine.doubledown.rolling.picks import HeroPick
from engine.doubledown.rolling.rolls import RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.sharing import share_hero
from engine.doubledown.table.hero import STARTING_TAGS
from engine.osrplus.heroes import MarkTrait, StanceLine, TraitLine
from engine.osrplus.sharing import share_adventurer
from tests.engine.helpers import DoubleDownGame, OsrGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Zoë", stress=2, Bow=3, Rope=1)
    return game


def bring(*arrivals):
    return BringHeroes(arrivals)


def test_what_is_not_said_of_a_new_hero_is_unknown_or_blank(game):
    game.do(bring(Arrival("Ana"), Arrival("Bo", (5, None, 1), tuple(map(ArrivingTag, "ABCDE")))))
    assert (game["Ana"].stats, tuple(tag.level for tag in game["Ana"].tags)) == ((None,) * 8, STARTING_TAGS)
    assert game["Bo"].stats == (5, None, 1, *(None,) * 5)
    game.refuses(RollAgainst(HeroPick(game["Bo"].id, 1), 10), "Charisma is not known yet")
    game.do(GiveStat(game["Bo"].id, 1, 4), RollAgainst(HeroPick(game["Bo"].id, 1, die=9), 10))
    assert game.table.roll.starter.total == 13
    assert [tag.level for tag in game["Bo"].tags] == [3, 3, 3, 3, 2]


def test_a_hero_who_comes_back_is_updated_and_keeps_their_ids(game):
    old = game["Zoë"]
    arrival = Arrival(" ZOE", (4,), (ArrivingTag("bow", 4, True), ArrivingTag("Lute", 1)), experience=3)
    assert landings(game.table, [arrival])[0].changes == [
        "Agility 3◆ → 4◆",
        "Bow 3◆ → 4◆",
        "Bow is exhausted",
        "Gains Lute 1◆",
        "Loses Rope 1◆",
        "Experience 0 → 3",
    ]
    game.do(bring(arrival))
    (hero,) = game.table.heroes
    assert (hero.id, hero.name, hero.stats[:2], hero.stress, hero.earned) == (old.id, "Zoë", (4, 3), 2, 3)
    assert hero.tags[0] == replace(old.tags[0], level=4, exhausted=True)
    assert game.session.undo().campaign.table.heroes == (old,)


def test_spent_experience_is_still_earned_and_notes_are_added_once(game):
    game.do(bring(Arrival("Zoë", experience=9, notes="Tall.")))
    game.do(bring(Arrival("Zoë", experience=1, notes="Tall.\nOwes Bo.")))
    assert (game["Zoë"].experience, game["Zoë"].earned, game["Zoë"].notes) == (1, 9, "Tall.\nOwes Bo.")


def test_a_copy_or_a_second_of_one_name_is_added_beside_the_first(game):
    old = game["Zoë"]
    game.do(bring(Arrival("Zoe", as_copy=True), Arrival("Bo", stress=1), Arrival("bo", stress=2)))
    assert [(hero.name, hero.stress) for hero in game.table.heroes[1:]] == [
        ("Zoe (2)", 0),
        ("Bo", 1),
        ("bo (2)", 2),
    ]
    assert game["Zoë"] == old


@pytest.mark.parametrize(("status", "heroes"), [("retired", 1), ("dead", 2), ("deleted", 2)])
def test_only_the_retired_come_back(game, status, heroes):
    game.do(SetHeroStatus(game["Zoë"].id, status), bring(Arrival("Zoë")))
    assert (len(game.table.heroes), len(game.table.party)) == (heroes, 1)


@pytest.mark.parametrize(("tag", "is_worn"), [("Bow", True), ("Lute", False)])
def test_an_update_in_mid_roll_leaves_the_roll_and_the_turn_alone(game, tag, is_worn):
    game.enemy("Rat")
    game.scene("Zoë", "Rat")
    game.do(RollAgainst(game.pick("Zoë", 15, "Bow"), 5))
    roll, scene = game.table.roll, game.table.scene
    game.do(bring(Arrival("Zoë", (1,), (ArrivingTag(tag, 5),))))
    assert (game.table.roll, game.table.scene) == (roll, scene)
    game.do(Settle())
    assert game[tag].exhausted == is_worn


def test_a_link_updates_its_hero_or_adds_a_copy(game):
    link = share_hero(game.table, game["Zoë"])
    assert (link.changes(game.table), replace(link, name="Bo").changes(game.table)) == ([], None)
    game.do(MarkTag(game["Bow"].id, True))
    assert link.changes(game.table) == ["Bow is ready"]
    game.do(link, link.as_copy(game.table))
    assert [(hero.name, hero.tags[0].exhausted) for hero in game.table.heroes] == [
        ("Zoë", False),
        ("Zoë (2)", False),
    ]


def test_an_osr_plus_link_does_too_even_in_a_scene_check():
    game = OsrGame(stances=(StanceLine("Calm"),))
    old, link = game["A"], share_adventurer(game["A"])
    link = replace(link, name="á", attributes=(5, 4, 4), weaknesses=(TraitLine("Vain"),), fate=1)
    game.do(MarkTrait(game["Story A"].id, True))
    game.start_check()
    game.do(RollAct(game.line_up(skill="C", weakness="A")), dice=[3])
    assert link.changes(game.campaign.roster) == [
        "Mighty 4 → 5",
        "Story A is ready",
        "Gains Vain",
        "Loses Flaw A",
        "Fate points 3 → 1",
    ]
    game.do(link)
    assert game["A"] == replace(old, attributes=(5, 4, 4), weaknesses=(game["Vain"],), fate=1)
    game.do(SettleAct(), link.as_copy(game.campaign.roster))
    assert [hero.name for hero in game.campaign.roster.heroes] == [*"ABCD", "á (2)"]


@pytest.mark.parametrize("stats", [8, 10])
def test_six_picks_in_any_order_give_the_whole_spread(stats):
    for order in permutations(range(2, 8), 6):
        picks = (None,) * stats
        for stat in order:
            picks = with_pick(picks, stat)
        assert (picks[order[0]], picks[order[3]], level_to_pick(picks)) == (5, 1, None)
        assert tuple(sorted(picks, reverse=True)) == spread(stats)
