"""A player's book, and what waits on their phone between nights."""

import json

import pytest

from engine.campaign import WriteNote
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.experience import BuyTag, GiveExperience
from engine.doubledown.rolling.picks import HeroPick
from engine.doubledown.rolling.rolls import RollAgainst
from engine.formats.commands import command_data
from tests.ui.device import FakeDevice, Tester, _fail
from ui.games import SCREENS, SEATS
from ui.seats.week import KEPT, WeekWindow

from .phone import full_table, invite


@pytest.fixture
def gm():
    return full_table().do(EndScene(), GiveExperience(5))


@pytest.fixture
def odile(gm):
    return invite(gm, "Odile")


class AtHome(Tester):
    """The real app on a player's phone, over the screen that their seat kept."""

    def __init__(self, seat):
        self.device = FakeDevice()
        regions = {name: [html, ""] for name, html in seat.listen().regions.items()}
        self.device.storage[f"{KEPT}s:screen"] = json.dumps({"regions": regions})
        self.app = WeekWindow(self.device, self.device.storage, "s", SCREENS, SEATS, _fail)
        self.app.redraw()

    def buy(self, name):
        return self.tap("Spend experience").type("name", name).tap("More Level", "Buy for 4", "Close")

    @property
    def change(self):
        waiting = json.loads(self.device.storage[f"{KEPT}s:change:sheet"])
        return {"id": waiting["id"], "command": waiting["command"]}


def texts(seat):
    return [one["text"] for one in seat.part("notes")]


def refusals(seat):
    return [one["refusal"] for one in seat.part("receipts")]


def test_own_notes_go_to_one_seat_and_the_party_page_to_all(gm, odile):
    bram, display = invite(gm, "Bram"), invite(gm, "A display")
    odile.send(id="a", text="I stole it").send(id="b", heading="loot", text="A bell")
    bram.send(id="c", text="Mine now", replaces="a")
    assert (texts(odile), texts(bram)) == (["I stole it", "A bell"], ["A bell", "Mine now"])
    assert "I stole it" not in "".join(bram.received + display.listen().received)
    gm.tap("Menu", "Invite players", "The party page")
    assert ("A bell" in gm.text, "I stole it" in gm.text) == (True, False)
    gm.tap("Debts").type("text", "Owe the ferryman").tap("Add")
    assert texts(bram)[-1] == "Owe the ferryman"


def test_two_edits_of_one_note_are_both_kept(gm, odile):
    bram = invite(gm, "Bram")
    odile.send(id="a", heading="loot", text="10 gold").send(
        id="b", heading="loot", text="8 gold", replaces="a"
    )
    assert texts(bram.send(id="c", heading="loot", text="12 gold", replaces="a")) == ["8 gold", "12 gold"]


def test_what_players_write_is_outside_undo_and_outlasts_a_reload(gm, odile):
    odile.send(id="a", text="Keep me")
    assert gm.tap("Undo", "Undo", "Redo").reloaded().session.writings.notes[0].text == "Keep me"


def test_the_next_hero_never_inherits_the_notes_of_one_who_was_undone(gm):
    first = (
        invite(gm, "A new hero").tap("Make your hero").type("Pim").tap("Add hero").send(id="a", text="Hush")
    )
    assert texts(first.reach(gm.tap("Undo", "Redo")).hello()) == ["Hush"]
    gm.tap("Undo")
    assert texts(invite(gm, "A new hero").tap("Make your hero").type("Zed").tap("Add hero")) == []


def test_experience_that_was_spent_at_home_is_spent_once_and_can_be_undone(gm, odile):
    home = AtHome(odile).buy("Lantern")
    assert "Waiting for the GM" in home.text and "1 experience" in home.text
    odile.send(**home.change).send(**home.change)
    assert (gm.table.heroes[0].experience, gm.table.heroes[0].tags[-1].name) == (1, "Lantern")
    again = gm.tap("Undo").reloaded().wait()
    odile.reach(again).send(**home.change)
    assert (again.table.heroes[0].experience, refusals(odile)) == (5, [""])


def test_a_change_of_mind_at_home_leaves_nothing_waiting(odile):
    home = AtHome(odile).buy("Lantern").tap("Spend experience", "Refund Lantern", "Refund for 4")
    assert f"{KEPT}s:change:sheet" not in home.device.storage


def test_a_change_to_tags_that_have_changed_since_is_refused_with_the_reason(gm, odile):
    home, hero = AtHome(odile).buy("Lantern"), gm.table.heroes[0].id
    before = gm.do(BuyTag(hero, "Whistle", 1, hero)).table
    assert "have changed at the table" in refusals(odile.send(**home.change))[0]
    assert gm.table == before


def test_nothing_but_ones_own_sheet_can_wait(gm, odile):
    theirs, before = AtHome(invite(gm, "Bram")).buy("Lantern").change, gm.table
    roll = RollAgainst(HeroPick(gm.table.heroes[0].id, 0, die=20), 5)
    odile.send(**theirs).send(id="r", command=command_data(roll)).send(id="n", text="x" * 4001)
    assert (gm.table, len(list(filter(None, refusals(odile))))) == (before, 3)


def test_the_book_has_the_players_recap_and_none_of_the_gms_words(gm, odile):
    gm.do(WriteNote("The bell rang twice", secret=False), WriteNote("The abbot lies"))
    assert "The bell rang twice" in odile.hello().regions["recap"]
    assert "abbot" not in "".join(odile.received)
    assert "data-do" not in odile.regions["character"]
