"""Telling a title above a name from a name above a description."""

import re

from ...core.refusal import Refusal
from .drafts import refusal_at
from .fields import Field
from .markup import BOLD, ITALIC, PLAIN
from .quoting import shown

_TITLE_WORD = re.compile(
    r"\b(?:bestiary|enemies|monsters|creatures|foes|npcs|adversaries|villains|encounters?"
    r"|stat ?blocks?|session|chapter|campaign)\b",
    re.IGNORECASE,
)


def check_titles(above: list[Field], name: Field, *, detached: bool, last_name: Field | None) -> None:
    """Refuse unless the loose lines above a name can only be titles.

    `detached` says that a gap parts the name from its stats, as it would a description.
    """
    for title in above:
        # Between enemies, a line that looks like their names is an enemy with no stats.
        if last_name and title.layout.rank >= min(last_name.layout.rank, PLAIN):
            raise stray(title)
    if above and not _is_title(above[-1], name, detached):
        raise refusal_at(
            name.layout.line,
            f"the name could be {shown(above[-1].text)} or {shown(name.text)}. Remove the other line.",
        )


def stray(field: Field) -> Refusal:
    return refusal_at(
        field.layout.line,
        f"{shown(field.text)} is not a tag with a level, or an enemy with a bonus and health. "
        "Complete it, remove it or start it with “Notes:”.",
    )


def _is_title(title: Field, name: Field, detached: bool) -> bool:
    over, under = title.layout.rank, name.layout.rank
    if name.kind == "name" or (under <= BOLD and under != over):
        return True
    if under == ITALIC or _is_sentence(name.text):
        return False
    if _TITLE_WORD.search(title.text) or _is_sentence(title.text):
        return True
    if under <= BOLD or not name.layout.after_gap:
        return False
    return not detached or (over == under and not name.text.split()[-1].islower())


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?", "…")) or text.count(" ") > 6
