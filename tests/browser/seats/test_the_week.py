"""A group's week on real pages: one link, a night, a book with no network, and the next meeting."""

import socket

import pytest
from playwright.sync_api import expect

from tests.brokers import LOGIN, Mosquitto, manuals_mosquitto
from tests.browser.test_every_screen import AXE, LAYOUT, MARKUP, ROOT
from tests.hosting import Host

from .conftest import BuiltIn, Table
from .phone import SeatPhone, group_link

NARROW = {"width": 320, "height": 568}


@pytest.fixture
def secure_table(browser):
    """At 127.0.0.1, which a browser treats as it does HTTPS."""
    broker = BuiltIn()
    yield (table := Table(browser, broker.host.url, broker))
    table.close()
    broker.stop()


def is_sound(seat):
    seat.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert seat.page.evaluate(LAYOUT) + seat.page.evaluate(AXE) == []
    assert seat.page.locator("#xss").count() == 0


def test_one_link_seats_a_group_and_a_player_spends_the_week_with_no_network(secure_table):
    table, gm = secure_table, secure_table.gm
    link = group_link(gm)
    odile, bram = table.phone(SeatPhone, link, viewport=NARROW), table.phone(SeatPhone, link)
    gm.page.set_viewport_size(NARROW)
    words = odile.ask_for("Odile"), bram.ask_for("Bram")
    is_sound(odile)
    is_sound(gm.sees(*words).tap("Waiting to join"))
    gm.tap("Let in")
    odile.is_("live").tap("Tags", "Refund Lockpicks", "Refund for 9").sees("9 experience").tap("Close")
    bram.is_("live").tap("Book", "Party").type("Add loot", f"A bell{MARKUP}").tap("Add")
    odile.tap("Book", "Party").sees("A bell")
    is_sound(odile)
    odile.wait_for(
        "async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated'"
    )
    assert not [path for path in odile.run("caches.keys()") if "snapshot" in path]

    gm.page.goto("about:blank")
    odile.is_("away").tap("Sheet", "Spend experience").page.wait_for_selector("html[data-state=ready]")
    odile.tap("Spend experience").type("Tag", "Lantern").tap("More Level", "Buy for 4", "Close")
    odile.sees("Waiting for the GM").wait_until_offline_ready()
    table.broker.stop()
    odile.page.get_by_role("link", name="Done").click()
    odile.is_("offline").sees("Waiting for the GM", "Lantern", "Twin Knives")
    is_sound(odile)
    odile.tap("Notes").type("Write a note", "Trust nobody").tap("Add").type("Write a note", "Half a thou")
    odile.page.reload()
    odile.is_("offline").tap("Notes").sees("Trust nobody")
    expect(odile.page.get_by_label("Write a note")).to_have_value("Half a thou")

    table.broker.start()
    gm.open()
    odile.is_("live").sees("The GM's table has your change")
    expect(odile.page.get_by_text("Waiting for the GM")).to_have_count(0)
    assert (table.saved().heroes[0].tags[-1].name, table.saved().heroes[0].experience) == ("Lantern", 5)
    assert "Trust nobody" not in str(bram.is_("live").storage())

    gm.tap("Seats", "Odile", "Revoke this seat", "Change the link")
    odile.sees("This phone has no seat now").tap("Ask to join again")
    expect(odile.page.locator("#standing")).to_contain_text("no longer in use")
    bram.reload().sees("Bram")


def test_a_phone_with_no_room_is_told_so_and_can_still_play(table):
    phone = table.phone(SeatPhone, group_link(table.gm))
    phone.imitate("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
    phone.ask_for("Odile")
    phone.sees("storage is full")
    table.gm.tap("Let in")
    phone.is_("live").tap("Pass").sees("Enemies to act")


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.mosquitto
def test_the_manuals_mosquitto_carries_a_table_over_tls_with_a_login(browser, tmp_path, request):
    address = "::1" if has_ipv6() else "127.0.0.1"
    broker, host = Mosquitto(tmp_path, manuals_mosquitto(tmp_path, address), address), Host(broker=False)
    request.addfinalizer(broker.stop)
    request.addfinalizer(host.stop)
    table = Table(browser, host.url, broker)
    gm = table.gm.tap("Menu", "Invite players").unfold("I have a broker").tap("Choose a broker")
    gm.type("The broker's address", broker.url).unfold("It needs a login").type(
        "The players' user name", LOGIN[0]
    )
    gm.type("The players' password", "wrong").tap("Test it").sees("refused the user name or password")
    gm.type("The players' password", LOGIN[1]).tap("Test it").sees("That broker works").tap("Use it", "Close")
    odile = table.phone(SeatPhone, group_link(gm))
    odile.ask_for("Odile")
    gm.tap("Let in")
    odile.is_("live").tap("Pass").sees("Enemies to act")
    table.close()
