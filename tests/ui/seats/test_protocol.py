"""How the GM's device answers each message. test_bad_network.py has the seat's side."""

import json

import pytest

from engine.doubledown.enemies.editing import RemoveEnemies
from engine.doubledown.fight.acting import GiveTurn, MarkActed, Pass
from engine.doubledown.heroes.experience import GiveExperience
from engine.exports import export_sessions
from tests.storage import MemoryStorage
from tests.ui.device import Controls
from ui.doubledown.seat.screens import DoubleDownSeat
from ui.seats.storage import SeatStorage
from ui.seats.window import DONE_ALREADY
from ui.storage.drafts import Drafts
from ui.window.window import MOVED_ON
from ui.wire.messages import MOST_TABS

from .phone import FakeSeat, full_table, invite


@pytest.fixture
def gm():
    return full_table().do(GiveExperience(99))


@pytest.fixture
def odile(gm):
    return invite(gm, "Odile")


def bought(gm):
    return [tag.name for tag in gm.table.heroes[0].tags[12:]]


def test_a_command_from_a_stale_screen_is_refused_though_the_same_button_is_back(gm, odile):
    late, hero, side = odile.aim("Pass"), gm.table.heroes[0].id, gm.table.scene.to_act
    gm.do(Pass(hero), MarkActed(hero, acted=False), GiveTurn(side))
    assert "Pass" in odile.buttons
    assert MOVED_ON in odile.post(late).text
    assert gm.table.scene.exhausted == ()


def test_two_players_buy_their_own_tags_at_once(gm, odile):
    other = invite(gm, gm.table.heroes[1].name)
    taps = [(seat, seat.tap("Tags").type("Lantern").aim("Buy for 1")) for seat in (odile, other)]
    assert [seat.post(tap).answer["refused"] for seat, tap in taps] == [False, False]
    assert [hero.tags[-1].name for hero in gm.table.heroes[:2]] == ["Lantern", "Lantern"]


def test_another_players_purchase_leaves_an_attack_good_but_the_targets_going_does_not(gm, odile):
    other = invite(gm, gm.table.heroes[1].name)
    roll = odile.tap("Attack", "Bog Troll").aim("Roll")
    other.tap("Tags").type("Lantern").tap("Buy for 1")
    assert odile.post(roll).gm.table.roll.rival.name == "Bog Troll"
    troll = gm.table.roll.rival.who
    gm.tap("Undo")
    roll = odile.tap("Attack").aim("Roll")
    gm.do(RemoveEnemies((troll,)))
    assert (odile.listen().post(roll).answer["refused"], gm.table.roll) == (True, None)


def test_a_late_tap_never_lands_on_another_button_with_the_same_words(gm, odile):
    odile.tap("Tags").type("Twin").tap("Buy for 1").type("Twin").tap("Buy for 1")
    first, second = [key for name, key, _ in Controls(odile.markup).buttons if name == "More Twin"]
    odile.post(odile.message(control=second))
    assert odile.post(odile.message(control=second)).answer["refused"]
    assert [tag.level for tag in gm.table.heroes[0].tags[-2:]] == [1, 2]
    assert not odile.post(odile.message(control=first)).answer["refused"]


def test_a_command_whose_screen_cannot_be_drawn_is_rolled_back(gm, odile, monkeypatch):
    faults, before, sheet = [], gm.session, DoubleDownSeat.sheet
    gm.app.seats._windows[gm.app.seats.seating.invitations[0].id]._report = faults.append
    monkeypatch.setattr(
        DoubleDownSeat, "sheet", lambda self, view: 1 / 0 if gm.session is not before else sheet(self, view)
    )
    assert "nothing was changed" in odile.post(odile.aim("Pass")).text
    assert (gm.session, len(faults), odile.answer["refused"]) == (before, 1, True)


def test_quick_taps_on_one_screen_follow_each_other(gm, odile):
    odile.tap("Tags")
    for message in [odile.typing("Lantern"), odile.aim("More Level"), odile.aim("More Level")]:
        odile.post(message)
    assert "Buy for 9" in odile.buttons
    for message in [odile.typing("Lamp"), odile.aim("Buy for 9"), odile.aim("Buy for 9")]:
        odile.post(message)
    assert (bought(gm), odile.answer["refused"]) == (["Lamp"], True)


def test_two_tabs_are_one_seat_and_an_old_tabs_message_does_nothing_when_played_again(gm, odile):
    second = FakeSeat(gm, odile.secret).hello()
    odile.tap("Tags").type("Lantern")
    old = odile.aim("Buy for 1")
    odile.post(old)
    second.type("Rope")
    for _ in range(MOST_TABS):
        FakeSeat(gm, odile.secret).hello().type("Rope")
    assert (odile.post(old).answer["refused"], bought(gm)) == (True, ["Lantern"])
    assert "Seats: 1 of 1 here" in gm.markup


def test_a_seat_that_missed_a_screen_is_sent_the_whole_of_it(gm, odile):
    gm.do(Pass(gm.table.heroes[1].id))
    odile.miss()
    gm.do(GiveExperience(1))
    assert "Heroes to act" in odile.text
    assert "Enemies to act" in odile.hello().text


def test_the_gms_reload_keeps_a_half_made_roll_and_a_request(gm, odile):
    gm.tap("Roll for Odile", "Ask Odile")
    odile.tap("Forger").reach(gm.reloaded()).hello().tap("Roll")
    assert "Forger" in [part.label for part in odile.gm.table.roll.starter.parts]


def test_only_the_tab_that_the_gm_used_last_answers(gm, odile):
    other = gm.reopened()
    assert odile.post(odile.aim("Pass")).answer["ack"] == 0
    odile.reach(other).hello().tap("Pass")
    gm.app.storage_changed(None)
    assert odile.reach(gm).hello().text == FakeSeat(gm, odile.secret).hello().text
    assert (len(gm.table.scene.exhausted), FakeSeat(other, odile.secret).hello().received) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 20_000,
        '{"tab": "a", "ping": 1}',
        '{"tab": "a", "ping": -1, "rev": 0}',
        '{"tab": "a", "ping": 1, "rev": 0, "tap": {"n": 1, "rev": 0, "control": "a", "face": 21}}',
        json.dumps(
            {"tab": "a", "ping": 1, "rev": 0, "tap": {"n": 1, "rev": 0, "control": "a", "text": "a" * 40_000}}
        ),
    ],
    ids=range(7),
)
def test_a_bad_message_is_dropped_unanswered(gm, odile, text):
    sent = len(gm.device.wire.sent)
    gm.device.wire.heard(odile.secret, text)
    assert len(gm.wait().device.wire.sent) == sent


def test_a_seat_can_answer_only_with_a_control_that_is_in_front_of_it(gm, odile):
    behind, before = odile.aim("Pass")["tap"]["control"], gm.session
    close = odile.tap("Tags").aim("Close")["tap"]["control"]
    for tap in (
        {"control": behind},
        {"control": "undo"},
        {"control": close, "face": 3},
        {"control": close, "text": "a"},
    ):
        assert odile.post(odile.message(**tap)).answer["refused"]
    assert "a box holds 4,000 at most" in odile.type("a" * 4_001).text
    assert gm.session is before


def test_a_revoked_seat_is_told_and_then_ignored_and_no_export_or_undo_holds_a_secret(gm, odile):
    assert odile.secret not in export_sessions([gm.session])
    tap = odile.aim("Pass")
    gm.tap("Seats", "Odile", "Revoke this seat")
    assert odile.listen().received[-1] == '{"revoked":true}'
    gm.tap("Close", "Undo")
    assert (odile.post(tap).received[-1], gm.table.scene.exhausted) == ('{"revoked":true}', ())
    assert gm.device.wire.secrets == []


def test_a_seat_that_was_closed_is_told_for_three_weeks_that_it_was_revoked(gm, odile):
    gm.tap("Seats", "A display", "Close", "Revoke every seat")
    assert gm.device.wire.turned_away == gm.reloaded().device.wire.turned_away == {odile.secret: "revoked"}
    gm.device.clock += 22 * 24 * 3600
    gm.tap("Menu", "Campaigns")
    assert gm.device.wire.turned_away == gm.reloaded().device.wire.turned_away == {}


def test_the_seats_of_a_deleted_campaign_are_told_so_until_it_is_restored(gm, odile):
    campaign = gm.app.host.campaign_id
    gm.tap("Menu", "Campaigns")
    for deleted, told in ((True, {odile.secret: "deleted"}), (False, {}), (True, {odile.secret: "deleted"})):
        gm.app.notices.answer(lambda deleted=deleted: gm.app.host.shelf.mark(campaign, deleted=deleted))
        assert gm.device.wire.turned_away == told
    assert gm.tap("Erase").reloaded().device.wire.turned_away == told


def test_a_second_tap_before_the_answer_does_not_say_that_the_first_failed(gm, odile):
    for message in [odile.aim("Pass"), odile.aim("Pass")]:
        odile.post(message)
    assert (DONE_ALREADY in odile.text, MOVED_ON in odile.text) == (True, False)
    assert len(gm.table.scene.exhausted) == 1


def test_a_seats_drafts_have_a_limit_in_all_which_never_stops_its_count_of_taps():
    storage = SeatStorage(MemoryStorage(), "seat")
    drafts = Drafts(storage)
    assert [drafts.put(f" page {n}", "a" * 9_000) for n in range(5)] == [True] * 3 + [False] * 2
    storage.set("taps", "a" * 9_000)
    assert drafts.put(" page 0", "b" * 9_000)


def test_a_seat_that_falls_silent_is_shown_as_away_and_its_request_waits_for_it(gm):
    timers = []
    gm.device.later = lambda callback, seconds=0: (timers if seconds else gm.device.waiting).append(callback)
    odile = invite(gm, "Odile")
    gm.device.clock += 40
    timers.pop()()
    assert "Seats: 0 of 1 here" in gm.markup
    assert "Choosing: Odile Marsh (away)." in gm.tap("Roll for Odile", "Ask Odile").text
    assert "Roll against 12" in odile.hello().text
    assert "Choosing: Odile Marsh." in gm.text


def test_a_seat_is_away_at_once_when_its_last_tab_is_hidden(gm, odile):
    second, heard = FakeSeat(gm, odile.secret).hello(), len(odile.listen().received)
    assert len(odile.post(odile.message() | {"resting": True}).received) == heard
    assert "Seats: 1 of 1 here" in gm.markup
    second.post(second.message() | {"resting": True})
    assert "Seats: 0 of 1 here" in gm.markup
