"""A roll that the GM sets up, and a player finishes."""

from typing import Any, Protocol, Self, runtime_checkable

from ..checks.state import Checks


@runtime_checkable
class Askable(Protocol):
    """A command in which the difficulty and the enemy are the GM's, and the rest is one hero's."""

    @property
    def roller(self) -> int | None:
        """The hero who is asked."""

    def occasion(self, state: Any, checks: Checks) -> object:
        """What the roll depends on. The request lapses when this changes, and cannot be made if None."""

    def masked(self) -> Self:
        """Without what the players may not see."""

    def answered(self, answer: Self) -> Self:
        """With the player's part taken from their answer, and nothing else."""
