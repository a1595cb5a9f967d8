"""What a rule works with: the command it answers, the dice, and a place to say what happened."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from .event_kinds import EventKind
from .facts import Fact
from .limits import Id, Text
from .refusal import Refusal
from .words import stopped_once

Dice = Callable[[int], int]
"""Rolls a die with this many sides."""

# Room for the longest sentence that a command can write: a whole library's names.
Wording = Annotated[str, Text(100_000, multiline=True)]


@dataclass(frozen=True)
class Event:
    """Something that happened. Players never see a secret one, and read `masked` if numbers are hidden.

    One that `is_sum` is arithmetic, which the journal puts after the story.
    """

    kind: EventKind
    text: Wording
    about: tuple[Id, ...] = ()
    secret: bool = True
    masked: Wording = ""
    is_sum: bool = False
    facts: tuple[Fact, ...] = ()


class Command:
    """A request to change a campaign. Each is a frozen dataclass with a `run` method."""

    by_name: ClassVar[dict[str, type["Command"]]] = {}
    # Whether its undo step keeps it, for a later correction to play again.
    is_kept: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if Command.by_name.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two commands are called {cls.__name__}.")


class Play:
    """The world outside the state, for the length of one command, which will be this journal `entry`.

    `player` is the hero whose player sent it, or None for the GM.
    """

    def __init__(
        self, dice: Dice, next_id: int, *, override: bool = False, entry: int = 0, player: int | None = None
    ) -> None:
        self.entry, self.player = entry, player
        self.events: list[Event] = []
        self.next_id = next_id
        self._dice = dice
        self._override = override

    def of_player(self, hero: int) -> "Play":
        """For a command of theirs that has waited, and is played in the same step as this one."""
        return Play(self._dice, self.next_id, entry=self.entry, player=hero)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def roll(self, sides: int, face: int | None = None) -> int:
        """The face of a real die if there is one, or else a roll of ours."""
        face = self._dice(sides) if face is None else face
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} shows 1 to {sides}, not {face}.", "die")
        return face

    def forbid(self, reason: str) -> None:
        """Refuse a move that the rules forbid, unless the GM overrides them."""
        if not self._override:
            raise Refusal(reason, overridable=True)
        self.note("overridden", f"The GM overrides a rule: {reason}")

    def announce(self, kind: EventKind, text: str, *about: int, masked: str = "") -> None:
        """Record something that the whole table saw."""
        masked = "" if masked == text else stopped_once(masked)
        self.events.append(Event(kind, stopped_once(text), about, secret=False, masked=masked))

    def reckon(self, kind: EventKind, text: str, *about: int, masked: str = "") -> None:
        """Announce the arithmetic behind something."""
        self.announce(kind, text, *about, masked=masked)
        self.events[-1] = replace(self.events[-1], is_sum=True)

    def remember(self, fact: Fact) -> None:
        """Attach a fact to the last event. It is as secret as that is."""
        self.events[-1] = replace(self.events[-1], facts=(*self.events[-1].facts, fact))

    def note(self, kind: EventKind, text: str, *about: int) -> None:
        """Record something for the GM's eyes."""
        is_verbatim = kind in ("noted", "note_edited", "recap_edited")
        self.events.append(Event(kind, text if is_verbatim else stopped_once(text), about))
