"""A screen that the players are watching never becomes the GM's at one touch."""

import pytest

from tests.ui.device import FakeDevice, Tester
from ui.display.players import DisplayWindow, displayed_campaign
from ui.storage.keys import SAVE


@pytest.fixture
def display():
    return Tester().tap("Try the dragon fight", "Player view")


@pytest.mark.parametrize("name", ["GM view", "Open in a second window"])
def test_no_one_button_leaves_the_display(display, name):
    assert "Fire Breath" not in display.tap(name).text
    assert "Heroes to act" in display.tap("Stay here").text
    assert "Fire Breath" in display.tap(name, "I am the GM").text


def test_back_and_a_reload_stay_on_the_display(display):
    display.app.back()
    assert display.pages == display.reloaded().pages == ["players"]


def test_a_fault_in_drawing_it_does_not_uncover_the_table(display, monkeypatch):
    faults = []
    display.app._report = faults.append
    monkeypatch.setattr("ui.display.players.display", lambda player: 1 / 0)
    display.app.redraw()
    assert ("No table to show" in display.text, display.pages, bool(faults)) == (True, ["players"], True)
    assert "Fire Breath" in display.tap("GM view", "I am the GM").text


def test_nor_does_a_campaign_that_goes_on_as_a_copy_or_is_deleted_in_another_tab(display):
    host, first = display.app.host, display.app.host.campaign_id
    host.shelf.held[first] = host.session
    display.device.storage.set(SAVE + first, "{}")
    display.app.storage_changed(None)
    assert (host.campaign_id != first, display.pages) == (True, ["players"])
    host.shelf.mark(host.campaign_id, deleted=True)
    display.app.storage_changed(None)
    assert "No table to show" in display.text


def test_a_second_window_stays_a_display_at_any_address():
    device = FakeDevice()
    assert displayed_campaign(device, "") is None
    assert [displayed_campaign(device, at) for at in ("players=abc", "", "share=2x")] == ["abc"] * 3


def test_a_second_window_follows_the_saves_with_no_controls_and_writes_nothing():
    gm = Tester().tap("Try the dragon fight")
    device, stored = FakeDevice(gm.device.storage), dict(gm.device.storage)
    window = DisplayWindow(device, gm.app.host.campaign_id)
    window.storage_changed()
    assert "Heroes to act" in str(device.painted)
    assert (list(window.controls), dict(device.storage), dict(device.tab_storage)) == ([], stored, {})
    device.storage.clear()
    window.storage_changed()
    assert "No table to show" in str(device.painted)
