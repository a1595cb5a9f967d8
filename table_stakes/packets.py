"""The limits of the built-in broker, which are held to before amqtt reads a byte."""

import re
from collections.abc import Iterator

MOST_BYTES = 256 * 1024
MOST_CONTROL_BYTES = 512
MOST_SUBSCRIPTIONS = 8

# A packet's first byte. That of PUBLISH has no flags set, so it is QoS 0 and not retained.
_CONNECT, _PUBLISH, _SUBSCRIBE = 0x10, 0x30, 0x82
_ALLOWED = {_CONNECT, _PUBLISH, _SUBSCRIBE, 0xA2, 0xC0, 0xE0}
_MQTT_311 = b"\x00\x04MQTT\x04"
_WILL, _CLEAN_SESSION = 0x04, 0x02
# Not left to an amqtt plugin: with one, it loses messages whenever a client subscribes in mid-broadcast.
_TOPIC = re.compile(rb"\x00\x27ts1/[0-9a-f]{16}/[0-9a-f]{16}/[ud]")
# After its id, one topic at QoS 0. So nobody can listen to a table without knowing which it is.
_SUBSCRIPTION = re.compile(rb"(?s)..(%b|\x00\x18ts1/[0-9a-f]{16}/\+/[ud])\x00" % _TOPIC.pattern)


class OverLimitError(Exception):
    """The connection is to be closed."""


class Packets:
    """Cuts one client's bytes into MQTT packets, and lets through only ours, and none to be kept."""

    def __init__(self) -> None:
        self._bytes = bytearray()
        self._subscriptions = 0

    def feed(self, data: bytes) -> Iterator[bytes]:
        self._bytes += data
        while (sizes := self._sizes()) and len(self._bytes) >= sum(sizes):
            packet = bytes(self._bytes[: sum(sizes)])
            del self._bytes[: len(packet)]
            self._check(packet[0], packet[sizes[0] :])
            yield packet

    def _sizes(self) -> tuple[int, int] | None:
        """Of the next packet's header and body, once the header is whole."""
        if self._bytes and self._bytes[0] not in _ALLOWED:
            raise OverLimitError
        size = 0
        for at, byte in enumerate(self._bytes[1:4]):
            size |= (byte & 0x7F) << 7 * at
            is_last = byte < 0x80
            most = MOST_BYTES if self._bytes[0] == _PUBLISH else MOST_CONTROL_BYTES
            if size > most or (at == 2 and not is_last):
                raise OverLimitError
            if is_last:
                return at + 2, size
        return None

    def _check(self, kind: int, body: bytes) -> None:
        if kind == _PUBLISH and not _TOPIC.match(body):
            raise OverLimitError
        if kind == _SUBSCRIBE:
            self._subscriptions += 1
            if self._subscriptions > MOST_SUBSCRIPTIONS or not _SUBSCRIPTION.fullmatch(body):
                raise OverLimitError
        if kind == _CONNECT:
            flags = body[7] if body.startswith(_MQTT_311) and len(body) > 7 else 0
            if flags & (_WILL | _CLEAN_SESSION) != _CLEAN_SESSION:
                raise OverLimitError
