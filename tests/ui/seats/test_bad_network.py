"""The real seat.js against the real host, while messages are lost, repeated, delayed and reordered."""

from random import Random

import pytest

from engine.doubledown.fight.acting import MarkActed
from engine.doubledown.heroes.experience import GiveExperience
from ui.window.window import MOVED_ON

from .phone import full_table, invite
from .real_seat import Network, real_seat


@pytest.fixture(params=range(3))
def chance(request):
    return Random(request.param)


@pytest.fixture
def odile(chance):
    gm = full_table().do(GiveExperience(99))
    with real_seat(gm, invite(gm, "Odile").secret, chance) as seat:
        yield seat.settle().tap("Tags").settle()


def bought(seat):
    return [(tag.name, tag.level) for tag in seat.gm.table.heroes[0].tags[12:]]


def test_quick_taps_are_each_applied_once_and_in_order(odile):
    for number in range(8):
        # The button names its price, so a player waits to see it.
        odile.tap("More Level", "More Level").settle().type(f"Tag {number}").tap("Buy for").settle()
    assert bought(odile) == [(f"Tag {number}", 3) for number in range(8)]


def test_changes_to_different_parts_of_the_screen_never_make_a_screen_that_was_not_drawn(odile, chance):
    hero = odile.gm.table.heroes[0].id
    for number in range(12):
        odile.type(str(number)).wait(chance.randrange(1500))
        odile.gm.do(MarkActed(hero, acted=number % 2 == 0))
    assert 'value="11"' in odile.settle().markup


def test_through_the_gms_reloads_each_purchase_is_made_once_or_visibly_refused(odile, chance):
    made = []
    for number in range(15):
        odile.type(f"Tag {number}").settle().tap("Buy for 1").wait(chance.randrange(1500))
        if chance.random() < 0.4:
            odile.reload_the_gm()
        if MOVED_ON not in odile.settle().markup:
            made.append((f"Tag {number}", 1))
        assert bought(odile) == made
    assert len(made) > 7


def test_a_proposed_roll_and_plain_dice_each_happen_once(odile):
    gm = odile.tap("Close").settle().gm
    odile.tap("Plain dice").settle().tap("2d6").settle().tap("Close").settle()
    odile.tap("Roll").settle().type("Climb").tap("Finesse", "Ask the GM").settle()
    assert "Climb asks to roll Finesse" in gm.text
    gm.tap("Hard")
    odile.wait(100).settle().tap("Lockpicks", "Roll", "Roll").settle()
    kinds = [event.kind for entry in gm.session.journal.newest_first() for event in entry.events]
    assert (kinds.count("dice_rolled"), gm.session.campaign.requests) == (1, ())
    assert (gm.table.earlier_rolls, gm.table.roll.starter.parts[1].label) == ((), "Lockpicks")


def test_notes_that_waited_each_arrive_once_and_in_order_through_the_gms_reloads(odile, chance):
    for number in range(6):
        odile.note(f"Note {number}").wait(chance.randrange(2500))
        if chance.random() < 0.4:
            odile.reload_the_gm()
    notes = odile.settle().gm.reloaded().session.writings.notes
    assert [one.text for one in notes] == [f"Note {number}" for number in range(6)]


def test_an_idle_seat_says_hello_about_twice_a_minute(monkeypatch):
    monkeypatch.setattr(Network, "send", lambda self, text, now: self._flying.append((now, text)))
    gm = full_table()
    with real_seat(gm, invite(gm, "Odile").secret, Random(0)) as seat:
        before = seat.settle().said
        assert (seat.wait(100_000).said - before, seat.state) == (4, "live")
