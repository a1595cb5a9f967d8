"""A roll or a rest that the GM sets up and a player finishes. engine/seats/requests.py has its commands."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Protocol, Self

from .core.limits import Id, Line, Text
from .core.play import Command
from .core.refusal import Refusal
from .formats import migrations
from .formats.codec import encode
from .formats.commands import read_command
from .formats.text import read_json

CommandText = Annotated[str, Text(4000)]


class Situation(Protocol):
    """A `Campaign`, which cannot be named this far down."""

    @property
    def game(self) -> Any: ...

    @property
    def checks(self) -> Any: ...

    @property
    def cast(self) -> Any: ...


class Askable(Command, ABC):
    """A command in which the difficulty and the enemy are the GM's, and the rest is one hero's."""

    @property
    @abstractmethod
    def asked_of(self) -> int:
        """The hero who would be asked, or 0 if there is none."""

    @abstractmethod
    def task(self, now: Situation) -> str:
        """In words that players may read, to follow "The GM asks you to"."""

    @abstractmethod
    def must_wait(self, now: Situation) -> bool:
        """For another roll to be settled, or for its turn."""

    @abstractmethod
    def answered(self, answer: Self) -> Self:
        """With the player's part taken from their answer, and nothing else."""

    def renewed(self, was: Situation, now: Situation) -> Self:
        """As it stands after a step. If it cannot stand, it is refused in words that players may read."""
        return self

    def masked(self) -> Self:
        """Without what the players may not see, or a die that was entered before."""
        return self

    def is_met_by(self, other: Self) -> bool:
        """Whether the GM, by sending this other, has done it for the player."""
        return other.asked_of == self.asked_of

    def picks(self, now: Situation) -> str:
        """The hero's stat and tag, of a roll that a player can propose."""
        raise Refusal("That is not a roll that a player can propose.")

    @property
    def text(self) -> str:
        return f'{{"{type(self).__name__}":{encode(self)}}}'


@lru_cache(maxsize=64)
def read_askable(text: str) -> Askable:
    if not isinstance(command := read_command(migrations.command(read_json(text))), Askable):
        raise Refusal("A player cannot be asked for that.")
    return command


@dataclass(frozen=True)
class Request:
    """One that is "proposed" waits for the GM's difficulty, "asked" for the player, and "ready" for its turn.

    One that is "done" stays until the others are, so that the GM sees who has answered.
    If it `is_own`, the player proposed it. What they are `trying` is between them and the GM.
    """

    id: Id
    hero: Id
    text: CommandText
    task: Line
    state: Literal["proposed", "asked", "ready", "done"] = "asked"
    is_own: bool = False
    trying: Line = ""

    @property
    def command(self) -> Askable:
        return read_askable(self.text)

    def verify(self) -> None:
        if self.command.asked_of != self.hero:
            raise Refusal("A request names the wrong hero.")
