"""All of a browser's storage as release 2's code left it, with each page open in turn. Never regenerate it.

The first screens and the tables are not stored, and the choice of an encoding cannot outlast its file.
A player's own rest does not reopen, since a rest is the GM's to call.
"""

import json
import lzma

import pytest

from engine.formats.codec import to_data
from tests.engine.formats.test_played_saves import values
from tests.paths import SAVES
from tests.storage import MemoryStorage
from tests.ui.device import Controls, Tester
from tests.ui.seats.phone import FakeSeat

PLACE = "table-stakes:place"
STORED = json.loads(lzma.decompress((SAVES / "v2-places.json.xz").read_bytes()))
GMS = {name: one for name, one in STORED.items() if "pages" in one}
SEATS = {name: one for name, one in STORED.items() if "secret" in one and not name.endswith(".rest")}


@pytest.mark.parametrize("name", GMS)
def test_the_gms_page_comes_back_as_it_was_filled_in_and_so_does_its_draft(name):
    storage = GMS[name]["storage"]
    place = json.loads(storage[PLACE])
    top = place["pages"][-1]
    base, form = top["draft"] or (None, None)
    places = [storage[PLACE]]
    drafts = storage.get("table-stakes:drafts", "") + storage.get("table-stakes:picks", "")
    if form and f" {top['id']} " in drafts:
        # As if it had been closed, and were opened again.
        top["draft"] = None
        places.append(json.dumps(place))
    for text in places:
        gm = Tester(MemoryStorage(storage | {PLACE: text}))
        assert gm.pages == GMS[name]["pages"]
        assert values(form) - values(base) - values(to_data(gm.app.pages.frames[-1].form)) == set()


@pytest.mark.parametrize("name", SEATS)
def test_a_seats_link_leads_to_its_open_page_or_to_the_roll_that_was_asked_of_it(name):
    stored = SEATS[name]
    seat = FakeSeat(Tester(MemoryStorage(stored["storage"])).wait(), stored["secret"]).hello()
    assert seat.regions["sheet"]
    assert stored["title"] in seat.regions["sheet"]
    assert set(stored["boxes"]) <= set(Controls(seat.markup).fields.values())


def test_a_draft_whose_page_has_gained_a_field_is_found_and_once_discarded_stays_gone():
    storage = MemoryStorage(GMS["doubledown.bring_heroes"]["storage"])
    place = json.loads(storage[PLACE])
    place["pages"][-1]["draft"] = None
    closed = {PLACE: json.dumps(place)}
    gm = Tester(MemoryStorage(storage | closed))
    assert gm.app.pages.frames[-1].draft
    gm.tap("Start afresh")
    assert not Tester(MemoryStorage(gm.device.storage | closed)).app.pages.frames[-1].draft
