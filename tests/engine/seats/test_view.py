"""What a seat's view holds in place of a secret."""

from dataclasses import replace

import pytest

from engine.adventures.adventure import PlannedAct
from engine.adventures.editing import WriteScene
from engine.campaign import Reveal
from engine.checks.acts import RollAct, SettleAct
from engine.checks.scenes import CloseCheck, NameCheck, ResumeCheck
from engine.doubledown.rolling.picks import EnemyPick
from engine.doubledown.rolling.rolls import Contest
from engine.formats import migrations
from engine.journal.nights import nights_of
from engine.journal.recap import recap
from engine.seats.requests import AskFor
from engine.seats.seat import Seat
from engine.seats.view import player_view
from engine.staging import BringIn, PlayScene
from tests.engine.helpers import DoubleDownGame, OsrGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana")
    game.enemy("Rat", Bite=1)
    game.scene("Ana", "Rat")
    return game


def test_a_hidden_number_is_absent_and_the_heros_half_of_a_contest_is_true(game):
    game.do(Contest(game.pick("Ana", 5), game.pick("Rat", 12, "Bite")))
    table, whole = player_view(game.session).campaign.table, game.table.roll
    assert (table.enemies, table.enemy_views[0].numbers) == ((), None)
    assert (table.roll.efforts, table.roll.to_meet) == ((whole.starter,), 17)
    for die in (None, *range(1, 21)):
        assert table.roll.results_with(die) == whole.results_with(die)[:1]
    game.do(Reveal("enemy_numbers", shown=True))
    table = player_view(game.session).campaign.table
    assert (table.enemies, table.roll.rival) == (game.table.enemies, whole.rival)


def test_a_request_is_in_its_own_seats_view_alone_without_the_enemys_tag(game):
    asked = Contest(game.pick("Ana"), game.pick("Rat", 12, "Bite"))
    game.do(AskFor((asked.text,)))
    (request,) = player_view(game.session, Seat(game["Ana"].id)).requests
    assert request.command == replace(asked, rival=EnemyPick(game["Rat"].id))
    assert player_view(game.session).requests == player_view(game.session).campaign.requests == ()


@pytest.mark.parametrize("start", [PlayScene, BringIn])
def test_the_name_of_a_scene_that_plays_as_a_check_is_the_gms_alone(start):
    game = OsrGame()
    game.do(WriteScene("Betrayed by the duke", acts=(PlannedAct(),)))
    steps = (CloseCheck(), ResumeCheck(), RollAct(game.line_up(), 3), SettleAct(), NameCheck("The duke"))
    for step in (start(game.campaign.prep.kept[0].scenes[0].id, "check"), *steps, CloseCheck()):
        game.do(step)
        assert "duke" not in repr(player_view(game.session))
    (night,) = nights_of(game.session)
    assert ["duke" in repr(recap(game.session, night, secrets=gm)) for gm in (True, False)] == [True, False]


def test_release_2s_leaders_prepared_names_and_hidden_enemies_are_brought_up_to_date():
    heroes = [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Bo"}, {"id": 3, "name": "Bo"}]
    old = {
        "game": {
            "heroes": heroes,
            "enemies": [{"id": 4}, {"id": 5}, {"id": 8}],
            "last_scene": {"sides": [{"id": 6, "members": [1]}, {"id": 7, "members": [4]}]},
        },
        "checks": {
            "scene": {"name": "Betrayed", "acts": [{"leader": "Ana"}, {"leader": "Bo"}, {}]},
            "aside": [{"name": "Typed at the table", "acts": [{}]}],
        },
        "stored_prep": {"adventures": [{"id": 9, "scenes": [{"name": "Betrayed"}]}]},
    }
    new = migrations.session({"campaign": old}, 2)["campaign"]
    checks = new["checks"]
    assert [act["leader_id"] for act in checks["scene"]["acts"]] == [1, None, None]
    assert [one["is_name_secret"] for one in (checks["scene"], *checks["aside"])] == [True, False]
    assert [one["off_stage"] for one in new["game"]["enemies"]] == [False, True, False]
