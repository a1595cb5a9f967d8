"""Over seeded random play, nothing that is hidden reaches a seat, and hiding leaves no gap."""

import re
from dataclasses import replace
from random import Random

import pytest

from engine.campaign import Reveal, RollDice, WriteNote
from engine.checks.state import Stakes
from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.table.enemy import Enemy, EnemyTag, StatBlock
from engine.doubledown.table.state import Table
from engine.request import Askable
from engine.seats.requests import AskFor
from engine.seats.seat import GM
from engine.seats.view import player_view
from engine.session import Session
from tests.engine.random_play import SECRET, Player, random_play
from tests.ui.device import Controls

from .phone import full_table, invite, playing

RUNS = [("doubledown", 0), ("doubledown", 1), ("doubledown", 2), ("osrplus", 0)]


def sessions(game, seed, steps):
    return [after for _, _, after in random_play(game, seed, steps) if isinstance(after, Session)]


def with_other_secrets(session):
    """The same table to the players' eyes, with everything that they may not know changed."""
    campaign, game = session.campaign, session.campaign.game
    checks = replace(campaign.checks, aside=())
    if scene := checks.scene:
        later = tuple(
            replace(act, stakes=Stakes(SECRET), clean_at="legendary") for act in scene.acts[scene.number :]
        )
        checks = replace(checks, scene=replace(scene, acts=(*scene.acts[: scene.number], *later)))
    game = replace(game, heroes=tuple(replace(hero, notes=f"{SECRET}!") for hero in game.heroes))
    if isinstance(game, Table):

        def other(enemy):
            block = StatBlock(enemy.name, 10, enemy.block.health + 5, (EnemyTag(SECRET, 5),), SECRET)
            return replace(enemy, block=block, health=enemy.health and enemy.health + 5, used=(SECRET,))

        lurker = Enemy(campaign.next_id, StatBlock(SECRET, 1, 1), 1)
        game = replace(
            game,
            enemies=(lurker, *map(other, game.enemies)),
            clocks=tuple(clock for clock in game.clocks if not clock.secret),
            side_sheets=tuple(replace(sheet, notes=f"{SECRET}!") for sheet in game.side_sheets),
            library=(),
        )
    return replace(
        session, campaign=replace(campaign, game=game, checks=checks, next_id=campaign.next_id + 1)
    )


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_the_view_holds_no_secret_and_is_the_same_whatever_the_secrets_are(game, seed):
    for session in sessions(game, seed, 500):
        assert SECRET not in repr(player_view(session))
        session = replace(session, campaign=replace(session.campaign, show_enemy_numbers=False))
        # That a fallen enemy was a mighty one is no secret.
        views = [player_view(one)._replace(moment=None) for one in (session, with_other_secrets(session))]
        assert views[0] == views[1]


def do_or_ask(gm, command):
    is_seated = isinstance(command, Askable) and gm.app.seats.seating.of_hero(command.asked_of)
    gm.app.host.submit(GM, AskFor((command.text,)) if is_seated else command)


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_whatever_the_gm_and_the_players_do_no_seat_breaks_or_is_sent_a_secret(game, seed):
    gm, chance, player = playing(sessions(game, seed, 3)[0]), Random(seed), Player(seed)
    names = list(gm.session.campaign.rules.heroes(gm.session.campaign.game).values())
    seats = [invite(gm, row) for row in (*names[:2], "A new hero")]
    display, sent = invite(gm, "A display"), 0
    for _ in range(500):
        if chance.random() < 0.35:
            command = player.command(gm.session.campaign)
            gm.app.notices.answer(lambda command=command: do_or_ask(gm, command))
            continue
        seat, before = chance.choice(seats), gm.session
        assert not re.search("<xss|<img", seat.markup + display.markup)
        controls = Controls(seat.markup)
        if controls.fields and chance.random() < 0.3:
            seat.type(chance.choice(("Ana", "", "<xss>", "a\x00")), chance.randrange(len(controls.fields)))
        elif controls.buttons:
            _, control, face = chance.choice(controls.buttons)
            seat.post(seat.message(control=control, face=face))
        sent += gm.session is not before
    everything = "".join(text for seat in (*seats, display) for text in seat.listen().received)
    assert sent > 5
    assert not re.search(f"{SECRET}|kit\\.intents", everything)


def test_a_secret_step_sends_nothing_at_all():
    gm = full_table().do(WriteNote("A new night begins"))
    seats = [invite(gm, "Odile"), invite(gm, "A display")]
    sent = len(gm.device.wire.sent)
    gm.do(
        WriteNote(SECRET), RollDice("2d6", secret=True), AddEnemies(StatBlock(SECRET, 1, 1), off_stage=True)
    ).tap("Undo").wait()
    assert len(gm.device.wire.sent) == sent
    assert not any("Long Arms" in seat.text for seat in seats)
    gm.do(Reveal("enemy_numbers", shown=True))
    assert "Long Arms" in seats[0].text
