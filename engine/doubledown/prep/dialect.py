"""Double Down's part of an adventure's Markdown: Places, Enemies and Clocks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...adventures.adventure import Setup
from ...adventures.dialect import Dialect, Line, Part
from ...adventures.parser import BULLET, escaped, title_of
from ...adventures.reading import read_adventure
from ...core.limits import MAX_NAME
from ...scenery.clock import MAX_SEGMENTS, MIN_SEGMENTS
from ...scenery.state import MAX_PLACES
from ..table.enemy import StatBlock
from .encounter import MAX_PLANNED_CLOCKS, Fight, PlannedClock, fight_in
from .enemy_text import read_foes, words_in, write_foe

_FLAG = "secret|progress|each round"
_CLOCK = re.compile(
    rf"(.+?)(?:\s*+(?<!\\)[:,–—-]\s*+|\s++|(?=[(\[]))[(\[]?(?:0/)?(\d{{1,2}})(?:[ -]segments?)?[)\]]?\.?"
    rf"(?:\s*+\(((?:{_FLAG})(?:,\s*+(?:{_FLAG}))*+)\))?",
    re.IGNORECASE,
)
_DESCRIBED = re.compile(r"(.+?)(?:(?<!\\):(?:\*\*)?\s|\s[-–—]\s)\s*\S.*")
_ODD_PLACE = r"[:：]|\s[-–—]\s|^\W"
_ODD_CLOCK = r"[:：,–—(\[-][*_]*$|^\W"
_STAND_IN = "Someone"


class FightDialect(Dialect):
    def __init__(self, library: Iterable[StatBlock]) -> None:
        self._library = {block.name.casefold(): block for block in library}

    def read(self, parts: Sequence[Part]) -> tuple[Setup | None, set[int]]:
        if not parts:
            return None, set()

        def under(label: str) -> list[Line]:
            return [line for part in parts if part.label == label for line in (*part.lines, Line(0, ""))]

        foes, taken = read_foes(under("enemies"), self._library)
        fight = Fight(tuple(foes), _places(under("places"), taken), _clocks(under("clocks"), taken))
        if not fight.summary:
            return None, set()
        wording = "\n\n".join(filter(None, (_wording(part, taken) for part in parts)))
        # A draft has no word that the final text lacks, and is far quicker to write.
        says_more = all(
            words_in(wording) - words_in(_written(fight, as_a_draft=one)) for one in (True, False)
        )
        return replace(fight, wording=wording) if says_more else fight, taken

    def write(self, setup: Setup) -> str:
        fight = fight_in(setup)
        return fight.wording if fight.wording and _still_says(fight) else _written(fight)

    def read_stats(self, name: str, lines: Sequence[Line]) -> Setup | None:
        foes, taken = read_foes([Line(0, _STAND_IN), *(Line(n, text.strip()) for n, text in lines)], {})
        if len(foes) != 1 or not taken.issuperset(line.number for line in lines):
            return None
        stats = Fight(tuple(foes)).called(name)
        # A label such as “Hit points” would be respelled, so those lines stay as they were written.
        lost = words_in(" ".join(text for _, text in lines)) - words_in(" ".join(self.write_stats(stats)))
        return None if any(len(word) > len("mod") for word in lost) else stats

    def write_stats(self, stats: Setup) -> list[str]:
        return [line for foe in fight_in(stats).foes[:1] for line in write_foe(foe)[1:]]


def _wording(part: Part, taken: set[int]) -> str:
    body = "\n".join(text for number, text in part.lines if number in taken or not text.strip()).strip("\n")
    return f"### {part.label.title()}\n{body}" if body.strip() else ""


def _still_says(fight: Fight) -> bool:
    """Whether its wording gives this fight in any campaign, whatever the library there."""
    scenes = read_adventure(f"## Scene\n{fight.wording}", FightDialect(())).adventure.scenes
    return [(scene.setup, scene.notes) for scene in scenes] == [(fight, "")]


def _written(fight: Fight, *, as_a_draft: bool = False) -> str:
    def clock(one: PlannedClock) -> str:
        flags = ["secret"] * one.secret + ["progress"] * (not one.is_threat) + ["each round"] * one.each_round
        return f"- {escaped(one.name, _ODD_CLOCK)} {one.size}" + f" ({', '.join(flags)})" * bool(flags)

    sections = {
        "Places": "\n".join(f"- {escaped(place, _ODD_PLACE)}" for place in fight.places),
        "Enemies": "\n\n".join("\n".join(write_foe(foe, as_a_draft=as_a_draft)) for foe in fight.foes),
        "Clocks": "\n".join(map(clock, fight.clocks)),
    }
    return "\n\n".join(f"### {heading}\n{body}" for heading, body in sections.items() if body)


def _places(lines: Sequence[Line], taken: set[int]) -> tuple[str, ...]:
    """One to a bullet, or several on a line. One with a description is a place, and a note too."""
    places: list[str] = []
    for number, text in lines:
        bullet = BULLET.match(text)
        text = text[bullet.end() if bullet else 0 :].strip()
        if not text or len(text) > 40 * MAX_NAME or not (bullet or text.lstrip("*_")[:1].isalnum()):
            continue
        described = _DESCRIBED.fullmatch(text)
        if not (bullet or described) and text.rstrip("*_").endswith((".", "!", "?", ":")):
            continue
        names = [
            title_of(one)
            for one in ([described[1]] if described else [text] if bullet else re.split("[,;]", text))
        ]
        if (
            all(name.strip() and len(name) <= MAX_NAME for name in names)
            and len(places + names) <= MAX_PLACES
        ):
            places += names
            taken.update(() if described else (number,))
    return tuple(places)


def _clocks(lines: Sequence[Line], taken: set[int]) -> tuple[PlannedClock, ...]:
    clocks: list[PlannedClock] = []
    for number, text in lines:
        bullet = BULLET.match(text)
        text = text[bullet.end() if bullet else 0 :].strip()
        if len(text) > 8 * MAX_NAME or not (found := _CLOCK.fullmatch(text.removesuffix("**"))):
            continue
        name, size, flags = title_of(found[1]), int(found[2]), (found[3] or "").casefold()
        fits = MIN_SEGMENTS <= size <= MAX_SEGMENTS and name.strip() and len(name) <= MAX_NAME
        if fits and len(clocks) < MAX_PLANNED_CLOCKS:
            clocks.append(
                PlannedClock(name, size, "progress" not in flags, "secret" in flags, "round" in flags)
            )
            taken.add(number)
    return tuple(clocks)
