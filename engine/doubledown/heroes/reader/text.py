"""Heroes from text: typed in a chat, kept as Markdown, or copied from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....core.limits import MAX_HEROES
from ....core.refusal import Refusal
from ....formats.pasted import Line, lines_of, refusal_at
from ....reading.chats import messages
from ....reading.entries import has_pips
from ....reading.names import called
from ..readings import WrittenHero
from .figures import is_figure
from .hero import is_whole, read_hero
from .lines import Said, read_line
from .party import split_party
from .tables import read_lines

MAX_TEXT = 50_000
MAX_LINES = 2_000

_BARE_ROW = re.compile(r"(?<![\d.])(?:\d(?:\.0)?[ \t,;|/]++){5}\d(?!\d)")


class Party(NamedTuple):
    """`unused` lines belong to no hero: the talk in a chat, or a sheet's titles and totals."""

    heroes: list[WrittenHero]
    unused: list[Line]


def read_party(text: str, stats: Sequence[str], known: Sequence[str] = ()) -> Party:
    """`known` are the names at the table. A number in doubt stays with its hero, for the GM to settle."""
    if len(written := lines_of(text, MAX_TEXT)) > MAX_LINES:
        raise Refusal(f"This is {len(written):,} lines long; the most is {MAX_LINES:,}.")
    unused: list[Line] = []
    party: list[tuple[str, list[Said]]] = []
    for name, said in _passages(written, stats, known, unused):
        names = [one for one, _ in party]
        whose = "" if is_whole(said, stats) else called(name, names) or called(name, known)
        if whose and whose in names:
            party[names.index(whose)][1].extend([Said(""), *said])
        elif len(party) == MAX_HEROES:
            raise Refusal(f"There is room for {MAX_HEROES} heroes at most.")
        else:
            party.append((whose or name, said))
    heroes = [read_hero(name, said, stats, is_known=name in known) for name, said in party]
    has_stats = any(stat.is_written for hero in heroes for stat in hero.stats)
    if not has_stats and (row := next((line for line in written if _BARE_ROW.search(line.text)), None)):
        header = ", ".join(["Name", *stats[:3]])
        raise refusal_at(row.number, f"this is like a spreadsheet's row. Copy its header too: “{header}…”.")
    is_named = (one.part == "name" and one.rest for line in written for one in read_line(line.text, stats))
    has_more = (
        one.tags or one.changes or one.stress.is_written or one.experience.is_written for one in heroes
    )
    if not (has_stats or any(has_more) or any(is_named)):
        raise Refusal(f"No hero was found. Write a name, then stats such as “{stats[0]} 4”, then tags.")
    return Party(heroes, sorted(set(unused)))


def _passages(
    lines: list[Line], stats: Sequence[str], known: Sequence[str], unused: list[Line]
) -> Iterator[tuple[str, list[Said]]]:
    """In a chat, each sender's messages are read together, whoever spoke between them."""
    told: dict[str, list[Said]] = {}
    waiting: dict[str, list[Line]] = {}
    chat, names = messages(lines), list(known)
    for sender, written in chat:
        said = list(read_lines(written, stats, names, unused))
        before, may_add = waiting.pop(sender, []), sender in told or bool(called(sender, known))
        if (sender or chat[1:]) and not any(_tells(line, stats, may_add=may_add) for line in said):
            unused += before
            waiting[sender] = written
            continue
        # A message with no name may be about the one before it.
        if not next(split_party(said, stats, names))[0] and (is_whole(said, stats) or sender not in told):
            said = [*read_lines(before, stats, names, unused), *said]
        else:
            unused += before
        told.setdefault(sender, []).extend([*said, Said("")])
        names += (name for name, _ in split_party(said, stats, names) if name and not names[2 * MAX_HEROES :])
    unused[:] = [line for one in (unused, *waiting.values()) for line in one if line.text.strip()]
    for sender, said in told.items():
        for name, passage in split_party(said, stats, known):
            yield name or (sender if is_whole(passage, stats) else called(sender, known)), passage


def _tells(line: Said, stats: Sequence[str], *, may_add: bool) -> bool:
    """Whether it is part of a sheet, and not just talk. A sender who has a hero `may_add` a tag or a note."""
    valued = [item for item in line.items if item.value]
    is_labelled = line.rest and (line.level or line.part) and (may_add or line.part != "notes")
    if is_labelled or line.is_change or any(is_figure(item.name, stats) for item in valued):
        return True
    is_listed = valued[1:] or (
        may_add and any(item.name.istitle() or has_pips(item.value) for item in valued)
    )
    is_news = may_add and any(one.entry.name.istitle() for one in line.changes)
    return is_news or (bool(is_listed) and all(item.is_like_a_tag for item in valued))
