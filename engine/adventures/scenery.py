"""Places and clocks in an adventure's Markdown, as every game has them."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..core.limits import MAX_NAME
from ..scenery.clock import MAX_PLANNED_CLOCKS, MAX_SEGMENTS, MIN_SEGMENTS, PlannedClock
from ..scenery.state import MAX_PLACES
from .dialect import Line, Part, is_a_sentence
from .notes.spans import escaped, parted, plain, title_of

_FLAG = "secret|hidden|progress|each round|each act"
_CLOCK = re.compile(
    rf"(.+?)(?:\s*+(?<!\\)[:,–—-]\s*+|\s++|(?=[(\[]))[(\[]?(?:0/)?(\d{{1,2}})(?:[ -]segments?)?[)\]]?\.?"
    rf"(?:\s*+\(((?:{_FLAG})(?:,\s*+(?:{_FLAG}))*+)\))?",
    re.IGNORECASE,
)
_ODD_PLACE = r"[:：,(—]|(?<=\s)[-–](?=\s)|^\W|(?<=\d)[.)]"
_ODD_CLOCK = r"[:：]|[,–—(\[-](?=[*_]*$)|^\W|(?<=\d)[.)]"

Row = TypeVar("Row")


def joined(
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


def wording_of(parts: Sequence[Part], taken: set[int]) -> str:
    return "\n\n".join(filter(None, (_wording(part, taken) for part in parts)))


def _wording(part: Part, taken: set[int]) -> str:
    lines = (one for one in part.lines if one.number in taken and one.kind != "box")
    body = "\n".join("\n" * (one.opens and not one.depth) + one.source for one in lines).strip("\n")
    return f"### {part.label.title()}\n{body}" if body else ""


def flags_of(clock: PlannedClock) -> list[str]:
    return (
        ["secret"] * clock.secret
        + ["progress"] * (not clock.is_threat)
        + ["each round"] * clock.each_round
        + ["each act"] * clock.each_act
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


def places_in(parts: Sequence[Part], taken: set[int]) -> tuple[str, ...]:
    """One to a bullet, or several on a line. One with a description is a place, and a note too."""
    places: list[str] = []
    for line in _under("places", parts):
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


def clocks_in(parts: Sequence[Part], taken: set[int]) -> tuple[PlannedClock, ...]:
    clocks: list[PlannedClock] = []
    for line in _under("clocks", parts):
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
        name,
        size,
        "progress" not in flags,
        bool(re.search("secret|hidden", flags)),
        "round" in flags,
        "act" in flags,
    )


def written(places: Sequence[str], clocks: Sequence[PlannedClock], enemies: str = "") -> str:
    def clock(one: PlannedClock) -> str:
        flags = flags_of(one)
        return f"- {escaped(one.name, _ODD_CLOCK)} {one.size}" + f" ({', '.join(flags)})" * bool(flags)

    sections = {
        "Places": "\n".join(f"- {escaped(place, _ODD_PLACE)}" for place in places),
        "Enemies": enemies,
        "Clocks": "\n".join(map(clock, clocks)),
    }
    return "\n\n".join(f"### {heading}\n{body}" for heading, body in sections.items() if body)


def _under(label: str, parts: Sequence[Part]) -> list[Line]:
    return [line for part in parts if part.label == label for line in _listed(part.lines)]
