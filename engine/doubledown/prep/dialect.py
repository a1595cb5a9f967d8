"""Double Down's part of an adventure's Markdown: Places, Enemies and Clocks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from typing import Self, TypeVar

from ...adventures.adventure import Setup
from ...adventures.dialect import Dialect, Line, Part, is_a_sentence, words_in
from ...adventures.notes.comments import as_written
from ...adventures.notes.spans import escaped, parted, plain, title_of
from ...adventures.reading import read_adventure
from ...core.limits import MAX_NAME
from ...scenery.clock import MAX_SEGMENTS, MIN_SEGMENTS
from ...scenery.state import MAX_PLACES
from ..enemies.statblocks.vocabulary import BONUS, HEALTH
from ..table.enemy import StatBlock
from .calls import COUNT, NUMBERS, named
from .encounter import MAX_PLANNED_CLOCKS, Fight, Foe, PlannedClock, fight_in
from .enemy_text import has_stats, read_foes, write_foe

_FLAG = "secret|hidden|progress|each round"
_CLOCK = re.compile(
    rf"(.+?)(?:\s*+(?<!\\)[:,–—-]\s*+|\s++|(?=[(\[]))[(\[]?(?:0/)?(\d{{1,2}})(?:[ -]segments?)?[)\]]?\.?"
    rf"(?:\s*+\(((?:{_FLAG})(?:,\s*+(?:{_FLAG}))*+)\))?",
    re.IGNORECASE,
)
_ODD_PLACE = r"[:：,(—]|(?<=\s)[-–](?=\s)|^\W|(?<=\d)[.)]"
_ODD_CLOCK = r"[:：]|[,–—(\[-](?=[*_]*$)|^\W|(?<=\d)[.)]"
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

Row = TypeVar("Row")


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

        def listed(label: str) -> list[Line]:
            return [line for part in parts if part.label == label for line in _listed(part.lines)]

        enemies = [line for part in parts if part.label == "enemies" for line in part.lines]
        foes, taken = read_foes(enemies, self._library)
        fight = Fight(tuple(foes), _places(listed("places"), taken), _clocks(listed("clocks"), taken))
        if not fight.summary:
            return None, set()
        wording = "\n\n".join(filter(None, (_wording(part, taken) for part in parts)))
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
            _joined(was.foes, new.foes, had.foes, lambda foe: foe.block.name),
            tuple(dict.fromkeys(_joined(was.places, new.places, had.places, str))),
            _joined(was.clocks, new.clocks, had.clocks, lambda clock: clock.name),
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


def _joined(
    old: Sequence[Row], typed: Sequence[Row], known: Sequence[Row], name: Callable[[Row], str]
) -> tuple[Row, ...]:
    """A line that stays in the notes may have been rewritten, and then it replaces what it gave before."""
    rows, gone = list(old), [one for one in known if one not in typed and one in old]
    for row in (one for one in typed if one not in known):
        if before := next((one for one in gone if name(one) == name(row) and one in rows), None):
            rows[rows.index(before)] = row
        else:
            rows.append(row)
    return tuple(rows)


def _wording(part: Part, taken: set[int]) -> str:
    lines = (one for one in part.lines if one.number in taken and one.kind != "box")
    body = "\n".join("\n" * (one.opens and not one.depth) + one.source for one in lines).strip("\n")
    return f"### {part.label.title()}\n{body}" if body else ""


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
        said += ["clocks", clock.name, *_flags(clock)]
    return words_in(" ".join(said))


def _flags(clock: PlannedClock) -> list[str]:
    return (
        ["secret"] * clock.secret + ["progress"] * (not clock.is_threat) + ["each round"] * clock.each_round
    )


def _listed(lines: Sequence[Line]) -> Iterator[Line]:
    """A list ends where Markdown ends it, and what is indented under an item is about that item."""
    depth = 0
    for at, line in enumerate(lines):
        if line.kind != "text":
            continue
        depth = depth or line.depth
        is_a_remark = not depth and at and line.opens and is_a_sentence(plain(line.text))
        if line.depth == depth and (line.opens or not depth) and not is_a_remark:
            yield line


def _still_says(fight: Fight) -> bool:
    """Whether its wording gives this fight in any campaign, whatever the library there."""
    scenes = read_adventure(f"## Scene\n{fight.wording}", FightDialect(())).adventure.scenes
    return [(scene.setup, scene.notes) for scene in scenes] == [(fight, "")]


def _written(fight: Fight) -> str:
    def clock(one: PlannedClock) -> str:
        flags = _flags(one)
        return f"- {escaped(one.name, _ODD_CLOCK)} {one.size}" + f" ({', '.join(flags)})" * bool(flags)

    sections = {
        "Places": "\n".join(f"- {escaped(place, _ODD_PLACE)}" for place in fight.places),
        "Enemies": "\n\n".join("\n".join(write_foe(foe)) for foe in fight.foes),
        "Clocks": "\n".join(map(clock, fight.clocks)),
    }
    return "\n\n".join(f"### {heading}\n{body}" for heading, body in sections.items() if body)


def _places(lines: Sequence[Line], taken: set[int]) -> tuple[str, ...]:
    """One to a bullet, or several on a line. One with a description is a place, and a note too."""
    places: list[str] = []
    for line in lines:
        text = line.text
        if len(text) > 40 * MAX_NAME or not (line.depth or plain(text)[:1].isalnum()):
            continue
        halves = parted(text)
        described = halves[0] if halves and plain(halves[1]) else ""
        if not (line.depth or described) and plain(text).endswith((".", "!", "?", ":")):
            continue
        names = [title_of(described or text)]
        names = names if described or line.depth else [one.strip() for one in re.split("[,;]", names[0])]
        if (
            all(name.strip() and len(name) <= MAX_NAME for name in names)
            and len(places + names) <= MAX_PLACES
        ):
            places += names
            taken.update(() if described else (line.number,))
    return tuple(places)


def _clocks(lines: Sequence[Line], taken: set[int]) -> tuple[PlannedClock, ...]:
    clocks: list[PlannedClock] = []
    for line in lines:
        several = (
            [] if line.depth else [_clock(one.strip()) for one in re.split(r"[,;](?![^(]*\))", line.text)]
        )
        found = several if several and all(several) else [_clock(line.text)]
        if all(found) and len(clocks) + len(found) <= MAX_PLANNED_CLOCKS:
            clocks += filter(None, found)
            taken.add(line.number)
    return tuple(clocks)


def _clock(text: str) -> PlannedClock | None:
    bare = re.sub(r"\\(?=[-.()\[\]])", "", text).removesuffix("**")
    if len(text) > 8 * MAX_NAME or not (found := _CLOCK.fullmatch(bare)):
        return None
    name, size, flags = (
        title_of(found[1] + "**" * (found[1].count("**") % 2)),
        int(found[2]),
        (found[3] or "").casefold(),
    )
    if not (MIN_SEGMENTS <= size <= MAX_SEGMENTS and name.strip() and len(name) <= MAX_NAME):
        return None
    return PlannedClock(
        name, size, "progress" not in flags, bool(re.search("secret|hidden", flags)), "round" in flags
    )
