import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import launch
from tests.hosting import Host

from .phone import PHONE, Phone

# Not localhost by name, so the browser treats it as it would a laptop on a home network.
HOME_NETWORK = "laptop.test"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1")


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def new_phone(browser, host):
    """Makes a phone with a clean profile or, given one, another tab of it. No page may log an error."""
    phones = []

    def make(beside=None, **options):
        context = (
            beside.context
            if beside
            else browser.new_context(**PHONE | {"reduced_motion": "reduce"} | options)
        )
        phones.append(Phone(context, host.url))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone):
    return new_phone().open()


@pytest.fixture
def fight(phone):
    return phone.tap("Try the dragon fight")
