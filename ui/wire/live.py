"""The GM's end of the wire: the connection to the broker, and which seats are there. It knows no pages."""

import json
from collections.abc import Callable, Sequence

from ui.platform.device import Device, Hearer

from .messages import Hello, latest_tabs, read_hello

# An idle seat says hello every 25 seconds, and one that is closed or hidden says so.
AWAY_SECONDS = 35
WATCH_SECONDS = 5


class Live:
    """A seat is known by its secret. `changed` is called when the connection or a seat comes or goes."""

    def __init__(
        self,
        device: Device,
        heard: Callable[[str, Hello], None],
        knocked: Hearer,
        changed: Callable[[], None],
    ) -> None:
        self.is_open = self.is_connected = False
        self.here: set[str] = set()
        self._device, self._on_hello, self._knocked, self._changed = device, heard, knocked, changed
        # For each tab of each seat: its last ping, and when that was heard, or 0 if it rests.
        self._tabs: dict[str, dict[str, tuple[int, int]]] = {}
        self._is_watching = False

    def open(self, broker: str, table: str, secrets: Sequence[str], door: dict[str, str] | None) -> None:
        self.is_open = True
        line = json.dumps({"broker": broker, "table": table, "secrets": secrets, "door": door})
        self._device.wire.open(line, self._heard, self._knocked, self._connected)

    def close(self) -> None:
        if self.is_open:
            self._device.wire.close()
        self.is_open = self.is_connected = False
        self.here, self._tabs = set(), {}

    def revoke(self, secret: str) -> None:
        self._device.wire.send(secret, '{"revoked":true}')
        self._tabs.pop(secret, None)
        self.here.discard(secret)

    def admit(self, secret: str, hello: Hello) -> bool:
        """Whether it is to be answered: not if it rests, is a repeat, or was overtaken by a later one."""
        tabs = self._tabs.get(secret, {})
        if hello.ping <= tabs.get(hello.tab, (-1, 0))[0]:
            return False
        heard_at = 0 if hello.resting else self._device.now()
        self._tabs[secret] = latest_tabs(tabs, hello.tab, (hello.ping, heard_at))
        self._count()
        return not hello.resting

    def _heard(self, secret: str, text: str) -> None:
        if hello := read_hello(text):
            self._on_hello(secret, hello)

    def _connected(self, is_connected: bool) -> None:
        if self.is_open and is_connected != self.is_connected:
            self.is_connected = is_connected
            self._changed()

    def _count(self) -> None:
        since = self._device.now() - AWAY_SECONDS
        here = {secret for secret, tabs in self._tabs.items() if any(at >= since for _, at in tabs.values())}
        if here != self.here:
            self.here = here
            self._device.wire.soon(self._changed)
        if here and not self._is_watching:
            self._is_watching = True
            self._device.later(self._count_again, WATCH_SECONDS)

    def _count_again(self) -> None:
        self._is_watching = False
        self._count()
