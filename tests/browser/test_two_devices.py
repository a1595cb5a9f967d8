"""A GM's week in two browser profiles: prep at a laptop, a night on a phone, and both brought together."""

from playwright.sync_api import expect

from tests.browser.seats.phone import SeatPhone, invitation
from tests.browser.test_every_screen import AXE, ROOT
from tests.paths import FULL_TABLE
from tests.ui.adventures.test_desk import NOTES

LAPTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def scenes(gm):
    return [(one.name, one.played) for one in gm.saved().prep.kept[0].outline]


def test_the_whole_week(new_phone):
    laptop, phone = new_phone(**LAPTOP).open(), new_phone()
    laptop.choose_file("Import", FULL_TABLE.read_bytes()).tap("The Drowned Bell", "Menu", "Prep")
    laptop.page.evaluate(DROP, ["bell.md", NOTES])
    laptop.tap("Keep it", "The crypt").page.get_by_label("Notes", exact=True).press("Control+End")
    laptop.page.keyboard.type("\n\n### Enemies\n2x Band")
    laptop.sees("Tab takes the first").page.keyboard.press("Tab")
    expect(laptop.page.locator("#desk-table")).to_contain_text("Bandit")
    expect(laptop.page.locator("#desk-table .outlook")).to_contain_text("%")
    laptop.page.keyboard.press("Control+s")
    laptop.sees("Saved").page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert laptop.page.evaluate(AXE) == []
    laptop.page.locator("[data-row='2']").drag_to(laptop.page.locator("[data-row='1']"))
    assert [name for name, _ in scenes(laptop)] == ["The ferry", "The crypt", "The tower"]

    laptop.tap("Back", "Back")
    odile = SeatPhone(new_phone().context, invitation(laptop, "Odile")).open()
    laptop.tap("Menu", "Prep", "Send to my other device", "Pair by a code")
    phone.open(laptop.sheet.locator("a[href*='#pair=']").get_attribute("href"))
    assert phone.page.locator(".word b").inner_text() == laptop.page.locator(".word b").inner_text()
    phone.tap("They match")
    laptop.tap("They match").sees("Paired").tap("Send").sees("Your other device has")
    odile.is_("away")
    phone.sees("has arrived").tap("The Drowned Bell", "Menu", "Prep", "The Bell", "Start The ferry")
    phone.tap("Finish the scene")
    odile.is_("live").tap("Tags", "Refund Silk Rope", "Refund for 1").sees("1 experience")

    laptop.tap("Close", "The Bell", "Add a scene").type("Name of the scene", "The loft").tap("Save", "Back")
    laptop.tap("Send to my other device", "Send").sees("waits for your choice")
    phone.tap("Look").sees("1 night played", "1 adventure changed").tap("Take its prep").sees("now has both")
    phone.reload().tap("Menu", "Settings", "Send to my other device", "Send")
    # The laptop's copy is in mid-fight, so it is never replaced unasked.
    laptop.tap("Close", "Look", "Update")
    phone.sees("Your other device has")
    assert laptop.saved() == phone.saved()
    assert scenes(laptop) == [
        ("The ferry", True),
        ("The crypt", False),
        ("The tower", False),
        ("The loft", False),
    ]
    assert laptop.saved().table.heroes[0].experience == 1
    odile.is_("live")
