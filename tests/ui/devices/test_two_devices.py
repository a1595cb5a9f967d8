"""One campaign on a laptop and a phone, by file and by a pairing."""

import json

import pytest

from engine.adventures.editing import DeleteScene, WritePerson, WriteScene
from engine.doubledown.enemies.library import AddToLibrary
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.experience import BuyTag, GiveExperience
from engine.doubledown.table.enemy import StatBlock
from engine.formats.codec import encode
from engine.staging import PlayScene
from tests.paths import SAVES
from tests.ui.adventures.test_desk import NOTES, adventure, bring
from tests.ui.device import Tester
from tests.ui.seats.phone import full_table, invite
from ui.devices.partner import Pairing
from ui.storage.keys import PARTNER

NAME = "The Drowned Bell"


def file_of(gm):
    gm.app.pages.close_all()
    gm.device.downloads.clear()
    gm.tap("Menu", "Settings", "Export").wait().tap("Back")
    return next(iter(gm.device.downloads.values())).encode()


def importing(gm, raw):
    gm.app.pages.close_all()
    return (gm.tap("Menu", "Campaigns") if gm.app.host.open else gm).bring(raw)


def shelf(gm):
    return sorted((one.name, one.marks.deleted) for one in gm.app.host.shelf.slots())


@pytest.fixture
def laptop():
    laptop = bring(full_table().do(GiveExperience(5)), NOTES)
    laptop.app.pages.close_all()
    return laptop


@pytest.fixture
def phone(laptop):
    return Tester(seed=2).bring(file_of(laptop)).tap(NAME)


def test_a_newer_copy_updates_and_an_older_one_never_replaces(laptop, phone):
    old = file_of(laptop)
    importing(laptop, file_of(phone.do(EndScene()))).tap("Update")
    assert (shelf(laptop), laptop.tap(NAME).session) == ([(NAME, False), (NAME, True)], phone.session)
    assert "an older copy" in importing(laptop, old).text and "Update" not in laptop.text
    assert (f"{NAME} (2)", False) in shelf(laptop.tap("Keep both"))
    assert "exactly this copy" in importing(laptop, file_of(phone)).text


def both_change(laptop, phone):
    ferry, tower, crypt = adventure(laptop).outline
    laptop.do(
        WriteScene("The belfry", "Bats.", scene=tower.id),
        WriteScene("The end", adventure=adventure(laptop).id),
    )
    laptop.do(WriteScene(crypt.name, "Wet.", scene=crypt.id), AddToLibrary((StatBlock("Bat", 1, 1),)))
    hero = laptop.table.heroes[0].id
    invite(laptop, "Odile").send(id="n", text="Trust nobody")
    laptop.do(BuyTag(hero, "Lantern", 2, hero))
    phone.do(PlayScene(ferry.id), PlayScene(tower.id), WriteScene(crypt.name, "Cold.", scene=crypt.id))
    phone.do(WritePerson("Sal", adventure=adventure(phone).id))


@pytest.mark.parametrize("where", ["phone", "laptop"])
def test_where_both_changed_the_prep_goes_into_the_play_at_either_end(laptop, phone, where):
    both_change(laptop, phone)
    played, (here, there) = phone.session, (phone, laptop) if where == "phone" else (laptop, phone)
    text = importing(here, file_of(there)).text
    assert (
        "1 adventure changed, 1 library enemy changed, tags bought for 1 hero and 1 note by players" in text
    )
    assert "1 adventure changed and 1 night played" in text
    here.tap("Take its", NAME)
    scenes = [(one.name, one.notes, one.played) for one in adventure(here).outline[1:]]
    assert scenes == [
        ("The belfry", "Bats.", False),
        ("The crypt", "Cold.", False),
        ("The crypt (2)", "Wet.", False),
        ("The end", "", False),
    ]
    assert (adventure(here).outline[0].played, adventure(here).people[-1].name) == (True, "Sal")
    assert (here.table.scene, here.table.library[0].name) == (played.campaign.table.scene, "Bat")
    assert (here.table.heroes[0].experience, here.session.writings.notes[0].text) == (1, "Trust nobody")
    assert "a newer copy" in importing(there, file_of(here)).text
    assert here.tap("Undo").session.campaign == played.campaign


def test_a_scene_that_was_deleted_on_one_side_does_not_come_back(laptop, phone):
    ferry, tower, _ = adventure(laptop).outline
    laptop.do(DeleteScene(ferry.id))
    phone.do(EndScene(), DeleteScene(tower.id))
    assert [
        one.name for one in adventure(importing(phone, file_of(laptop)).tap("Take its", NAME)).outline
    ] == ["The crypt"]


def test_a_campaign_from_release_2_has_its_identity_from_its_first_export():
    gm = Tester()
    gm.device.storage.update(json.loads((SAVES / "v2-storage.json").read_text("utf-8")))
    gm = gm.reopened()
    assert "exactly this copy" in importing(gm, file_of(gm)).text


def paired(*devices):
    for is_first, one in enumerate(devices):
        one.device.storage[PARTNER] = encode(Pairing("", "t" * 11, "s" * 22, bool(is_first)))
        one.app.partner.start()


def send(sender, receiver, damage=lambda text: text):
    """Return the answer, which is carried back if there is one yet."""
    sender.tap("Menu", "Settings", "Send to my other device", "Send").app.pages.close_all()
    text = damage(sender.device.wire.said_to_partner[-1][2])
    receiver.device.wire.said_to_partner.append(("", None, ""))
    receiver.device.wire.from_partner('{"arrived": "h"}', text)
    name, said, _ = receiver.device.wire.said_to_partner[-1]
    if name == "say":
        sender.device.wire.from_partner(json.dumps({"answer": said["answer"]}))
        return said["answer"]
    return None


def test_the_seats_go_with_it_and_a_revoked_one_stays_revoked(laptop):
    phone, odile, bram = Tester(), invite(laptop, "Odile"), invite(laptop, "Bram")
    paired(laptop, phone)
    assert (send(laptop, phone), laptop.device.wire.secrets) == ("taken", [])
    assert "Lockpicks" in odile.reach(phone.tap(NAME).wait()).hello().text
    phone.tap("Seats", "Bram", "Revoke this seat", "Close").do(Pass(phone.table.heroes[0].id))
    laptop.tap("Menu", "Invite players", "Take the seats back", "Close")
    assert (send(laptop, phone), phone.device.wire.secrets) == ("taken", [odile.secret])
    assert bram.secret not in file_of(phone).decode() and phone.table.scene.exhausted


def test_a_transfer_that_is_cut_off_or_repeated_changes_nothing_and_says_so(laptop, phone):
    paired(laptop, phone)
    odile, before = invite(laptop.do(EndScene()), "Odile"), phone.session
    assert send(laptop, phone, lambda text: text[:-50]) == "damaged"
    assert (phone.session, "was not taken in" in phone.text, "arrived damaged" in laptop.text) == (
        before,
        True,
        True,
    )
    assert laptop.device.wire.secrets == [odile.secret]
    assert send(laptop, phone) is None, "A fight is on there, so it asks."
    phone.tap("Look", "Update")
    laptop.device.wire.from_partner('{"answer": "taken"}')
    assert (send(laptop, phone), len(shelf(phone)), phone.session) == ("taken", 2, laptop.session)


@pytest.mark.parametrize(
    ("until", "cut", "cause"), [(1, 0, "has expired"), (2_000_000_000, 30, "is not whole")]
)
def test_a_code_that_is_old_or_cut_off_says_so(until, cut, cause):
    gm, code = Tester(), f"pair={'t' * 11}..{'p' * 43}.{'c' * 22}.{until}"
    gm.app.follow_link(code[: len(code) - cut])
    assert (cause in gm.text, gm.device.wire.calls) == (True, 0)
