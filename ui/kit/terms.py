"""A word of a game, and what it means."""

from collections.abc import Mapping
from typing import NamedTuple


class Term(NamedTuple):
    """`meaning` is two sentences."""

    word: str
    meaning: str


# A rulebook's terms, under their headings.
Glossary = Mapping[str, tuple[Term, ...]]
