"""The browser's end of `Wire`. static/js/wire.js does the work, and is not fetched until it is needed."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from .device import Hearer, Tested


class BrowserWire:
    """`lasting` and `once` wrap a function for JavaScript to call."""

    def __init__(self, glue: Any, lasting: Callable[[Any], Any], once: Callable[[Any], Any]) -> None:
        self._glue, self._lasting, self._once = glue, lasting, once
        self._listeners: list[Any] = []

    def look(self, done: Callable[[str], None]) -> None:
        self._glue.live.look().then(done)

    def open(self, line: str, heard: Hearer, knocked: Hearer, connected: Callable[[bool], None]) -> None:
        self._listeners = self._listeners or [self._lasting(one) for one in (heard, knocked, connected)]
        self._glue.live.open(line, *self._listeners)

    def new_keys(self, done: Callable[[str], None]) -> None:
        self._glue.live.newKeys().then(done)

    def answer_knock(self, secret: str, text: str) -> None:
        self._glue.live.answerKnock(secret, text)

    def send(self, secret: str, text: str) -> None:
        self._glue.live.send(secret, text)

    def allow(self, secret: str, pictures: Sequence[str]) -> None:
        self._glue.live.allow(secret, json.dumps(pictures))

    def turn_away(self, seats: str) -> None:
        self._glue.live.turnAway(seats)

    def listen_to_partner(self, heard: Callable[..., None]) -> None:
        self._glue.live.listenToPartner(self._lasting(heard))

    def to_partner(self, name: str, given: object = None, text: str = "") -> None:
        self._glue.live.toPartner(name, json.dumps(given), text)

    def close(self) -> None:
        self._glue.live.close()

    def test(self, broker: str, done: Callable[[Tested], None]) -> None:
        self._glue.live.test(broker).then(done)

    def soon(self, callback: Callable[[], None], *, after_paint: bool = True) -> None:
        self._glue.live.soon(self._once(callback), after_paint)
