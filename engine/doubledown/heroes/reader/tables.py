"""A party in a spreadsheet, with a hero to a row or to a column, as the lines that each would write."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from ....core.folding import folded
from ....formats.pasted import Line
from ....formats.tables import Table, split_tables
from .figures import stat_called
from .items import Item, is_value, read_items, tidy
from .lines import PARTS, SEVERAL_STATS, Said, is_figure, level_in, read_line

_NUMBERED_TAG = re.compile(r"tag ?#?\d+(?: name)?")
_RANGE = re.compile(r" ?[(\[](?:\d ?[-–] ?\d|◆|level)[)\]]$", re.IGNORECASE)
_FIRST_CELL = re.compile(r'[ |"]*+([^\t|,;"\d]++)"?[\t|,;]')
_ITS_LEVEL = re.compile(r"(?:tag ?\d* ?)?(?:level|lvl|rank|◆) ?\d*")


def read_lines(lines: Sequence[Line], stats: Sequence[str]) -> Iterator[Said]:
    down_the_side = (_FIRST_CELL.match(line.text) for line in lines)
    may_be_turned = _has_stats((cell[1] for cell in down_the_side if cell), stats)

    def is_header(cells: list[str]) -> bool:
        first, *others = map(tidy, cells)
        heads_heroes = (others[1:] and not first) or PARTS.get(folded(first)) in ("name", "stats")
        is_names = any(others) and not any(map(is_value, others))
        return _has_stats(cells, stats) or bool(may_be_turned and heads_heroes and is_names)

    for piece in split_tables(_with_separators(lines, stats), is_header):
        if isinstance(piece, Table):
            yield from _read_table(piece, stats)
        else:
            yield from (said for line in piece for said in read_line(line.text, stats))


def _with_separators(lines: Sequence[Line], stats: Sequence[str]) -> list[Line]:
    """Without Markdown's outer pipes, and with levels written under their stats tied to them."""
    texts = [re.sub(r"^ *\|(.*\|.*)\| *$", r"\1", line.text) for line in lines]
    for at, text in enumerate(texts[:-1]):
        names, levels = (tidy(one).replace("/", " ").split() for one in (text, texts[at + 1]))
        is_spaced = not re.search("[\t|,;]", text) and len(names) == len(levels)
        if is_spaced and _has_stats(names, stats) and all(is_figure(name, stats) for name in names):
            texts[at : at + 2] = "\t".join(names), "\t".join(levels)
        elif len(levels) == 1 and is_value(levels[0]) and is_figure(tidy(text), stats):
            texts[at : at + 2] = f"{text} {levels[0]}", ""
    return [Line(line.number, text) for line, text in zip(lines, texts, strict=True)]


def _label(cell: str) -> str:
    """Without a reminder of its range, as in "Agility (1-5)"."""
    return _RANGE.sub("", tidy(cell)).rstrip(":")


def _has_stats(cells: Iterable[str], stats: Sequence[str]) -> bool:
    cells = list(map(_label, cells))
    found = {stat_called(cell, stats) for cell in cells} - {None}
    return len(found) >= SEVERAL_STATS and sum(map(is_value, cells)) < len(found)


def _read_table(table: Table, stats: Sequence[str]) -> Iterator[Said]:
    header, rows = table.header.cells, [row.cells for row in table.rows]
    if _has_stats(header, stats):
        labels = _with_a_name(header, stats)
        has_names = any(PARTS.get(folded(label)) == "name" for label in labels)
        for row in table.rows:
            is_hero = not row.is_title and (has_names or any(is_value(tidy(cell)) for cell in row.cells[:1]))
            cells = zip_longest(labels, row.cells, fillvalue="")
            yield from _record(cells, stats) if is_hero else _prose(row.cells, stats)
    elif _is_turned(header, rows, stats):
        labels = ["Name", *(_label(row[0]) for row in rows)]
        for column in list(zip_longest(header, *rows, fillvalue=""))[1:]:
            if any(column):
                yield from _record(zip(labels, column, strict=True), stats, has_loose_tags=True)
    else:
        yield from (said for cells in (header, *rows) for said in _prose(cells, stats))


def _is_turned(header: list[str], rows: list[list[str]], stats: Sequence[str]) -> bool:
    """Whether the stats go down the side, and the heroes along the top."""
    first, *others = (folded(tidy(cell)) for cell in header)
    is_of_heroes = PARTS.get(first) == "name" or (sum(map(bool, others)) > 1 and "level" not in others)
    return is_of_heroes and _has_stats((row[0] for row in rows), stats)


def _with_a_name(header: list[str], stats: Sequence[str]) -> list[str]:
    """If no column says that it has the names, they are in the first."""
    first, *others = labels = list(map(_label, header))
    if is_figure(first, stats) or any(PARTS.get(folded(label)) == "name" for label in labels):
        return labels
    return ["Name", *others]


def _prose(cells: list[str], stats: Sequence[str]) -> Iterator[Said]:
    for line in ", ".join(filter(None, cells)).splitlines():
        yield from read_line(line, stats)


def _record(
    cells: Iterable[tuple[str, str]], stats: Sequence[str], *, has_loose_tags: bool = False
) -> list[Said]:
    """`has_loose_tags` if an unknown label with a number is a tag."""
    names: list[Said] = []
    said: list[Said] = []
    last_tags = ""
    for label, cell in cells:
        key, text = folded(label), tidy("; ".join(map(tidy, cell.splitlines())))
        part = "tags" if _NUMBERED_TAG.fullmatch(key) else PARTS.get(key, "")
        part = part or (last_tags and not label and "tags") or ""
        written = f"{label}: {cell}".removeprefix(": ")
        if part == "name" and not names:
            names.append(Said(cell, tidy(cell), part="name"))
        elif not text:
            continue
        elif last_tags and is_value(text) and (not label or _ITS_LEVEL.fullmatch(key)):
            said[-1] = said[-1]._replace(items=read_items(f"{last_tags} {text}"))
        elif is_figure(label, stats) or (has_loose_tags and not part and is_value(text)):
            said.append(Said(written, text, [Item(label, text, text=written)]))
        elif part in ("tags", "exhausted") or level_in(label):
            said.append(Said(written, text, read_items(text), part or "tags", level_in(label)))
        else:
            said.append(Said(written, cell if key in ("notes", "note") else written, part="notes"))
        last_tags = text if part == "tags" else ""
    return names + said
