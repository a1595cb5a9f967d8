from dataclasses import replace

import pytest

from engine.doubledown.heroes.editing import AddHero, EditHero, MarkTag, SetStress
from engine.doubledown.rolling.corrections import CallOffRoll, CorrectDie
from engine.doubledown.rolling.picks import HeroPick, support_difficulty
from engine.doubledown.rolling.rolls import DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.settings import SetSwitch
from engine.doubledown.table.outcomes import Outcome, Result, band
from tests.engine.helpers import DoubleDownGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    return game


@pytest.mark.parametrize(("stress", "modifier"), list(enumerate([3, 3, 4, 4, 5, 5, 6, 6])))
def test_stress_adds_to_every_roll(game, stress, modifier):
    game.do(SetStress(game["Ana"].id, stress), RollAgainst(game.pick("Ana", 10), 10))
    assert game.table.roll.starter.modifier == modifier


def test_the_journal_writes_the_sum_out(game):
    game.do(SetStress(game["Ana"].id, 2), RollAgainst(game.pick("Ana", tag="Sword"), 14), dice=[9])
    assert [event.text for event in game.session.journal.last.story] == [
        "Ana rolls 15 against 14: Success.",
        "Ana rolls against difficulty 14 (Hard): 9 + Agility 3 + Sword 2 + Stress bonus 1 = 15.",
    ]


def test_an_irrelevant_tag_gives_its_level_less_one(game):
    game.do(RollAgainst(game.pick("Ana", 10, "Sword", irrelevant=True), 10))
    assert game.table.roll.starter.modifier == 4


# At +3 against 14, an 11 just meets it and a 10 just misses.
LADDER = {
    20: ["Critical Success", "Legendary Success", "Overwhelming Success", "Success", "Failure"],
    11: ["Success", "Overwhelming Success", "Critical Success", "Failure", "Critical Failure"],
    10: ["Failure", "Critical Success", "Success", "Critical Failure", "Overwhelming Failure"],
    1: ["Critical Failure", "Success", "Failure", "Overwhelming Failure", "Legendary Failure"],
}


@pytest.mark.parametrize("first", LADDER)
@pytest.mark.parametrize(("column", "second"), list(enumerate([None, 20, 11, 10, 1])))
def test_doubling_down_moves_any_outcome_along_the_ladder(game, first, column, second):
    game.do(RollAgainst(game.pick("Ana", first), 14), *([DoubleDown(second)] if second else []))
    assert game.outcomes == {"Ana": LADDER[first][column]}


@pytest.mark.parametrize(
    ("difficulty", "die", "outcome"), [(40, 20, "Legendary Success"), (1, 1, "Legendary Failure")]
)
def test_naturals_ignore_the_difficulty(game, difficulty, die, outcome):
    game.do(RollAgainst(game.pick("Ana", die), difficulty), DoubleDown(die))
    assert game.outcomes == {"Ana": outcome}


@pytest.mark.parametrize(
    ("edges", "name", "boons", "banes"),
    [
        ((1, 10), "Easy", [0, 2, 4, 6], [6, 4, 2, 1]),
        ((11, 13), "Medium", [0, 4, 8, 12], [12, 8, 4, 2]),
        ((14, 16), "Hard", [0, 6, 12, 18], [18, 12, 6, 3]),
        ((17, 19), "Expert", [0, 8, 16, 24], [24, 16, 8, 4]),
        ((20, 35), "Impossible", [0, 10, 20, 30], [30, 20, 10, 5]),
    ],
)
def test_each_tier_pays_its_factor_of_the_difficultys_amount(edges, name, boons, banes):
    for difficulty in edges:
        assert band(difficulty).name == name
        assert [Result(outcome, difficulty).boons for outcome in Outcome] == [0, 0, 0, 0, *boons]
        assert [Result(outcome, difficulty).banes for outcome in Outcome] == [*banes, 0, 0, 0, 0]


def test_a_roll_is_doubled_down_only_once(game):
    game.refuses(DoubleDown(5), "No roll is waiting")
    game.do(RollAgainst(game.pick("Ana", 10), 14), DoubleDown(5))
    game.refuses(DoubleDown(5), "only once")


def test_one_roll_is_finished_before_the_next(game):
    game.do(RollAgainst(game.pick("Ana", 10), 14))
    game.refuses(RollAgainst(game.pick("Ana", 10), 14), "Finish or call off")


@pytest.mark.parametrize("face", [0, 21])
def test_a_face_that_no_d20_has_cannot_be_overridden(game, face):
    assert game.refuses(RollAgainst(game.pick("Ana", face), 14), "from 1 to 20").field == "hero.die"


@pytest.mark.parametrize(
    ("always", "irrelevant", "die", "exhausted"),
    [
        (False, False, 19, True),
        (False, False, 20, True),
        (False, False, 2, False),
        (False, True, 19, True),
        (False, True, 2, False),
        (True, True, 2, True),
        (True, False, 2, False),
    ],
)
def test_success_exhausts_a_tag_and_a_switch_makes_an_irrelevant_one_exhaust_always(
    game, always, irrelevant, die, exhausted
):
    game.do(SetSwitch("irrelevant_always_exhausts", always))
    game.do(RollAgainst(game.pick("Ana", die, "Sword", irrelevant=irrelevant), 14), Settle())
    assert game["Sword"].exhausted is exhausted


def test_an_exhausted_tag_is_forbidden(game):
    game.do(MarkTag(game["Sword"].id, True))
    game.forbids(RollAgainst(game.pick("Ana", tag="Sword"), 14), "Sword is exhausted")


def test_a_hero_who_is_out_is_forbidden_to_roll(game):
    game.do(SetStress(game["Ana"].id, 8))
    game.forbids(RollAgainst(game.pick("Ana"), 14), "Ana is OUT")


def test_editing_the_hero_does_not_rewrite_a_roll_in_progress(game):
    ana = game["Ana"].id
    game.do(RollAgainst(game.pick("Ana", 9, "Sword"), 14))
    game.do(EditHero(ana, "Ana", (1,) * 8, (), "", 0), SetStress(ana, 6), DoubleDown(9))
    assert game.outcomes == {"Ana": "Critical Success"}
    game.do(Settle())
    assert game["Ana"].stress == 0


def test_changing_a_setting_never_rewrites_a_past_roll(game):
    switch = SetSwitch("irrelevant_always_exhausts", True)
    game.do(RollAgainst(game.pick("Ana", 2, "Sword", irrelevant=True), 14))
    game.refuses(switch, "Finish or call off")
    game.do(Settle())
    hero, entries = game["Ana"], list(game.session.journal.newest_first())
    game.do(switch)
    assert game["Ana"] == hero
    assert list(game.session.journal.newest_first())[1:] == entries


def test_a_mistyped_face_can_be_corrected(game):
    game.do(RollAgainst(game.pick("Ana", 2), 14))
    game.refuses(CorrectDie("second", 12), "has not been rolled")
    game.do(CorrectDie("starter", 12), DoubleDown(2), CorrectDie("second", 12))
    assert game.outcomes == {"Ana": "Critical Success"}


def test_a_roll_that_is_called_off_costs_nothing(game):
    before = game.table
    game.do(RollAgainst(game.pick("Ana", 1, "Sword"), 14), CallOffRoll())
    assert game.table == replace(before, rolls=1, real_dice=True)


@pytest.mark.parametrize(
    ("dice", "boons", "banes"), [([13], 3, 0), ([20], 6, 0), ([20, 13], 12, 0), ([2, 13], 3, 0), ([12], 0, 3)]
)
def test_a_support_roll_pays_half_on_a_plain_success_and_otherwise_as_usual(game, dice, boons, banes):
    game.do(RollAgainst(game.pick("Ana", dice[0]), 16, support=True), *map(DoubleDown, dice[1:]))
    assert (game.table.roll.boons, game.table.roll.banes) == (boons, banes)


def test_a_support_roll_suggests_ten_plus_the_targets_stress_and_heals_the_target(game):
    game.hero("Bo", stress=6)
    assert support_difficulty(game["Bo"]) == 16
    game.do(RollAgainst(game.pick("Ana", 13), 16, support=True, helped=game["Bo"].id), Settle())
    assert game["Bo"].stress == 3


def test_a_group_takes_its_stat_tag_and_stress_bonus_from_anyone_and_has_one_pool(game):
    game.hero("Bo", stat=5)
    game.hero("Cy", stress=4, Rope=4)
    bo, cy = game.ids("Bo", "Cy")
    game.do(RollAgainst(game.pick("Ana", 20, "Rope", helpers=(bo, cy), stat_from=bo, stress_from=cy), 14))
    assert (game.table.roll.starter.modifier, game.table.roll.boons) == (11, 6)
    game.do(Settle())
    assert game["Cy"].tags[0].exhausted


def test_a_hero_who_is_out_is_forbidden_to_join_a_group(game):
    game.hero("Bo", stress=8)
    game.forbids(RollAgainst(game.pick("Ana", helpers=game.ids("Bo")), 14), "Bo is OUT")


@pytest.mark.parametrize("part", ["tag", "stat_from", "stress_from"])
def test_nothing_comes_from_a_hero_outside_the_group(game, part):
    game.do(AddHero("Bo"))
    theirs = game["Bo"].tags[0].id if part == "tag" else game["Bo"].id
    game.refuses(RollAgainst(HeroPick(game["Ana"].id, 0, **{part: theirs}), 14), "Bo is not taking part")
