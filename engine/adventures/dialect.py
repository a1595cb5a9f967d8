"""What a game adds to the Markdown of an adventure."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from .adventure import Setup

PARTS = ("places", "enemies", "clocks")
ACTS = ("act 1", "act 2", "act 3")

_WORD = re.compile(r"[^\W\d_]{2,}")
_LEADS_TO_A_NUMBER = re.compile(
    r" (?:at|in|on|of|by|to|for|is|are|after|until|than|round|turn|page|room|area|dc) \d++\W*+$",
    re.IGNORECASE,
)


class Line(NamedTuple):
    """A line of a paragraph, a heading or a table, as the parser placed it.

    `text` is its inline Markdown, and `source` the whole of it. Neither has comments. `depth` is how many
    lists it is in, and it `opens` its block if it is the first. No line of a `box` ever leaves the notes.
    """

    number: int
    text: str
    source: str = ""
    kind: Literal["text", "heading", "row", "box"] = "text"
    depth: int = 0
    opens: bool = True


class Part(NamedTuple):
    """The lines under a heading. `label` is what it means, and `heading` the GM's word for that."""

    label: str
    heading: str
    lines: Sequence[Line]


class Dialect:
    """This one is for a game with no part of its own in a scene, so everything stays in the notes."""

    def read(self, parts: Sequence[Part]) -> tuple[Setup | None, set[int]]:
        """With the numbers of the lines that it holds whole."""
        return None, set()

    def write(self, setup: Setup) -> str:
        return ""

    def knowing(self, blocks: Mapping[str, Callable[[], Sequence[Line]]]) -> Self:
        """For a page whose scenes may call for its stat blocks, given its lines by case-folded heading."""
        return self

    def lines_called_for(self) -> frozenset[int]:
        """Those of the page's stat blocks that have been looked up so far."""
        return frozenset()

    def enemy_named(self, name: str, setups: Iterable[Setup]) -> Setup | None:
        """The stats of the one with this case-folded name, in these setups or else in the library."""
        return None

    def is_a_stat_block(self, lines: Sequence[Line]) -> bool:
        return False

    def looks_playable(self, text: str) -> bool:
        """Whether a line of notes looks like something that belongs on the table."""
        return False

    def merged(self, old: Setup | None, typed: Setup | None, known: Setup | None) -> Setup | None:
        """With what has been typed into a scene's notes, but for what they were `known` to hold already."""
        return old

    def read_stats(self, name: str, lines: Sequence[Line]) -> Setup | None:
        """A person's stat block, if these lines are that and nothing else."""
        return None

    def write_stats(self, stats: Setup) -> list[str]:
        return []


def is_a_sentence(text: str) -> bool:
    """Rather than a name with its number, as a tag or a clock is."""
    is_long = re.search(r"(?:(?<!\S)[a-z][a-z'’]*+ ){4}", text)
    return bool(is_long or _LEADS_TO_A_NUMBER.search(text)) and "◆" not in text


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
