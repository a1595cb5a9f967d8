"""Pictures on real pages: taking them in, keeping them, and getting them to the players."""

import zipfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.photographs import WHERE, photograph

DRAWN = "() => [...document.querySelectorAll('img[data-picture]')].some((one) => one.naturalWidth === %d)"
FULL_DISK = """IDBObjectStore.prototype.put = ((put) => function (value, key) {
    if (value instanceof ArrayBuffer) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, value, key);
})(IDBObjectStore.prototype.put); 0"""


def in_a_scene(gm):
    gm.tap("Menu", "Prep", "Paste or open notes")
    gm.type("Your notes, as Markdown or plain text", "# Bell\n\n## The crypt\n\nCold.\n\n## The loft\n\nDry.")
    return gm.tap("Keep it", "The crypt")


def test_a_photograph_is_turned_scaled_and_stripped_and_goes_with_an_export(new_phone):
    gm = in_a_scene(new_phone().open().tap("Try the dragon fight"))
    gm.choose_file("Add a picture", photograph(3000, 1500, is_turned=True), "Crypt.JPG").wait_for(
        DRAWN % 1024
    )
    gm.reload().wait_for(DRAWN % 1024)
    gm.press(gm.page.locator(".zooms"))
    expect(gm.page.locator("#zoom img")).to_be_visible()
    gm.page.keyboard.press("Escape")
    exported = gm.tap("Back", "Back", "Back", "Menu", "Settings").download("Export")
    with zipfile.ZipFile(BytesIO(exported)) as files:
        (name,) = (one for one in files.namelist() if one != "campaign.json")
        assert Image.open(BytesIO(files.read(name))).size == (1024, 2048)
        assert WHERE.encode() not in files.read(name)
    other = new_phone().open().choose_file("Import", exported[:-200], "cut.zip").sees("damaged or cut short")
    other.choose_file("Import", exported, "whole.zip").tap(
        gm.saved().name, "Menu", "Prep", "Bell", "The crypt"
    )
    other.wait_for(DRAWN % 1024)


def test_a_picture_that_cannot_be_taken_is_told_why_and_changes_nothing(new_phone):
    gm = in_a_scene(new_phone().open().tap("Try the dragon fight"))
    before, huge = gm.saved(), BytesIO()
    Image.new("1", (11_000, 11_000)).save(huge, "PNG")
    for content, cause in (
        (b"Dear diary", "It is not a picture"),
        (photograph(600, 600)[:700], "damaged"),
        (huge.getvalue(), "the limit is 110 megapixels"),
        (b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>', "SVG files are not read"),
    ):
        gm.choose_file("Add a picture", content, "map.png").sees("map.png was not taken", cause)
    gm.run(FULL_DISK)
    gm.choose_file("Add a picture", photograph(60, 60), "map.png").sees("no room for it")
    assert gm.saved() == before


def test_a_picture_reaches_a_seat_only_when_shown_and_a_handout_stays_with_its_player(table):
    gm, odile, bram = table.gm, table.seat("Odile"), table.seat("Bram")
    in_a_scene(gm).choose_file("Add a picture", photograph(900, 600), "Traitor.jpg").wait_for(DRAWN % 900)
    expect(odile.page.locator("img[data-picture]")).to_have_count(0)
    gm.tap("Show the players")
    for seat in (odile, bram):
        seat.wait_for(DRAWN % 900)
        assert "Traitor" not in seat.page.content()
    gm.tap("Take it down", "More for Traitor", "Give it as a handout", "Odile")
    expect(bram.page.locator("img[data-picture]")).to_have_count(0)
    odile.reload().tap("Book", "Handouts").wait_for(DRAWN % 900)
    expect(bram.tap("Book").page.locator("img[data-picture]")).to_have_count(0)
