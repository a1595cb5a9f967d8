import json

import pytest

from engine import exports
from engine.samples.dragon import dragon_fight
from tests.paths import SAVES

GOOD = exports.export_sessions([dragon_fight()])
BAD = {
    "It is empty": b"",
    "It is cut off": GOOD[:-200].encode(),
    "not a Table Stakes file": b'{"actors": []}',
    "too big": b" " * 20_000_001,
    "nested too deeply": b"[" * 100_000,
    "who is not here": GOOD.replace('"members":[1,', '"members":[999,').encode(),
    "Health must be a whole number": GOOD.replace('"health":5', '"health":-5').encode(),
}


def stored(phone):
    texts = [text for key, text in phone.storage().items() if key.startswith("table-stakes:save:")]
    return sorted((exports.join(text, {}) for text in texts), key=lambda session: session.campaign.name)


def test_a_bad_import_names_its_cause_and_changes_nothing(fight, tmp_path):
    before = fight.tap("Menu", "Campaigns").storage()
    for cause, content in BAD.items():
        (file := tmp_path / "campaign.json").write_bytes(content)
        fight.choose_file("Import", file).sees(cause, "Nothing was taken from that file")
        assert fight.storage() == before


def test_a_file_that_is_not_text_is_asked_about_and_nothing_is_taken(fight):
    picture = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81\x8d" * 20
    fight.tap("Menu", "Campaigns").choose_file("Import", picture).sees("Which encoding?", "not a text file")
    assert len(stored(fight)) == 1


def test_a_resaved_export_imports_the_same_and_never_replaces_anything(phone):
    indented = json.dumps(json.loads(GOOD), indent=4).replace("\n", "\r\n")
    forms = (GOOD.encode(), GOOD.encode("utf-8-sig"), indented.encode("utf-16"), indented.encode("utf-16-be"))
    for number, content in enumerate(forms, 1):
        phone.choose_file("Import", content).sees(
            f"Imported The dragon fight{f' ({number})' * (number > 1)}."
        )
    assert [session.campaign.game for session in stored(phone)] == [dragon_fight().campaign.game] * 4


def test_campaigns_are_renamed_duplicated_and_all_exported_to_another_phone(fight, new_phone):
    fight.tap("Maren", "Pass", "Menu", "Campaigns", "Manage").type("Campaign name", "Cinders").tap("Rename")
    fight.tap("Manage", "Duplicate", "Try a scene check", "Menu", "Campaigns")
    other = new_phone().open().choose_file("Import", fight.download("Export all")).sees("Imported")
    assert [one.campaign.name for one in stored(other)] == ["Cinders", "Cinders (2)", "The bell tower job"]
    assert stored(other) == stored(fight)


def test_an_export_goes_to_the_share_sheet_where_there_is_one(new_phone):
    phone = new_phone()
    phone.page.add_init_script(
        "navigator.share = async ({ files }) => { window.shared = await files[0].text(); }"
    )
    phone.open().tap("Try the dragon fight", "Menu", "Settings", "Share the file").sees("Exported as")
    (session,) = exports.import_sessions(phone.page.evaluate("shared").encode())
    assert session.campaign == phone.saved()


@pytest.mark.parametrize(
    "name", ["v1-doubledown", "v1-full-table", "v1-osrplus", "v2-doubledown", "v2-osrplus"]
)
def test_a_frozen_save_opens_whole_in_the_real_runtime(phone, name):
    raw = (SAVES / f"{name}.json").read_bytes()
    (frozen,) = exports.import_sessions(raw)
    phone.choose_file("Import", raw).sees("Imported").tap(frozen.campaign.name, "Menu", "Settings")
    assert exports.import_sessions(phone.download("Export")) == (frozen,)
