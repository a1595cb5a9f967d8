"""A seat can change only what is its own, whatever command it comes up with."""

from dataclasses import replace

import pytest

from engine.checks.acts import RollAct
from engine.checks.throwing import ThrowDie
from engine.core.refusal import Refusal
from engine.doubledown.rolling.picks import EnemyPick
from engine.doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.seat.commands import Stand, Strike
from engine.osrplus.heroes import WriteAdventurer
from engine.plugin import NEWCOMER
from engine.scenery.clocks import WriteClock
from engine.seats.permission import may_send
from engine.seats.requests import AskFor
from engine.seats.seat import Seat
from engine.session import Session
from tests.engine.helpers import DoubleDownGame, OsrGame
from tests.engine.random_play import random_play, seeded_dice

A_PLAYERS = {
    *("Pass", "Move", "Strike", "Stand", "DoubleDown", "Settle", "BuyTag", "LevelTag", "NameTag"),
    *("TakeRole", "UseStance", "SpendFate", "ThrowDie", "RollCheck", "ProposeRoll", "RollDice", "EndRequest"),
    *("GiveStat", "SetFace", "ChangeTags", "SayLine", "WeighIn", "OfferRaise"),
    *("GoTo", "SetCounter", "TakeDamage"),
}


@pytest.mark.parametrize("game", ["doubledown", "osrplus"])
def test_of_all_the_gms_commands_a_seat_gets_through_only_a_players_and_leaves_others_alone(game):
    dice, admitted = seeded_dice(1), set()
    for before, command, after in (step for seed in range(4) for step in random_play(game, seed, 400)):
        campaign, name = before.campaign, type(command).__name__
        heroes = campaign.rules.heroes(campaign.game)
        for hero in (None, NEWCOMER, *list(heroes)[:4]) if isinstance(after, Session) else ():
            try:
                done = before.apply(command, dice, override=True, sender=Seat(hero))
            except Refusal:
                continue
            admitted.add(name)
            assert hero is not None
            is_asked = any(
                one.hero == hero and type(one.command) is type(command) for one in campaign.requests
            )
            assert is_asked or name in (A_PLAYERS if hero else {"AddHero", "WriteAdventurer"})
            # Boons may be spent on a friend, and settling wears out a tag that a friend lent.
            others = [one for one in campaign.game.heroes if one.id != hero and name != "Settle"]
            assert all(one in done.campaign.game.heroes for one in others), command
    assert len(admitted) >= 6


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    game.hero("Bo")
    game.enemy("Rat", Bite=1, Swarm=3)
    game.enemy("Lurker")
    game.scene("Ana Bo", "Rat")
    return game


def sent(game, command, asked=None):
    session = game.session.apply(AskFor((asked.text,)), None) if asked else game.session
    return session.apply(command, lambda sides: 10, sender=Seat(game["Ana"].id))


def test_an_answer_brings_only_the_players_own_part(game):
    asked = RollAgainst(game.pick("Ana"), 18)
    easier = RollAgainst(game.pick("Ana", 7, "Sword", helpers=game.ids("Bo")), 2, support=True)
    roll = sent(game, easier, asked).campaign.table.roll
    assert (roll.difficulty, roll.support, roll.starter.helpers, roll.starter.total) == (18, False, (), 12)
    asked = Contest(game.pick("Ana"), game.pick("Rat", tag="Swarm"))
    weaker = replace(asked, rival=EnemyPick(game["Rat"].id, die=1))
    assert sent(game, weaker, asked).campaign.table.roll.rival.total == 10 + 4 + 3
    for command, request in (
        (easier, None),
        (weaker, None),
        (replace(asked, starter=game.pick("Bo")), asked),
    ):
        with pytest.raises(Refusal):
            sent(game, command, request)


def test_a_player_strikes_only_what_they_can_see_and_it_answers_with_its_best_tag(game):
    assert (
        sent(game, Strike(game.pick("Ana"), game["Rat"].id)).campaign.table.roll.enemy_tags[0].tag == "Swarm"
    )
    for target in game.ids("Lurker", "Bo"):
        with pytest.raises(Refusal, match="not there to attack"):
            sent(game, Strike(game.pick("Ana"), target))
    with pytest.raises(Refusal, match="not yours"):
        sent(game, Strike(game.pick("Ana", helpers=game.ids("Bo")), game["Rat"].id))


def test_banes_and_secret_clocks_are_the_gms_and_a_stand_is_final(game):
    game.do(WriteClock("Plot", 4, is_threat=False, secret=True), RollAgainst(game.pick("Ana", 20), 12))
    for spends in ((Spend("progress", game.table.clocks[0].id),), (Spend("stress", game["Bo"].id),), None):
        with pytest.raises(Refusal, match="not yours"):
            sent(game, Settle(spends))
    game.do(Settle(), RollAgainst(game.pick("Ana", 2), 12), Stand())
    for command in (Settle(()), DoubleDown()):
        with pytest.raises(Refusal, match="not yours"):
            sent(game, command)


def test_the_die_stays_with_a_leader_who_is_renamed_and_is_never_a_namesakes():
    game = OsrGame()
    game.start_check()
    leader, other = game["A"].id, game["C"].id
    game.do(RollAct(game.line_up("A"), die=6))
    game.do(WriteAdventurer("Z", hero=leader), WriteAdventurer("A", hero=other))
    assert [may_send(game.campaign, Seat(one), ThrowDie()) for one in (leader, other)] == [True, False]
    assert not may_send(game.campaign, Seat(leader, watches=True), ThrowDie())
    done = game.session.apply(ThrowDie(3), None, sender=Seat(leader))
    assert done.campaign.checks.attempt().is_rolled
