from collections import deque
from functools import cache
from random import Random

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.enemy import StatBlock, best_tag
from engine.doubledown.forecast import Forecast, simulate, verdict
from engine.doubledown.heroes import AddHero, MarkTag, SetStress, TagLine
from engine.doubledown.picks import EnemyPick, HeroPick
from engine.doubledown.rolls import Contest, DoubleDown
from engine.doubledown.scenes import StartScene, usual_sides
from engine.doubledown.settling import Settle
from engine.doubledown.turns import last_side_standing, may_act
from engine.formats.codec import checked
from engine.samples.dragon import DRAGON, dragon_fight

from .helpers import DoubleDownGame
from .random_play import seeded_dice


def forecast_of(table, policy, fights, seed=0):
    enemies = [(enemy.block, enemy.health) for enemy in table.enemies]
    return deque(simulate(table, enemies, policy, fights, seeded_dice(seed)), 1)[0]


def solved(stat, bonus, health, bold):
    """A hero with no tags against one enemy. It ends, since each clash costs health or adds stress."""

    def banes(total):
        return 1 + (total > 10) + (total > 13) + (total > 16) + (total > 19)

    @cache
    def victory(stress, health):
        if stress >= 8 or health <= 0:
            return float(health <= 0)
        modifier = stat + stress // 2

        def second(die, theirs):
            if die == 20:
                return victory(max(0, stress - 2 * banes(theirs)), health - banes(die + modifier))
            if die > 1 and die + modifier >= theirs:
                return victory(stress, health - banes(die + modifier))
            return victory(stress + (4 if die == 1 else 2) * banes(theirs), health)

        def clash(ours, theirs):
            if ours >= theirs:
                return victory(stress, health - banes(ours))
            if bold:
                return sum(second(die, theirs) for die in range(1, 21)) / 20
            return victory(stress + banes(theirs), health)

        return sum(clash(a + modifier, b + bonus) for a in range(1, 21) for b in range(1, 21)) / 400

    return victory(0, health)


@pytest.mark.parametrize("policy", ["cautious", "bold"])
@pytest.mark.parametrize(("stat", "bonus", "health"), [(3, 4, 5), (2, 7, 10)])
def test_the_forecast_agrees_with_an_exactly_solved_duel_within_its_margin(policy, stat, bonus, health):
    game = DoubleDownGame()
    game.hero("Ana", stat)
    game.enemy("Troll", bonus, health)
    forecast = forecast_of(game.table, policy, 5000)
    assert abs(forecast.chance - solved(stat, bonus, health, policy == "bold")) <= forecast.margin < 0.015
    assert forecast.outs == [5000 - forecast.victories]


def random_fight(seed):
    rng = Random(seed)
    game = DoubleDownGame(*(switch for switch in ("reroll_ties", "fresh_cycle") if rng.random() < 0.5))
    for name in "ABCD"[: rng.randint(1, 4)]:
        kinds = ("lasting", "lasting", "one_use", "corruption")
        tags = tuple(TagLine("Tag", level, rng.choice(kinds)) for level in rng.sample(range(1, 6), 3))
        game.do(AddHero(name, tuple(rng.randint(1, 5) for _ in range(8)), tags))
        game.do(
            SetStress(game[name].id, rng.randint(0, 5)), MarkTag(game[name].tags[0].id, rng.random() < 0.5)
        )
    for name in "WXYZ"[: rng.randint(1, 4)]:
        tags = {tag: rng.randint(1, 5) for tag in "abc"[: rng.randint(0, 3)]}
        game.enemy(name, rng.randint(0, 6), rng.randint(1, 9), **tags)
    return game


def take_turn_by_the_stated_tactics(game, policy, dice):
    table = game.table
    actor, heroes = table.member(may_act(table)[0]), [hero for hero in table.heroes if hero.is_standing]
    if attacks := actor in heroes:
        hero, enemy = actor, min((e for e in table.enemies if e.health), key=lambda e: e.health)
    else:
        hero, enemy = heroes[dice(len(heroes)) - 1], actor
    tag = max((tag for tag in hero.tags if not tag.exhausted), key=lambda tag: tag.level, default=None)
    enemy_tag = best_tag(enemy.block, enemy.used, fresh=table.uses("fresh_cycle"))
    while not game.table.roll:
        ours = HeroPick(
            hero.id, hero.attack_stat if attacks else hero.defence_stat, tag and tag.id, die=dice(20)
        )
        theirs = EnemyPick(enemy.id, enemy_tag and enemy_tag.name, dice(20))
        game.do(Contest(ours, theirs) if attacks else Contest(theirs, ours))
    if policy == "bold" and not game.table.roll.gambler.is_enemy:
        game.do(DoubleDown(dice(20)))
    game.do(Settle())


@pytest.mark.parametrize("policy", ["cautious", "bold"])
def test_the_forecast_plays_the_same_fight_as_the_real_commands_given_the_same_dice(policy):
    for seed in range(50):
        game, dice, turns = random_fight(seed), seeded_dice(seed), 0
        before, forecast = game.table.heroes, forecast_of(game.table, policy, 1, seed)
        game.do(StartScene(usual_sides(game.table)))
        while may_act(game.table) and not last_side_standing(game.table):
            take_turn_by_the_stated_tactics(game, policy, dice)
            turns += 1
        after = game.table.heroes
        assert (forecast.turns, forecast.outs) == (turns, [hero.is_out for hero in after])
        assert forecast.victories == any(hero.is_standing for hero in after)
        assert forecast.stress == sum(max(0, b.stress - a.stress) for a, b in zip(before, after, strict=True))


def test_a_forecast_changes_nothing():
    campaign = dragon_fight().campaign
    copy = checked(campaign)
    forecast_of(campaign.table, "bold", 50)
    assert campaign == copy


def test_a_forecast_can_be_paused_after_any_turn_and_read_before_a_fight_has_ended():
    table, giant = dragon_fight().campaign.table, StatBlock("Giant", 0, 30)
    running = simulate(table, [(giant, 30)], "bold", 3, seeded_dice(0))
    forecast = next(running)
    assert (forecast.fights, forecast.chance, forecast.margin) == (0, 0, 1)
    assert 1 + sum(1 for _ in running) == forecast.turns


def test_a_forecast_needs_someone_standing_on_each_side():
    table = dragon_fight().campaign.table
    for heroes, enemies in ((table, []), (table, [(DRAGON, 0)]), (DoubleDownGame().table, [(DRAGON, 5)])):
        with pytest.raises(Refusal, match="needs a hero"):
            next(simulate(heroes, enemies, "bold", 1, seeded_dice(0)))


@pytest.mark.parametrize(
    ("cautious", "bold", "line"),
    [
        (1000, 1000, "A walkover, however they play."),
        (500, 700, "A real fight, and bold play does better."),
        (150, 20, "Deadly, and cautious play does better."),
    ],
)
def test_the_verdict_names_a_policy_only_when_it_is_clearly_better(cautious, bold, line):
    forecasts = [Forecast("cautious", (), [], 1000, cautious), Forecast("bold", (), [], 1000, bold)]
    assert verdict(forecasts) == line
    assert all(forecast.margin > 0 for forecast in forecasts)
