"""A command that ends a roll. It is kept with its undo step, so that the roll can be settled afresh."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple, Self

from .core.play import Command
from .core.refusal import Refusal


class Die(NamedTuple):
    """With no `face`, it has not been rolled."""

    label: str
    face: int | None


class Settling(Command, ABC):
    """Each method is given a campaign with the roll in mid-air. Its type cannot be named this far down."""

    is_kept = True
    sides: ClassVar[int]

    @abstractmethod
    def roll_name(self, now: Any) -> str: ...

    @abstractmethod
    def dice(self, now: Any) -> list[Die]: ...

    @abstractmethod
    def showing(self, now: Any, die: int, face: int) -> Any:
        """With another face on one of `dice`."""

    @abstractmethod
    def called_off(self, now: Any) -> Any: ...

    @abstractmethod
    def doubts(self, was: Any, now: Any) -> Iterator[str]:
        """Why a roll that was made in `was` could not have been made so in `now`."""

    def refitted(self, was: Any, now: Any) -> Self:
        """The same choices, as far as they can still be made."""
        return self


def no_dice(sides: int) -> int:
    raise Refusal("Settling rolls no dice.")
