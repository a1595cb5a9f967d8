"""A GM's real page, a broker, and whatever phones a test adds."""

import re

import pytest

from engine import exports
from tests.brokers import Mosquitto
from tests.browser.conftest import HOME_NETWORK
from tests.browser.phone import PHONE, Phone
from tests.hosting import Host
from tests.paths import FULL_TABLE

from .phone import SeatPhone, invitation

# The browser logs each attempt on a broker that is down, and a page cannot stop it.
BROKER_IS_DOWN = re.compile("WebSocket connection to 'ws|Failed to load resource: net::")


class BuiltIn:
    """The site and its broker stop and start together, as when the command is run again."""

    def __init__(self):
        self.host = Host()
        self.url = f"{self.host.url.replace('http', 'ws')}mqtt"

    def stop(self):
        self.host.stop()

    def start(self):
        self.host = Host(port=self.host.port)


class Table:
    def __init__(self, browser, site, broker):
        self._browser, self.broker, self.phones = browser, broker, []
        self.gm = self.phone(Phone, site).open()
        self.gm.choose_file("Import", FULL_TABLE.read_bytes()).tap("The Drowned Bell")

    def phone(self, kind, url, beside=None, **options):
        options = PHONE | {"reduced_motion": "reduce", "ignore_https_errors": True} | options
        self.phones.append(kind(beside.context if beside else self._browser.new_context(**options), url))
        return self.phones[-1]

    def seat(self, row, **options):
        return self.phone(SeatPhone, invitation(self.gm, row), **options).open()

    def saved(self):
        (key,) = (key for key in self.gm.storage() if key.startswith("table-stakes:save:"))
        return exports.join(self.gm.storage()[key], {}).campaign.table

    def close(self):
        for phone in self.phones:
            phone.context.close()
        assert [e for phone in self.phones for e in phone.errors if not BROKER_IS_DOWN.match(e)] == []


@pytest.fixture
def table(request, browser, tmp_path):
    """The built-in broker is reached as on a home network: by plain HTTP, with no crypto.subtle."""
    if getattr(request, "param", "amqtt") == "amqtt":
        broker = BuiltIn()
        table = Table(browser, broker.host.url.replace("127.0.0.1", HOME_NETWORK), broker)
    else:
        broker, host = Mosquitto(tmp_path), Host(broker=False)
        request.addfinalizer(host.stop)
        table = Table(browser, host.url, broker)
    request.addfinalizer(broker.stop)
    if isinstance(broker, Mosquitto):
        table.gm.tap("Menu", "Invite players").unfold("I have a broker").tap("Choose a broker")
        table.gm.type("The broker's address", broker.url)
        table.gm.tap("Test it").sees("That broker works").tap("Use it", "Close")
    yield table
    table.close()
