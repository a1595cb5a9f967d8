"""A screen that the players are watching never becomes the GM's at one touch."""

import pytest

from tests.ui.device import FakeDevice, Tester
from ui.display.players import DisplayWindow, displayed_campaign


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
