"""One link for the group: asking, being let in, and coming back."""

import json
import re

import pytest

from engine.exports import export_sessions
from engine.plugin import NEWCOMER
from tests.ui.device import Tester
from ui.seats.callers import MOST_WAITING

from .phone import FakeSeat, full_table, invite


class Caller:
    """A phone at the door, past the key exchange."""

    def __init__(self, gm, secret):
        self.gm, self.secret, self.answer = gm, secret.ljust(22, "x"), {"challenge": ""}
        self.knock()

    def knock(self, hero=None, challenge=None):
        claim = {"ping": 1, "challenge": challenge or self.answer["challenge"], "hero": hero}
        self.gm.device.wire.knocked(self.secret, json.dumps(claim))
        self.answer = self.gm.wait().device.wire.at_the_door[self.secret]
        return self

    def ask(self, name):
        return self.knock(next((one["id"] for one in self.answer["heroes"] if name in one["name"]), NEWCOMER))

    def sit(self):
        assert self.gm.device.wire.at_the_door[self.secret] == {"seated": True}
        return FakeSeat(self.gm, self.secret).hello()


@pytest.fixture
def gm():
    return full_table().tap("Menu", "Invite players").wait().tap("Close")


def link(gm):
    found = re.search(r'href="([^"]*#join=2[^"]*)"', gm.tap("Menu", "Invite players").wait().markup)[1]
    gm.tap("Close")
    return found


def seated(gm):
    return [one.hero for one in gm.app.seats.seating.invitations]


def test_a_phone_that_waits_takes_no_seat_and_one_tap_lets_everyone_in(gm):
    before, stored = gm.session, Caller(gm, "first") and dict(gm.device.storage)
    odile, new = Caller(gm, "a").ask("Odile"), Caller(gm, "b").ask("Nobody")
    assert (gm.session, dict(gm.device.storage), seated(gm)) == (before, stored, [])
    assert f"Odile Marsh (“{odile.answer['word']}”) and A new hero (“{new.answer['word']}”)" in gm.text
    gm.tap("Let in")
    assert ("Lockpicks" in odile.sit().text, "Make your hero" in new.sit().text) == (True, True)


def test_two_newcomers_make_two_heroes(gm):
    phones = [Caller(gm, name).ask("Nobody") for name in "ab"]
    gm.tap("Let in")
    for phone, name in zip(phones, ("Pim", "Zed"), strict=True):
        phone.sit().tap("Make your hero").type(name).tap("Add hero")
    assert seated(gm) == [one.id for one in gm.table.heroes[-2:]]


def test_a_claim_that_is_played_again_counts_for_nothing(gm):
    phone = Caller(gm, "a")
    old = phone.answer["challenge"]
    phone.ask("Odile").knock(None).knock(gm.table.heroes[0].id, challenge=old)
    assert "Waiting to join" not in gm.text


def test_of_two_phones_that_ask_for_one_hero_the_gm_picks_one(gm):
    first, second = Caller(gm, "a").ask("Odile"), Caller(gm, "b").ask("Odile")
    assert "Let in" not in gm.text
    gm.tap("Waiting to join", f"Only this: Odile Marsh, {second.answer['word']}")
    assert second.sit() and first.ask("Odile").answer["refused"]
    assert (len(seated(gm)), gm.pages) == (1, [])


def test_a_wiped_phone_takes_its_old_seats_place_and_has_its_notes_back(gm):
    old = Caller(gm, "a").ask("Odile")
    gm.tap("Let in")
    old.sit().send(id="n1", text="Trust nobody")
    again = gm.reloaded().wait()
    new = Caller(again, "b").ask("Odile")
    again.tap("Let in")
    assert [one["text"] for one in new.sit().part("notes")] == ["Trust nobody"]
    assert (len(seated(again)), again.device.wire.turned_away) == (1, {old.secret: "revoked"})


def test_a_hero_whose_player_is_here_is_not_given_away_with_the_rest(gm):
    invite(gm, "Odile")
    Caller(gm, "a").ask("Odile"), Caller(gm, "b").ask("Bram")
    gm.tap("Let in")
    assert seated(gm) == [one.id for one in gm.table.heroes[:2]]
    assert "is here already" in gm.tap("Waiting to join").text


def test_a_flood_of_newcomers_is_told_so_and_costs_the_table_nothing(gm):
    before = gm.session
    phones = [Caller(gm, f"p{number}-").ask("Nobody") for number in range(100)]
    assert [one.answer["full"] for one in phones].count(False) == MOST_WAITING
    assert (gm.session, seated(gm), "Let in" in gm.text) == (before, [], False)


def test_the_link_outlasts_a_reload_and_a_change_of_it_keeps_the_seats(gm):
    first, phone = link(gm), Caller(gm, "a").ask("Odile")
    again = gm.tap("Let in").reloaded().wait()
    assert link(again) == first
    again.tap("Menu", "Invite players", "Change the link", "Close")
    assert link(again) != first
    assert again.device.wire.secrets == [phone.secret]
    assert again.device.wire.turned_away == {first.rpartition(".")[2]: "revoked"}


def test_displays_show_the_code_only_while_the_gm_says(gm):
    display, odile = invite(gm, "A display"), invite(gm, "Odile")
    gm.tap("Menu", "Invite players", "Show the code on the display")
    assert ("Scan to take your seat" in display.text, "Scan" in odile.text) == (True, False)
    gm.tap("Show the code on the display")
    assert "Bog Troll" in display.text


def test_a_brokers_login_is_in_the_link_and_in_no_export(gm):
    gm.tap("Menu", "Invite players", "The broker").type("address", "wss://[2001:db8::1]:8884/mqtt")
    gm.type("user", "table").type("password", "p@ss:/é").tap("Test it").wait()
    assert "refused the user name or password" in gm.text
    assert gm.tap("Use it").device.wire.broker == "wss://table:p%40ss%3A%2F%C3%A9@[2001:db8::1]:8884/mqtt"
    assert "p%40ss" not in gm.text + export_sessions([gm.session])
    assert gm.tap("The broker").fields["password"] == "p@ss:/é"


def test_a_broker_on_this_computer_is_pointed_out_beside_the_code(gm):
    gm.tap("Menu", "Invite players", "The broker").type("address", "ws://localhost:9001").tap("Use it")
    assert "each phone would dial itself" in gm.text


def test_on_a_static_host_nothing_is_contacted_until_the_gm_chooses_the_internet():
    gm = Tester().tap("Try the dragon fight")
    gm.device.wire.site = '{"broker": false}'
    gm.tap("Menu", "Invite players").wait()
    assert (gm.device.wire.door, "MQTT" in gm.text) == (None, False)
    assert "#join=2." in gm.tap("Over the internet").wait().markup
