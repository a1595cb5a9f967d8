"""Double Down's part of an adventure's Markdown: Places, Enemies and Clocks."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from typing import Self

from ...adventures.adventure import Setup
from ...adventures.dialect import Dialect, Line, Part, words_in
from ...adventures.notes.comments import as_written
from ...adventures.reading import read_adventure
from ...adventures.scenery import clocks_in, flags_of, joined, places_in, wording_of, written
from ..enemies.statblocks.vocabulary import BONUS, HEALTH
from ..table.enemy import StatBlock
from .calls import COUNT, NUMBERS, named
from .encounter import Fight, Foe, fight_in
from .enemy_text import has_stats, read_foes, write_foe

_STAND_IN = "Someone"
_NUMBERS = frozenset(NUMBERS)
_LONGEST_LABEL = 50
_DIGIT = re.compile(r"\d")
_PLAYABLE = re.compile(
    rf"\d ?◆|(?<![\w.])\d++ ?[x×] ?[*_\[]*+[^\W\d]{{3}}|[^\W\d_][*_\]]*+ \(?[x×] ?\d"
    rf"|(?<!\d)[1-9]\d*+ ?(?:{HEALTH})\b"
    rf"|\b(?:{BONUS}|{HEALTH}|armou?r class)\b[\s*_:=|\\]*+[+−-]?\d|\b(?:clock|countdown)\b.{{0,40}}\d"
    r"|\d[ -]segments?\b|`encounter:",
    re.IGNORECASE,
)
_SOME = re.compile(rf"\b{COUNT} ++[*_\[]*+(?=((?:[\w'’-]++ ?){{1,4}}))", re.IGNORECASE)


class FightDialect(Dialect):
    def __init__(self, library: Iterable[StatBlock]) -> None:
        self._called_for: set[int] = set()
        self._library: Callable[[str], StatBlock | None] = {one.name.casefold(): one for one in library}.get

    def knowing(self, blocks: Mapping[str, Callable[[], Sequence[Line]]]) -> Self:
        @cache
        def on_the_page(name: str) -> StatBlock | None:
            foes, taken = read_foes(blocks[name](), lambda _: None) if name in blocks else ([], set())
            other._called_for.update(taken)
            return next((one.block for one in foes if one.block.name.casefold() == name), self._library(name))

        other = copy(self)
        other._library, other._called_for = on_the_page, set()
        return other

    def lines_called_for(self) -> frozenset[int]:
        return frozenset(self._called_for)

    def read(self, parts: Sequence[Part]) -> tuple[Setup | None, set[int]]:
        if not parts:
            return None, set()

        enemies = [line for part in parts if part.label == "enemies" for line in part.lines]
        foes, taken = read_foes(enemies, self._library)
        fight = Fight(tuple(foes), places_in(parts, taken), clocks_in(parts, taken))
        if not fight.summary:
            return None, set()
        wording = wording_of(parts, taken)
        # Writing it out is slow, and most wordings have nothing but its names and our own words.
        says_more = words_in(wording) - _words_of(fight) and words_in(wording) - words_in(_written(fight))
        return replace(fight, wording=wording) if says_more else fight, taken

    def write(self, setup: Setup) -> str:
        fight = fight_in(setup)
        if not fight.wording:
            return _written(fight)
        return (
            fight.wording
            if _still_says(fight)
            else f"{_written(fight)}\n\n{as_written(fight.wording).strip()}"
        )

    def looks_playable(self, text: str) -> bool:
        digit = _DIGIT.search(text)
        if not digit and _NUMBERS.isdisjoint(text.casefold().replace("*", " ").split()):
            return False
        runs = (found[1].split() for found in _SOME.finditer(text))
        names = (" ".join(words[:end]) for words in runs for end in range(1, len(words) + 1))
        return bool(digit and _PLAYABLE.search(text, max(digit.start() - _LONGEST_LABEL, 0))) or any(
            named(name, self._library) for name in names
        )

    def enemy_named(self, name: str, setups: Iterable[Setup]) -> Setup | None:
        prepared = {foe.block.name.casefold(): foe.block for one in setups for foe in fight_in(one).foes}
        block = named(name, prepared.get) or named(name, self._library)
        return Fight((Foe(block),)) if block else None

    def is_a_stat_block(self, lines: Sequence[Line]) -> bool:
        return has_stats("\n".join(line.text for line in lines))

    def merged(self, old: Setup | None, typed: Setup | None, known: Setup | None) -> Setup | None:
        was, new, had = fight_in(old), fight_in(typed), fight_in(known)
        fight = Fight(
            joined(was.foes, new.foes, had.foes, lambda foe: foe.block.name),
            tuple(dict.fromkeys(joined(was.places, new.places, had.places, str))),
            joined(was.clocks, new.clocks, had.clocks, lambda clock: clock.name),
        )
        return old if fight == was else fight if old else typed

    def read_stats(self, name: str, lines: Sequence[Line]) -> Setup | None:
        foes, taken = read_foes(
            [Line(-1, _STAND_IN), *(one._replace(depth=0) for one in lines)], lambda _: None
        )
        if (
            len(foes) != 1
            or foes[0].block.name != _STAND_IN
            or not taken.issuperset(one.number for one in lines)
        ):
            return None
        return Fight(tuple(foes)).called(name)

    def write_stats(self, stats: Setup) -> list[str]:
        return [line for foe in fight_in(stats).foes[:1] for line in write_foe(foe)[1:]]


def _words_of(fight: Fight) -> set[str]:
    """Those that it is sure to be written with."""
    said = [*fight.places, "places" * bool(fight.places)]
    for foe in fight.foes:
        said += [
            "enemies bonus health",
            foe.block.name,
            foe.place and f"at {foe.place}",
            "hidden" * foe.hidden,
        ]
        said += [*(tag.name for tag in foe.block.tags), foe.block.notes and f"notes {foe.block.notes}"]
    for clock in fight.clocks:
        said += ["clocks", clock.name, *flags_of(clock)]
    return words_in(" ".join(said))


def _still_says(fight: Fight) -> bool:
    """Whether its wording gives this fight in any campaign, whatever the library there."""
    scenes = read_adventure(f"## Scene\n{fight.wording}", FightDialect(())).adventure.scenes
    return [(scene.setup, scene.notes) for scene in scenes] == [(fight, "")]


def _written(fight: Fight) -> str:
    return written(fight.places, fight.clocks, "\n\n".join("\n".join(write_foe(foe)) for foe in fight.foes))
