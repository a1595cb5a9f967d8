"""What must hold at every step of random play. The rules are restated from the book, not imported."""

import inspect
import json
import pkgutil
import re
from collections import Counter
from dataclasses import is_dataclass, replace
from fractions import Fraction
from importlib import import_module
from itertools import chain

import pytest

import engine
from engine.campaign import RollDice
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.doubledown.fight.acting import Pass
from engine.doubledown.heroes.experience import BuyTag, EndNight, GiveTag, LevelTag
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.rolling.gamble import doubling_down, standing_pat
from engine.doubledown.rolling.picks import EnemyPick
from engine.doubledown.rolling.rolls import Contest, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.tension import SpendTension
from engine.doubledown.table.turns import may_act
from engine.exports import export_sessions, import_sessions, join, pack_text, split
from engine.formats.codec import checked
from engine.formats.commands import command_data, read_command
from engine.seats.view import player_view

from .random_play import SECRET, random_play, seeded_dice

RUNS = [*(("doubledown", seed) for seed in range(20)), *(("osrplus", seed) for seed in range(6))]


@pytest.fixture(scope="module")
def steps():
    return [step for game, seed in RUNS for step in random_play(game, seed, 500)]


@pytest.fixture(scope="module")
def changes(steps):
    return [(a, command, b) for a, command, b in steps if not isinstance(b, Refusal) and b is not a]


@pytest.fixture(scope="module")
def lawful(changes):
    """The changes that needed no override."""
    return [(a, command, b) for a, command, b in changes if not overrides(b)]


def overrides(session):
    return [event.text for event in session.journal.last.events if event.kind == "overridden"]


def tables(changes, *kinds):
    """The table before and after each command of these kinds. There must be some, or nothing is tested."""
    found = [
        (a.campaign.table, one, b.campaign.table)
        for a, one, b in changes
        if isinstance(one, kinds) and a.campaign.game.kind == "doubledown"
    ]
    assert found
    return found


def subclasses(cls):
    return {found for child in cls.__subclasses__() for found in (child, *subclasses(child))}


def test_every_command_is_accepted_without_an_override_and_does_something(lawful):
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        import_module(module.name)
    commands = {
        c
        for c in subclasses(Command)
        if is_dataclass(c) and not inspect.isabstract(c) and c.__module__.startswith("engine.")
    }
    # The rarest need more runs than the other tests do.
    more = (
        step
        for seed in range(100, 160)
        for step in random_play(("doubledown", "osrplus")[seed % 2], seed, 500)
    )
    unseen = commands - {RollDice}
    for before, command, after in chain(lawful, more):
        if not isinstance(after, Refusal) and before.campaign != after.campaign and not overrides(after):
            unseen.discard(type(command))
        if not unseen:
            break
    assert unseen == set()
    assert RollDice in {type(command) for _, command, _ in lawful}


def test_a_refusal_is_a_sentence_and_changes_nothing(steps):
    refusals = [(before, refusal) for before, _, refusal in steps if isinstance(refusal, Refusal)]
    assert {refusal.overridable for _, refusal in refusals} == {False, True}
    for _, refusal in refusals:
        assert re.fullmatch(r"[^a-z\s].* .*[^.\s]\.", refusal.message)
        assert not re.search(r"\bNone\b|\{\}|\w\(", refusal.message)
    # A record remembers its JSON from before the refusal, so any change in place would show.
    for before, _ in refusals[::12]:
        assert checked(before.campaign) == before.campaign


def test_a_rule_gives_way_only_to_an_override_and_the_journal_says_so(steps):
    overridden = 0
    for before, command, refusal in steps:
        if isinstance(refusal, Refusal) and refusal.overridable:
            try:
                after = before.apply(command, seeded_dice(0), override=True)
            except Refusal as impossible:
                assert not impossible.overridable
            else:
                assert overrides(after)[0] == f"The GM overrides a rule: {refusal.message}"
                overridden += 1
    assert overridden


def test_undo_restores_exactly_and_redo_gives_the_same_dice(changes):
    for before, _, after in changes:
        undone = after.undo()
        assert undone.campaign == before.campaign
        assert undone.journal.last == replace(after.journal.last, undone=True)
        assert undone.redo() == after


def test_a_save_round_trips(changes):
    for _, _, session in changes[::150]:
        session = session.undo()
        assert import_sessions(export_sessions([session]).encode()) == (session,)
        assert join(*split(session), map(pack_text, session.journal.packs)) == session


def test_commands_survive_json(changes):
    for _, command, _ in changes:
        assert read_command(json.loads(json.dumps(command_data(command)))) == command


def test_someone_can_always_act_while_anyone_in_the_scene_is_standing(changes):
    # While a death roll is waiting, that is the next move.
    fights = [table for _, _, table in tables(changes, Command) if table.scene and not table.falls]
    assert fights
    for table in fights:
        standing = any(table.member(who).is_standing for side in table.scene.sides for who in side.members)
        assert bool(may_act(table)) == standing


def test_a_turn_is_taken_in_order_marks_the_actor_and_passes_to_the_next_side(lawful):
    for before, command, after in tables(lawful, Pass):
        scene = before.scene
        at = [side.id for side in scene.sides].index(scene.to_act)
        up = [[who for who in side.members if before.member(who).is_standing] for side in scene.sides]
        ready = set(up[at]) - set(scene.exhausted)
        assert command.who in ready
        assert set(up[at]) - set(after.scene.exhausted) == (ready - {command.who} or set(up[at]))
        following = next(n % len(up) for n in range(at + 1, at + 1 + len(up)) if up[n % len(up)])
        assert after.scene.to_act == scene.sides[following].id


def test_a_roll_is_made_by_those_who_may_and_with_the_books_modifier(lawful):
    for before, command, after in tables(lawful, Contest, RollAgainst):
        if not after.roll:
            assert before.uses("reroll_ties")
            continue
        # A hidden enemy joins the scene as it strikes.
        assert after.roll.actor in (None, *may_act(after))
        picks = (command.starter, command.rival) if isinstance(command, Contest) else (command.hero,)
        for pick, effort in zip(picks, after.roll.efforts, strict=True):
            assert before.member(pick.who).is_standing
            conditions = sum(one.modifier for one in before.conditions if one.on == pick.who)
            assert effort.modifier == modifier_by_the_book(before, pick) + conditions
            assert pick.die in (None, effort.die)


def modifier_by_the_book(table, pick):
    if isinstance(pick, EnemyPick):
        block = table.enemy(pick.who).block
        return block.bonus + sum(tag.level for tag in block.tags if tag.name == pick.tag)
    stat = table.holder(pick.stat_from or pick.who).stats[pick.stat]
    bonus = (0, 0, 1, 1, 2, 2, 3, 3)[table.hero(pick.stress_from or pick.who).stress]
    if pick.tag is None:
        return stat + bonus
    _, tag = table.tag(pick.tag)
    assert not tag.exhausted
    return stat + bonus + tag.level - pick.irrelevant


def by_the_book(roll, second):
    """Each roller's tier (Success is 4), boons and banes, by id, with whoever may double down first."""

    def paid(tier, difficulty):
        band = 1 + sum(difficulty > top for top in (10, 13, 16, 19))
        support = band if roll.support and tier == 4 else 0
        return tier, 2 * band * max(0, tier - 4) + support, band * (6, 4, 2, 1, 0, 0, 0, 0)[tier]

    gambler, leader, difficulty = roll.starter, roll.rival, roll.difficulty
    if leader:
        if (gambler.total, not gambler.is_enemy) >= (leader.total, not leader.is_enemy):
            gambler, leader = leader, gambler
        tier, difficulty = 3, leader.total
    else:
        tier = {1: 2, 20: 5}.get(gambler.die, 4 if gambler.total >= difficulty else 3)
    if second:
        tier += {1: -2, 20: 2}.get(second, 1 if second + gambler.modifier >= difficulty else -1)
    results = {gambler.who: paid(tier, difficulty)}
    if leader:
        results[leader.who] = paid(3, second + gambler.modifier) if tier >= 4 else (4, 0, 0)
    return results


def test_the_odds_of_every_roll_in_progress_are_the_books(changes):
    for _, _, table in tables(changes, Contest, RollAgainst):
        if not (roll := table.roll):
            continue
        for gamble, dice in ((standing_pat(table, Settle()), [None]), (doubling_down(table), range(1, 21))):
            counts = Counter(next(iter(by_the_book(roll, die).values())) for die in dice)
            shown = {(one.outcome, one.boons, one.banes): chance for one, chance in gamble.prospects}
            assert shown == {result: Fraction(count, len(dice)) for result, count in counts.items()}


def test_settling_hurts_enemies_by_their_banes_and_wears_the_tags_that_were_used(changes):
    for before, _, after in tables(changes, Settle):
        results = by_the_book(before.roll, before.roll.second_die)
        for enemy in before.enemies:
            _, _, banes = results.get(enemy.id, (4, 0, 0))
            assert after.enemy(enemy.id).health == max(0, enemy.health - banes)
        worn = {one.tag for one in before.roll.efforts if results[one.who][0] >= 4 or one.always_exhausts}
        for effort in before.roll.efforts:
            _, tag = before.find_tag(effort.tag) or (None, None)
            if tag and tag.kind == "one_use":
                assert not after.find_tag(tag.id)
            elif tag and not tag.exhausted:
                assert after.tag(tag.id)[1].exhausted == (tag.id in worn)


def test_left_to_the_app_banes_become_stress_and_boons_recover_it(changes):
    for before, command, after in tables(changes, Settle):
        roll = before.roll
        if command.spends is not None or roll.helped or roll.clock:
            continue
        results = by_the_book(roll, roll.second_die)
        stress = {hero.id: hero.stress for hero in before.heroes}
        for who, (_, boons, banes) in results.items():
            if stress.get(who, 8) < 8:
                stress[who] = min(8, max(0, stress[who] + banes - boons))
        for effort in roll.efforts:
            holder, tag = before.find_tag(effort.tag) or (None, None)
            corrupts = tag and tag.kind == "corruption" and before.uses("corruption") and holder.id in stress
            if corrupts and (results[effort.who][0] >= 4 or effort.always_exhausts):
                stress[holder.id] = min(8, stress[holder.id] + 1)
        assert {hero.id: hero.stress for hero in after.heroes} == stress


def test_nothing_is_bought_with_more_than_there_is_to_spend(lawful):
    for before, command, after in tables(lawful, Settle, SpendTension):
        bought = Counter()
        for one in command.spends or ():
            prices = {"recover_tag": 2, "one_use_tag": 2 * one.amount - 1, "tension": 2 * one.amount}
            prices |= dict.fromkeys(("progress", "threat"), 2 * one.amount)
            bought[one.kind] += prices.get(one.kind, one.amount)
        banes = bought["stress"] + bought["tension"] + bought["complication"] + bought["threat"]
        if isinstance(command, SpendTension):
            assert (after.tension, bought.total(), bought["tension"]) == (before.tension - banes, banes, 0)
            continue
        results, heroes = by_the_book(before.roll, before.roll.second_die), {h.id for h in before.heroes}
        assert bought.total() - banes <= sum(results[who][1] for who in heroes & results.keys())
        assert banes <= sum(results[who][2] for who in heroes & results.keys())
        assert after.tension == before.tension + bought["tension"] // 2


def test_a_rest_recovers_half_or_all_for_those_who_take_it(lawful):
    for before, command, after in tables(lawful, Rest):
        for old, new in zip(before.heroes, after.heroes, strict=True):
            worn, still = ({tag.id for tag in hero.tags if tag.exhausted} for hero in (old, new))
            if old.id not in command.who:
                assert new == old
            elif command.length == "long":
                assert (new.stress, still) == (0, set())
            else:
                assert (new.stress, still) == (old.stress - old.stress // 2, worn - set(command.tags))
                assert len(worn - still) <= len(worn) // 2


def test_experience_is_only_given_and_never_made_or_lost_by_trading_tags(lawful):
    def worth(table):
        tags = [tag for holder in (*table.heroes, *table.side_sheets) for tag in holder.tags]
        return sum(hero.experience for hero in table.heroes) + sum(tag.level**2 - tag.unpaid for tag in tags)

    for before, command, after in tables(lawful, BuyTag, LevelTag, GiveTag, EndNight):
        party, given = {hero.id for hero in before.party}, 0
        if isinstance(command, EndNight):
            given = (before.nightly_experience + command.extra) * len(party)
        elif isinstance(command, GiveTag):
            given = command.level**2 * len(party | {*command.heroes})
        assert worth(after) == worth(before) + given


def test_the_player_view_is_always_drawn_and_never_holds_a_secret(changes):
    for _, _, after in changes:
        assert SECRET not in repr(player_view(after))
