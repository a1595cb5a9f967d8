"""The forecast is a second combat engine, so it is held to the book and to the commands, die for die."""

from collections import deque
from itertools import product
from math import copysign, sqrt
from random import Random
from typing import get_args

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.fight.harm import DeathRoll
from engine.doubledown.fight.scenes import StartScene, usual_sides
from engine.doubledown.heroes.editing import (
    AddHero,
    MarkTag,
    SetHeroStatus,
    SetStress,
    TagLine,
    WriteSideSheet,
)
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.prep.forecast import POLICIES, Forecast, outlook, simulate
from engine.doubledown.rolling.corrections import CallOffRoll
from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.rolling.rolls import Contest, DoubleDown
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.doubledown.table.hero import TagKind
from engine.doubledown.table.state import Switch
from engine.doubledown.table.turns import last_side_standing, may_act
from engine.formats.codec import checked
from engine.samples.dragon import DRAGON, dragon_fight
from tests.engine.helpers import DoubleDownGame
from tests.engine.random_play import seeded_dice

SWITCHES = get_args(Switch)
# A fight consults these, so they are tried in every combination. The rest vary at random.
FIGHT_SWITCHES = ("reroll_ties", "fresh_cycle", "corruption", "death_roll")


class Dice:
    """Seeded, and loaded so that boons and ties are common. Remembers which dice were asked for."""

    def __init__(self, seed):
        self.roll, self.asked = seeded_dice(seed), []

    def __call__(self, sides):
        self.asked.append(sides)
        return 20 if sides == 20 and self.roll(5) == 1 else self.roll(sides)


def forecast_of(table, policy, fights, dice):
    enemies = [(enemy.block, enemy.health) for enemy in table.enemies]
    return deque(simulate(table, enemies, policy, fights, dice), 1)[0]


def duel_by_the_book(stat, bonus, health, bold, dice):
    """A hero with no tags against one enemy, using nothing of the engine's. Gives the turns and stress."""

    def banes(total):
        return 1 + (total > 10) + (total > 13) + (total > 16) + (total > 19)

    turns = stress = 0
    while stress < 8 and health > 0:
        modifier = stat + stress // 2
        if turns % 2:
            _target, theirs, ours = dice(1), dice(20) + bonus, dice(20) + modifier
        else:
            ours, theirs = dice(20) + modifier, dice(20) + bonus
        turns += 1
        if ours >= theirs:
            health -= banes(ours)
        elif not bold:
            stress += banes(theirs)
        elif (die := dice(20)) == 20:
            stress, health = max(0, stress - 2 * banes(theirs)), health - banes(die + modifier)
        elif die > 1 and die + modifier >= theirs:
            health -= banes(die + modifier)
        else:
            stress += (4 if die == 1 else 2) * banes(theirs)
    return turns, min(8, stress)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("stat", "bonus", "health"), [(3, 4, 5), (2, 7, 10), (5, 0, 30)])
def test_a_thousand_duels_come_out_exactly_as_the_book_has_them(policy, stat, bonus, health):
    game, dice = DoubleDownGame(), seeded_dice(0)
    game.hero("Ana", stat)
    game.enemy("Troll", bonus, health)
    duels = [duel_by_the_book(stat, bonus, health, policy == "bold", dice) for _ in range(1000)]
    turns, stress = zip(*duels, strict=True)
    outs = stress.count(8)
    expected = Forecast(policy, ("Ana",), [outs], 1000, 1000 - outs, sum(turns), sum(stress))
    assert forecast_of(game.table, policy, 1000, seeded_dice(0)) == expected


def random_fight(switches, heroes, enemies, rng):
    """So many standing on each side, in any condition, with some who cannot fight among them."""
    game = DoubleDownGame(*switches)
    if "custom_stats" in switches:
        game.do(NameStats(tuple(f"Stat {n}" for n in range(10))))
    stats = len(game.table.stats)
    for at in range(enemies):
        tags = tuple(EnemyTag(name, rng.randint(1, 5)) for name in "abcd"[: rng.randint(0, 4)])
        block = StatBlock(f"Enemy {'WXYZ'[at]}", rng.randint(0, 5), rng.randint(1, 14), tags)
        game.do(AddEnemies(block, rng.choice((1, 1, 2))))
        kept, *spares = (enemy.id for enemy in game.table.enemies if enemy.name.startswith(block.name))
        game.do(SetHealth(kept, rng.randint(1, block.health)), *(SetHealth(one, 0) for one in spares))
    names = [*"ABCD"[:heroes], *rng.sample(("Out", "Retired"), rng.randint(0, 1))]
    for name in rng.sample(names, len(names)):
        add_hero(game, name, stats, rng)
    if "side_sheets" in switches:
        game.do(WriteSideSheet("Ship", (5,) * stats, game.ids("A"), (TagLine("Guns", 5),)))
    return game


def add_hero(game, name, stats, rng):
    # Few levels, so that tags of different kinds often tie for best.
    tags = (TagLine("Tag", rng.choice((1, 3, 3, 5)), rng.choice(get_args(TagKind))) for _ in range(12))
    game.do(AddHero(name, tuple(rng.randint(1, 5) for _ in range(stats)), tuple(tags)[: rng.randint(0, 12)]))
    hero, enemy = game[name], EnemyPick(next(e.id for e in game.table.enemies if e.health), die=1)
    # A hero's usual stats are the ones last rolled with.
    attack, defence = (HeroPick(hero.id, rng.randrange(stats), die=20) for _ in range(2))
    game.do(Contest(attack, enemy), CallOffRoll(), Contest(enemy, defence), CallOffRoll())
    worn = rng.choice((0, 0.5, 0.9))
    game.do(*(MarkTag(tag.id, True) for tag in hero.tags if rng.random() < worn))
    game.do(SetStress(hero.id, 8 if name == "Out" else rng.choice((0, 0, rng.randint(1, 7)))))
    if name == "Retired":
        game.do(SetHeroStatus(hero.id, "retired"))


def best_enemy_tag(table, enemy):
    """By the book, from the tags that it has used so far, the latest last."""
    tags = enemy.block.tags
    free = [tag for tag in tags if tag.name not in enemy.used]
    if not free:
        free = [tag for tag in tags if table.uses("fresh_cycle") or tag.name == enemy.used[0]]
    return max(free, key=lambda tag: tag.level).name if free else None


def turn_by_the_stated_tactics(session, policy, dice):
    table = session.campaign.table
    actor, heroes = table.member(may_act(table)[0]), [hero for hero in table.heroes if hero.is_standing]
    if attacks := actor in heroes:
        hero, enemy = actor, min((e for e in table.enemies if e.health), key=lambda e: e.health)
    else:
        hero, enemy = heroes[dice(len(heroes)) - 1], actor
    tag = max((tag for tag in hero.tags if not tag.exhausted), key=lambda tag: tag.level, default=None)
    ours = HeroPick(hero.id, hero.attack_stat if attacks else hero.defence_stat, tag and tag.id)
    theirs = EnemyPick(enemy.id, best_enemy_tag(table, enemy))
    session = session.apply(Contest(ours, theirs) if attacks else Contest(theirs, ours), dice)
    if policy == "bold" and not session.campaign.table.roll.gambler.is_enemy:
        session = session.apply(DoubleDown(), dice)
    session = session.apply(Settle(), dice)
    return session.apply(DeathRoll(called=False), dice) if session.campaign.table.falls else session


def forecast_by_commands(game, policy, fights, dice):
    party = [hero for hero in game.table.heroes if hero.is_standing]
    totals = Forecast(policy, tuple(hero.name for hero in party), [0] * len(party), fights)
    for _ in range(fights):
        session = game.session.apply(StartScene(usual_sides(game.table)), dice)
        while may_act(table := session.campaign.table) and not last_side_standing(table):
            session = turn_by_the_stated_tactics(session, policy, dice)
            totals.turns += 1
        totals.victories += any(hero.is_standing for hero in table.heroes)
        for at, hero in enumerate(party):
            totals.outs[at] += table.hero(hero.id).is_out
            totals.stress += max(0, table.hero(hero.id).stress - hero.stress)
    return totals


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(
    "fixed",
    [
        [switch for switch, on in zip(FIGHT_SWITCHES, ons, strict=True) if on]
        for ons in product((False, True), repeat=len(FIGHT_SWITCHES))
    ],
    ids="+".join,
)
def test_the_forecast_plays_the_same_fights_as_the_commands_given_the_same_dice(fixed, policy):
    for heroes, enemies in product((1, 2, 4), (1, 2, 3)):
        seed = f"{fixed} {policy} {heroes} against {enemies}"
        rng, ours, theirs = Random(f"Setting up {seed}"), Dice(seed), Dice(seed)
        others = [switch for switch in SWITCHES if switch not in FIGHT_SWITCHES and rng.random() < 0.5]
        game = random_fight([*fixed, *others], heroes, enemies, rng)
        # The second fight shows anything that the first left behind.
        assert forecast_of(game.table, policy, 2, ours) == forecast_by_commands(game, policy, 2, theirs), seed
        assert ours.asked == theirs.asked, seed


def test_felling_the_last_enemy_while_going_out_to_corruption_is_no_victory():
    game = DoubleDownGame("corruption")
    game.do(AddHero("Ana", (5,) * 8, (TagLine("Whispers", 5, "corruption"),)))
    game.do(SetStress(game["Ana"].id, 7))
    game.enemy("Rat", 0, 1)
    expected = Forecast("cautious", ("Ana",), [1], fights=1, victories=0, turns=1, stress=1)
    for play, start in ((forecast_of, game.table), (forecast_by_commands, game)):
        assert play(start, "cautious", 1, lambda sides: 10) == expected


def test_a_forecast_changes_nothing():
    campaign = dragon_fight().campaign
    copy = checked(campaign)
    forecast_of(campaign.table, "bold", 50, seeded_dice(0))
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
        (970, 969, "A walkover, however they play."),
        (969, 969, "The heroes should win, however they play."),
        (800, 799, "The heroes should win, however they play."),
        (799, 799, "A real fight, however they play."),
        (550, 549, "A real fight, however they play."),
        (549, 549, "Dangerous, however they play."),
        (250, 249, "Dangerous, however they play."),
        (249, 249, "Deadly, however they play."),
        # At 500 of 1,000, two margins come to 61.9 victories.
        (500, 439, "Dangerous, however they play."),
        (500, 438, "Dangerous, and cautious play does better."),
    ],
)
def test_the_outlook_names_a_policy_only_when_it_is_clearly_better(cautious, bold, line):
    forecasts = [Forecast("cautious", (), [], 1000, cautious), Forecast("bold", (), [], 1000, bold)]
    assert outlook(forecasts) == line


@pytest.mark.parametrize(("victories", "fights"), [(0, 1000), (1000, 1000), (500, 1000), (930, 1000), (1, 7)])
def test_the_margin_reaches_the_chance_from_which_the_result_is_just_plausible(victories, fights):
    """That defines a Wilson interval, whose far edge is on the side of one half."""
    forecast = Forecast("bold", (), [], fights, victories)
    edge = forecast.chance + copysign(forecast.margin, 0.5 - forecast.chance)
    assert forecast.margin / sqrt(edge * (1 - edge) / fights) == pytest.approx(1.96, rel=1e-9)
