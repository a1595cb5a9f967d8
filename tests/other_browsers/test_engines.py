"""Whole scenes and imitated phones, in Firefox and in WebKit. tests/browser does the same in Chromium."""

import pytest

from engine import exports
from tests.browser import imitations, plays
from tests.browser.phone_checks import CHECKS, saved


@pytest.mark.parametrize("check", CHECKS)
def test_as_on_a_phone(window, check):
    check(window)


def test_when_webassembly_fails_the_cause_shows_and_the_campaign_can_be_exported(window):
    session = saved(plays.open_a_fight(window.imitate(imitations.INSTALLED_ON_IOS).open()))
    # Past the offline copy of the page, which was kept without the fault.
    window.run("navigator.serviceWorker.getRegistration().then((worker) => worker.unregister())")
    window.driver.get("about:blank")
    window.imitate(imitations.OUT_OF_MEMORY).driver.get(window.host.url)
    window.sees("RangeError: Out of memory").tap("Export The dragon fight").sees("Exported as")
    assert exports.import_sessions(window.run("shared[0].text").encode()) == (session,)


def test_a_page_that_the_host_has_added_to_starts_with_the_server_gone(window):
    window.host.injected += imitations.INJECTED
    plays.open_a_fight(window.open())
    assert window.run("tableStakes.offlineState()") == "ready"
    window.host.stop()
    window.reload().sees("Young Red Dragon")
