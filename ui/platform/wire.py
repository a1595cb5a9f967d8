"""The browser's end of `Wire`. static/js/wire.js does the work, and is not fetched until it is needed."""

import json
from collections.abc import Callable, Sequence
from typing import Any


class BrowserWire:
    """`lasting` and `once` wrap a function for JavaScript to call."""

    def __init__(self, glue: Any, lasting: Callable[[Any], Any], once: Callable[[Any], Any]) -> None:
        self._glue, self._lasting, self._once = glue, lasting, once
        self._listeners: tuple[Any, Any] | None = None

    def look(self, done: Callable[[str], None]) -> None:
        self._glue.live.look().then(done)

    def open(
        self,
        broker: str,
        table: str,
        secrets: Sequence[str],
        heard: Callable[[str, str], None],
        connected: Callable[[bool], None],
    ) -> None:
        self._listeners = self._listeners or (self._lasting(heard), self._lasting(connected))
        self._glue.live.open(broker, table, json.dumps(secrets), *self._listeners)

    def send(self, secret: str, text: str) -> None:
        self._glue.live.send(secret, text)

    def turn_away(self, seats: str) -> None:
        self._glue.live.turnAway(seats)

    def close(self) -> None:
        self._glue.live.close()

    def test(self, broker: str, done: Callable[[bool], None]) -> None:
        self._glue.live.test(broker).then(done)

    def soon(self, callback: Callable[[], None], *, after_paint: bool = True) -> None:
        self._glue.live.soon(self._once(callback), after_paint)
