import sys
from dataclasses import replace
from itertools import islice

import pytest

from engine.doubledown.enemies.editing import AddEnemies, RemoveEnemies
from engine.doubledown.fight.scenes import EndScene, StartScene, usual_sides
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.rolling.rolls import Contest, DoubleDown
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.table.turns import last_side_standing, may_act
from engine.exports import export_sessions, import_sessions, pack_text, split
from engine.formats.packs import between
from engine.samples.dragon import DRAGON, dragon_fight

from .random_play import seeded_dice

COMMANDS_A_NIGHT = 150
WEEK = 7 * 24 * 3600


def next_commands(table):
    """Fight after fight, with a rest between."""
    if table.roll:
        gambles = table.roll.second_die is None and not table.roll.gambler.is_enemy
        return [DoubleDown() if gambles else Settle()]
    if not table.scene:
        return [StartScene(usual_sides(table))]
    if last_side_standing(table):
        heroes, enemies = (tuple(one.id for one in side) for side in (table.heroes, table.enemies))
        return [EndScene(), RemoveEnemies(enemies), Rest("long", heroes), AddEnemies(DRAGON, 4)]
    actor = table.member(may_act(table)[0])
    hero, enemy = (
        actor if actor in side else next(m for m in side if m.is_standing)
        for side in (table.heroes, table.enemies)
    )
    ours = HeroPick(hero.id, 2, next((tag.id for tag in hero.tags if not tag.exhausted), None))
    return [Contest(ours, EnemyPick(enemy.id)) if actor is hero else Contest(EnemyPick(enemy.id), ours)]


def long_campaign():
    session, dice = dragon_fight(), seeded_dice(0)
    while True:
        for command in next_commands(session.campaign.table):
            night, minute = divmod(session.journal.next_number, COMMANDS_A_NIGHT)
            session = session.apply(command, dice, at=1_800_000_000 + night * WEEK + 60 * minute)
            yield (session := session if minute else session.packed())


@pytest.fixture(scope="module")
def sessions():
    return list(islice(long_campaign(), 5000))


def test_after_5000_commands_nothing_is_dropped_and_a_hundred_such_nights_would_fill_under_half_of_storage(
    sessions,
):
    last = sessions[-1]
    assert [entry.number for entry in between(last.journal)] == list(range(1, last.journal.next_number))
    assert max(len(pack_text(pack)) for pack in last.journal.packs) * 100 < 1_250_000
    assert import_sessions(export_sessions([last]).encode()) == (last,)


def test_what_a_tap_stores_stays_about_the_size_that_it_was_at_the_100th(sessions):
    # A page of the journal fills and empties, so whole pages are compared.
    early, late = (max(len(split(one)[0]) for one in run) for run in (sessions[90:110], sessions[-20:]))
    assert late < 1.25 * early


def calls_per_tap(session):
    """Work, counted in function calls rather than timed, over 100 commands and their saves."""
    calls, dice = 0, seeded_dice(1)

    def count(frame, event, arg):
        nonlocal calls
        calls += event in ("call", "c_call")

    split(session)
    due, outer = [], sys.getprofile()
    for _ in range(100):
        command, *due = due or next_commands(session.campaign.table)
        sys.setprofile(count)
        try:
            session = session.apply(command, dice)
            split(session)
        finally:
            sys.setprofile(outer)
    return calls / 100


def test_a_command_after_4900_is_about_as_much_work_as_the_100th(sessions):
    # The same game, so that only the length of its history differs.
    early = sessions[100]
    late = replace(sessions[32 * COMMANDS_A_NIGHT + 100], campaign=early.campaign)
    assert calls_per_tap(late) < 1.1 * calls_per_tap(early)
