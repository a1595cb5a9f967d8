"""The phones at the door. They are only in memory: one that waits takes no seat and creates nothing."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, NamedTuple

from engine.core.limits import Text
from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json
from engine.plugin import NEWCOMER
from ui.platform.device import Device
from ui.wire.messages import Number

from .door import new_secret

MOST_WAITING = 12
MOST_CHOOSING = 48
# Long enough for a phone that is put down, and asks again by itself when it is picked up.
FORGOTTEN_SECONDS = 120
REDRAW_SECONDS = 0.15
WORDS = (
    "acorn anchor apple badger banjo beacon button candle carrot castle cherry comet copper cricket dragon "
    "falcon feather fiddle garden ginger goblet hammer harbour honey island jacket kettle ladder lantern "
    "lemon magnet maple marble meadow mitten otter parrot pebble pepper pillow rabbit ribbon rocket saddle "
    "spider thimble thunder tiger tulip turnip velvet violin wagon walnut walrus window"
)


@dataclass(frozen=True)
class Knock:
    """The `hero` that a phone asks for counts only with the last `challenge` that it was sent."""

    ping: Number
    challenge: Annotated[str, Text(32)]
    hero: Number | None = None


@dataclass(frozen=True)
class Caller:
    """Until it has asked for a `hero` it has no `word`, and the GM does not see it."""

    secret: str
    challenge: str
    heard_at: int
    hero: int | None = None
    word: str = ""
    is_refused: bool = False


class Offer(NamedTuple):
    """All that the door tells a phone of the table."""

    title: str
    heroes: Mapping[int, str]
    taken: Collection[int | None]


class Callers:
    """`changed` is called when the GM would see another list, a few times a second at most."""

    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        self._device, self._changed = device, changed
        self._callers: dict[str, Caller] = {}
        self._told: list[tuple[str, int | None]] = []
        self._is_due = self._is_watching = False

    @property
    def phones(self) -> list[Caller]:
        return [one for one in self._callers.values() if one.hero is not None]

    def rivals(self) -> set[int | None]:
        """The heroes that more than one phone asks for."""
        asked = Counter(one.hero for one in self.phones)
        return {hero for hero, times in asked.items() if hero != NEWCOMER and times > 1}

    def hear(self, secret: str, text: str, offer: Offer) -> None:
        try:
            knock = decode(Knock, read_json(text))
        except Refusal:
            return
        caller = self._callers.get(secret) or self._arrival(secret)
        is_full = caller.hero is None and len(self.phones) >= MOST_WAITING
        if knock.challenge == caller.challenge:
            caller = replace(caller, challenge=new_secret(9), heard_at=self._device.now())
            if knock.hero not in (NEWCOMER, *offer.heroes):
                caller = replace(caller, hero=None, word="", is_refused=False)
            elif knock.hero != caller.hero and not is_full and not caller.is_refused:
                caller = replace(caller, hero=knock.hero, word=self._new_word())
        self._callers[secret] = caller
        heroes = [
            {"id": id_, "name": name, "taken": id_ in offer.taken} for id_, name in offer.heroes.items()
        ]
        answer = {"ping": knock.ping, "challenge": caller.challenge, "title": offer.title, "heroes": heroes}
        own = {"hero": caller.hero, "word": caller.word, "refused": caller.is_refused, "full": is_full}
        self._device.wire.answer_knock(secret, json.dumps(answer | own))
        self._follow()

    def seat(self, secret: str) -> None:
        """Whoever else asked for that hero is turned away."""
        self._device.wire.answer_knock(secret, '{"seated":true}')
        if caller := self._callers.pop(secret, None):
            self.turn_away([one for one in self.phones if one.hero == caller.hero != NEWCOMER])

    def turn_away(self, callers: Collection[Caller]) -> None:
        self._callers |= {one.secret: replace(one, hero=None, word="", is_refused=True) for one in callers}
        self._follow()

    def clear(self) -> None:
        self._callers, self._told = {}, []

    def _arrival(self, secret: str) -> Caller:
        choosing = [one for one in self._callers.values() if one.hero is None]
        if len(choosing) >= MOST_CHOOSING:
            del self._callers[min(choosing, key=lambda one: one.heard_at).secret]
        return Caller(secret, new_secret(9), self._device.now())

    def _new_word(self) -> str:
        in_use = {one.word for one in self.phones}
        return Random(new_secret()).choice([word for word in WORDS.split() if word not in in_use])

    def _follow(self) -> None:
        if (now := [(one.word, one.hero) for one in self.phones]) != self._told and not self._is_due:
            self._is_due = True
            self._device.later(self._tell, REDRAW_SECONDS)
        self._told = now
        if now and not self._is_watching:
            self._is_watching = True
            self._device.later(self._forget_the_silent, FORGOTTEN_SECONDS / 4)

    def _tell(self) -> None:
        self._is_due = False
        self._changed()

    def _forget_the_silent(self) -> None:
        since, self._is_watching = self._device.now() - FORGOTTEN_SECONDS, False
        self._callers = {secret: one for secret, one in self._callers.items() if one.heard_at > since}
        self._follow()
