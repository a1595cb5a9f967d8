"""Corners of Double Down where two rules meet."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from engine.checks.acts import RollAct
from engine.checks.roles import Help, LineUp, suggest
from engine.doubledown.heroes.creation import departures
from engine.doubledown.heroes.editing import (
    AddHero,
    EditHero,
    SetHeroStatus,
    SetStress,
    TagLine,
    WriteSideSheet,
)
from engine.doubledown.heroes.experience import BuyTag, EndNight, GiveExperience, GiveTag, LevelTag
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.rolling.corrections import CallOffRoll
from engine.doubledown.rolling.gamble import doubling_down, standing_pat
from engine.doubledown.rolling.odds import pick_odds
from engine.doubledown.rolling.picks import HeroPick
from engine.doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Refund, Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.rolling.tension import SetTension, SpendTension
from engine.doubledown.settings import SetNightlyExperience, SetSwitch
from engine.doubledown.table.hero import STARTING_TAGS, STATS
from tests.engine.helpers import DoubleDownGame


def with_luck(*switches):
    game = DoubleDownGame("custom_stats", *switches)
    game.do(NameStats(("Speed", *STATS[1:], "Luck")))
    return game


def corrupt(game, name, stress):
    game.do(AddHero(name, (3,) * 8, (TagLine(f"{name}'s Whispers", 1, "corruption"),)))
    game.do(SetStress(game[name].id, stress))


def test_custom_stats_add_a_three_to_the_spread_wherever_the_player_puts_it():
    assert departures((3, 4, 4, 3, 3, 2, 2, 1, 5), STARTING_TAGS, random_stats=False) == []
    (note,) = departures((5, 4, 4, 3, 3, 2, 2, 1, 5), STARTING_TAGS, random_stats=False)
    assert note.endswith("is missing a 3◆ stat, and has a 5◆ stat too many.")


def test_custom_stats_that_are_off_leave_play_and_come_back_whole():
    game = with_luck()
    game.do(AddHero("Ana", (3, 4, 4, 3, 3, 2, 2, 1, 5)), SetSwitch("custom_stats", False), AddHero("Bo"))
    assert (game.table.stats, len(game["Bo"].stats)) == (STATS, 8)
    assert game.campaign.cast.party().attributes == STATS
    game.refuses(RollAgainst(HeroPick(game["Ana"].id, 8), 10), "no such stat")
    game.do(EditHero(game["Ana"].id, "Ana", (1,) * 8, (), "", 0), SetSwitch("custom_stats", True))
    assert (game.table.stats[::8], game["Ana"].stats[7:], game["Bo"].stats[8]) == (
        ("Speed", "Luck"),
        (1, 5),
        None,
    )


def test_random_stats_take_real_dice():
    game = DoubleDownGame("random_stats")
    game.do(AddHero("Ana", d10s=(1, 2, 3, 10, 9, 5)), dice=[7, 8])
    assert game["Ana"].stats == (1, 1, 2, 5, 5, 3, 4, 4)
    game.refuses(AddHero("Bo", d10s=(11,)), "1 to 10")


def test_a_tag_is_given_to_several_and_only_the_others_get_its_value():
    game = DoubleDownGame()
    for name in ("Ana", "Bo", "Cy"):
        game.hero(name)
    game.do(GiveTag(game.ids("Ana", "Cy"), "Medal", 2))
    assert [(len(h.tags), h.experience, h.earned) for h in game.table.heroes] == [
        (1, 0, 4),
        (0, 4, 4),
        (1, 0, 4),
    ]
    game.refuses(GiveTag((), "Medal", 2), "Choose who")


def test_the_nights_base_is_a_setting_and_experience_can_be_given_in_mid_night():
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(SetNightlyExperience(2), GiveExperience(4), EndNight(1))
    assert (game["Ana"].experience, game["Ana"].earned) == (7, 7)


@pytest.mark.parametrize("die", [2, 19])
@pytest.mark.parametrize(("level", "left", "back"), [(2, [2], 5), (0, [], 9)])
def test_a_consumable_is_refunded_with_its_roll_win_or_lose(die, level, left, back):
    game = DoubleDownGame()
    game.hero("Ana", Bombs=3)
    game.do(RollAgainst(game.pick("Ana", die, "Bombs"), 15))
    game.do(Settle(refunds=(Refund(game["Bombs"].id, level),)))
    assert ([tag.level for tag in game["Ana"].tags], game["Ana"].experience) == (left, back)


def test_only_the_rolls_own_tag_is_refunded_with_it():
    game = DoubleDownGame()
    game.hero("Ana", Bombs=3, Rope=2)
    game.do(RollAgainst(game.pick("Ana", 9, "Bombs"), 15))
    game.refuses(Settle(refunds=(Refund(game["Rope"].id, 0),)), "not in this roll")


@pytest.mark.parametrize("way_down", [[0], [3, 1, 0]])
def test_a_refund_never_returns_more_than_was_paid(way_down):
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(GiveExperience(9), BuyTag(game["Ana"].id, "Crown", 5), override=True)
    assert "for 9 experience" in game.said
    for level in way_down:
        game.do(LevelTag(game["Ana"].tags[0].id, level))
    assert game["Ana"].experience == 9


@pytest.mark.parametrize(("switches", "stress"), [(("corruption",), 3), ((), 2)])
def test_a_corruption_tag_costs_stress_only_while_the_rule_is_on(switches, stress):
    game = DoubleDownGame(*switches)
    corrupt(game, "Ana", 2)
    game.do(RollAgainst(game.pick("Ana", 15, "Ana's Whispers"), 10), Settle())
    assert game["Ana"].stress == stress


def test_a_corruption_tag_can_be_refunded_only_with_the_rule_off():
    game = DoubleDownGame("corruption")
    corrupt(game, "Ana", 2)
    game.forbids(refund := LevelTag(game["Ana's Whispers"].id, 0), "cannot be refunded")
    game.do(SetSwitch("corruption", False), refund)
    assert game["Ana"].tags == ()


def test_selling_an_exhausted_tag_does_not_buy_it_back_ready():
    game = DoubleDownGame()
    game.hero("Ana", Sword=3)
    game.do(RollAgainst(game.pick("Ana", 15, "Sword"), 10), Settle())
    game.forbids(LevelTag(game["Sword"].id, 0), "Sword is exhausted")
    game.do(LevelTag(game["Sword"].id, 1), BuyTag(game["Ana"].id, "sword", 2))
    assert [tag.exhausted for tag in game["Ana"].tags] == [True, True]


def test_only_a_hero_in_the_roll_is_corrupted_by_going_out():
    game = DoubleDownGame("corruption")
    for name in ("Ana", "Bo", "Cy"):
        game.hero(name, stress=7)
    game.do(RollAgainst(game.pick("Ana", 2, helpers=game.ids("Bo")), 20, resists_corruption=True))
    game.do(Settle(tuple(Spend("stress", who) for who in game.ids("Ana", "Bo", "Cy"))))
    assert [(hero.is_out, len(hero.tags)) for hero in game.table.heroes] == [(True, 1), (True, 1), (True, 0)]


def test_a_helper_who_would_go_out_for_a_lent_tag_is_in_the_odds():
    game = DoubleDownGame("corruption")
    game.hero("Ana")
    corrupt(game, "Bo", 7)
    game.do(RollAgainst(game.pick("Ana", 15, "Bo's Whispers", helpers=game.ids("Bo")), 10))
    assert standing_pat(game.table, Settle()).falls == {game["Bo"].id: 1}


@pytest.mark.parametrize("seed", range(40))
def test_what_each_way_shows_is_what_it_applies(seed):
    rng, game = Random(seed), DoubleDownGame(*(["corruption"] if seed % 4 else []))
    corrupt(game, "Ana", rng.randint(3, 7))
    corrupt(game, "Bo", rng.choice((6, 7, 7)))
    game.enemy("Troll", rng.randint(0, 6), rng.randint(1, 6))
    hero = game.pick(
        "Ana", rng.randint(1, 20), f"{rng.choice(('Ana', 'Bo'))}'s Whispers", helpers=game.ids("Bo")
    )
    game.do(Contest(hero, game.pick("Troll", rng.randint(1, 20))) if seed % 3 else RollAgainst(hero, 15))

    def down(*commands):
        session = game.session
        for command in (*commands, Settle()):
            session = session.apply(command, None)
        table = session.campaign.table
        return [one.id for one in (*table.heroes, *table.enemies) if not one.is_standing]

    assert standing_pat(game.table, Settle()).falls == dict.fromkeys(down(), 1)
    times = Counter(who for die in range(1, 21) for who in down(DoubleDown(die)))
    assert doubling_down(game.table).falls == {who: Fraction(n, 20) for who, n in times.items()}


def test_a_dead_hero_is_replaced_once_and_neither_pays_nor_rolls_for_a_side_sheet():
    game = DoubleDownGame("side_sheets")
    game.hero("Ana")
    game.hero("Bo")
    game.do(GiveExperience(5), WriteSideSheet("Mule", (3,) * 8, game.ids("Ana", "Bo")))
    ana, mule = game.ids("Ana", "Mule")
    game.do(SetHeroStatus(ana, "dead"), AddHero("Cy", replaces=ana), BuyTag(mule, "Kick"))
    assert (game["Ana"].experience, game["Bo"].experience) == (5, 4)
    game.forbids(AddHero("Di", replaces=ana), "replaced already")
    game.forbids(BuyTag(mule, "Bite", payer=ana), "Ana is dead")
    game.forbids(RollAgainst(game.pick("Ana", helpers=(mule,)), 10), "Ana is dead")


def test_a_side_sheet_that_is_switched_off_takes_no_part():
    game = DoubleDownGame("side_sheets")
    game.hero("Ana")
    game.do(GiveExperience(5), WriteSideSheet("Mule", (3,) * 8, game.ids("Ana")), SetTension(1))
    game.do(SetSwitch("side_sheets", False))
    mule = game["Mule"].id
    for command in (BuyTag(mule, "Kick"), Rest("long", (mule,)), SpendTension((Spend("stress", mule),))):
        game.refuses(command, "turned off")


def test_nobody_is_on_both_sides_of_a_roll():
    game = DoubleDownGame()
    for name in ("Ana", "Bo", "Cy"):
        game.hero(name)
    game.refuses(Contest(game.pick("Ana", helpers=game.ids("Bo")), game.pick("Bo")), "Bo cannot be on both")
    both = game.ids("Cy")
    game.refuses(
        Contest(game.pick("Ana", helpers=both), game.pick("Bo", helpers=both)), "Cy cannot be on both"
    )


@pytest.mark.parametrize("ties", [(), ("reroll_ties",)])
def test_the_odds_follow_a_first_real_die(ties):
    game = DoubleDownGame(*ties)
    game.hero("Ana")
    game.enemy("Troll", 4, 3)
    troll = game.pick("Troll")
    each = [pick_odds(game.table, game.pick("Ana", die), troll, starts=True) for die in range(1, 21)]
    assert tuple(sum(odds) / 20 for odds in zip(*each, strict=True)) == pick_odds(
        game.table, game.pick("Ana"), troll, starts=True
    )
    assert each[0].wins == 0
    assert ties or each[10] == (Fraction(1, 2), Fraction(1, 2))


def test_one_tag_cannot_count_in_a_d20_roll_and_an_act_or_twice_in_an_act():
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    game.start_check(1)
    ana, sword = game.ids("Ana", "Sword")
    line_up = LineUp(ana, 0, ana, Help(ana, sword))
    game.forbids(RollAct(replace(line_up, weakness=sword)), "cannot count twice")
    assert suggest(game.campaign.cast.party(), 0, single=True, weakness=sword).skill is None
    game.do(RollAgainst(game.pick("Ana", 9, "Sword"), 10))
    game.forbids(RollAct(line_up), "Sword is in a roll already")
    assert suggest(game.campaign.cast.party(), 0, single=True).skill is None
    game.do(CallOffRoll(), RollAct(line_up, 3))
    game.forbids(RollAgainst(game.pick("Ana", 9, "Sword"), 10), "Sword is in a roll already")
