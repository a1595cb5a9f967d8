"""A player on Firefox or WebKit, at the table of a GM on Chromium."""

from playwright.sync_api import sync_playwright

from tests.browser.phone import PHONE, Phone
from tests.browser.seats.phone import group_link
from tests.chromium import launch_shell
from tests.paths import FULL_TABLE


def test_a_player_joins_rolls_writes_a_note_and_comes_back(window):
    with sync_playwright() as playwright:
        gm = Phone(launch_shell(playwright).new_context(**PHONE), window.host.url).open()
        link = group_link(gm.choose_file("Import", FULL_TABLE.read_bytes()).tap("The Drowned Bell"))
        window.driver.get(link)
        window.tap("Odile Marsh").sees("Your word is")
        gm.load_dice(20, 2, 12).tap("Let in")
        window.sees("Your move").tap("Attack").sees("Real dice").tap("Roll").sees("Double down")
        window.tap("Stand").sees("Waiting for the GM to spend the banes").tap("Close", "Book:", "Party")
        window.driver.find_element("id", "draft:loot").send_keys("A bell")
        window.tap("Add").sees("A bell\n").tap("Table")
        gm.tap("Seats", "The party page").sees("A bell")
        window.driver.get("about:blank")
        window.driver.get(link)
        window.wait_for("() => document.documentElement.dataset.seat === 'live'")
        assert gm.errors == []
