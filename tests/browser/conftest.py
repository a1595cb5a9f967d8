import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import launch_shell
from tests.hosting import Host

from .phone import PHONE, Phone
from .snapshot import Snapshot

# Not localhost by name, so the browser treats it as it would a laptop on a home network.
HOME_NETWORK = "laptop.test"


def pytest_configure(config):
    config.addinivalue_line("markers", "first_visit: its phones start Python with no snapshot")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # A test is over before the optimising compiler has earned back its work on Python's WebAssembly.
    flags = ("--js-flags=--liftoff-only", f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1")
    return launch_shell(playwright, *flags)


@pytest.fixture(scope="session")
def snapshot(browser):
    return Snapshot.take(browser)


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def new_phone(request, browser, host):
    """Makes a phone with a clean profile or, given one, another tab of it. No page may log an error.

    The profile holds Python's snapshot and nothing else, or not even that in a test marked `first_visit`.
    """
    phones = []

    def profile(options):
        context = browser.new_context(**PHONE | {"reduced_motion": "reduce"} | options)
        if not request.node.get_closest_marker("first_visit"):
            request.getfixturevalue("snapshot").give(context, host)
        return context

    def make(beside=None, **options):
        phones.append(Phone(beside.context if beside else profile(options), host.url))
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
