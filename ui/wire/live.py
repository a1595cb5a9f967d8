"""The GM's end of the wire: the connection to the broker, and which seats are there. It knows no pages."""

from collections.abc import Callable, Sequence

from ui.platform.device import Device

from .messages import Hello, latest_tabs, read_hello

# A seat says hello every two seconds.
AWAY_SECONDS = 6


class Live:
    """A seat is known by its secret. `changed` is called when the connection or a seat comes or goes."""

    def __init__(
        self, device: Device, heard: Callable[[str, Hello], None], changed: Callable[[], None]
    ) -> None:
        self.is_open = self.is_connected = False
        # When each seat that is here was last heard.
        self.here: dict[str, int] = {}
        self._device, self._on_hello, self._changed = device, heard, changed
        self._pings: dict[str, dict[str, int]] = {}
        self._is_watching = False

    def open(self, broker: str, table: str, secrets: Sequence[str]) -> None:
        self.is_open = True
        self._device.wire.open(broker, table, secrets, self._heard, self._connected)

    def close(self) -> None:
        if self.is_open:
            self._device.wire.close()
        self.is_open = self.is_connected = False
        self.here, self._pings = {}, {}

    def revoke(self, secret: str) -> None:
        self._device.wire.send(secret, '{"revoked":true}')
        self.here.pop(secret, None)

    def admit(self, secret: str, hello: Hello) -> bool:
        """Count the seat as here, unless this message is a repeat or was overtaken by a later one."""
        pings = self._pings.get(secret, {})
        if hello.ping <= pings.get(hello.tab, -1):
            return False
        self._pings[secret] = latest_tabs(pings, hello.tab, hello.ping)
        if secret not in self.here:
            self._device.wire.soon(self._changed)
        self.here[secret] = self._device.now()
        self._watch()
        return True

    def _heard(self, secret: str, text: str) -> None:
        if hello := read_hello(text):
            self._on_hello(secret, hello)

    def _connected(self, is_connected: bool) -> None:
        if self.is_open and is_connected != self.is_connected:
            self.is_connected = is_connected
            self._changed()

    def _watch(self) -> None:
        if self.here and not self._is_watching:
            self._is_watching = True
            self._device.later(self._drop_the_silent, 2)

    def _drop_the_silent(self) -> None:
        was, now, self._is_watching = self.here, self._device.now(), False
        self.here = {secret: at for secret, at in was.items() if now - at <= AWAY_SECONDS}
        if self.here != was:
            self._changed()
        self._watch()
