"""What a game adds to the Markdown of an adventure."""

from collections.abc import Sequence
from typing import NamedTuple

from .adventure import Setup

PARTS = ("places", "enemies", "clocks")


class Line(NamedTuple):
    """Numbered from 1, as an editor would."""

    number: int
    text: str


class Part(NamedTuple):
    """The lines under a heading that has a meaning, such as Enemies. `label` is in lower case."""

    label: str
    heading: Line
    lines: Sequence[Line]


class Dialect:
    """This one is for a game with no part of its own in a scene, so everything stays in the notes."""

    def read(self, parts: Sequence[Part]) -> tuple[Setup | None, set[int]]:
        """With the numbers of the lines that it holds whole."""
        return None, set()

    def write(self, setup: Setup) -> str:
        return ""

    def read_stats(self, name: str, lines: Sequence[Line]) -> Setup | None:
        """A person's stat block, if these lines are that and nothing else."""
        return None

    def write_stats(self, stats: Setup) -> list[str]:
        return []
