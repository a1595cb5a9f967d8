"""A party in a spreadsheet, with a hero to a row or to a column, as the lines that each would write."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from ....core.folding import folded
from ....formats.pasted import Line
from ....reading.entries import Entry, is_value, read_entries
from ....reading.sheets import Labels, Sheet, is_total, split_sheets
from .figures import MARKS, is_figure, stat_called
from .lines import PARTS, SEVERAL_STATS, Part, Said, level_in, read_line, tidy

_NUMBERED_TAG = re.compile(r"tag ?#?\d+(?: name)?")
_RANGE = re.compile(r" ?[(\[](?:\d ?[-–] ?\d|◆|level)[)\]]$", re.IGNORECASE)
_ITS_LEVEL = re.compile(r"(?:tag ?\d* ?)?(?:level|lvl|rank|◆) ?\d*")


def read_lines(
    lines: Sequence[Line], stats: Sequence[str], known: Sequence[str], unused: list[Line]
) -> Iterator[Said]:
    """A party's sheet may have titles above it and totals in it, which go to `unused`."""
    labels = Labels(lambda cells: _has_stats(cells, stats), _is_name)
    pieces = list(split_sheets(_with_separators(lines, stats), labels))
    for piece, following in zip_longest(pieces, pieces[1:]):
        if isinstance(piece, Sheet):
            totals = [row for row in piece.rows if is_total(row.cells[0])]
            unused += (Line(row.line, " ".join(filter(None, row.cells))) for row in totals)
            yield from _read_sheet(
                piece._replace(rows=[row for row in piece.rows if row not in totals]), stats
            )
            continue
        said = [one for line in piece for one in read_line(line.text, stats, known)]
        is_party = isinstance(following, Sheet) and any(map(_is_name, following.header.cells))
        if is_party and not any(one.stats(stats) or one.is_change or one.part == "tags" for one in said):
            unused += piece
        else:
            yield from said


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


def _is_name(cell: str) -> bool:
    return PARTS.get(folded(_label(cell))) == "name"


def _has_stats(cells: Iterable[str], stats: Sequence[str]) -> bool:
    cells = list(map(_label, cells))
    found = {stat_called(cell, stats) for cell in cells} - {None}
    is_news = any(map(_is_name, cells)) and any(is_figure(cell, stats) for cell in cells)
    values = sum(map(is_value, cells))
    return (len(found) >= SEVERAL_STATS and values < len(found)) or (is_news and not values)


def _read_sheet(sheet: Sheet, stats: Sequence[str]) -> Iterator[Said]:
    labels = list(map(_label, sheet.header.cells))
    # If no column says that it has the names, they are in the first.
    if not (is_figure(labels[0], stats) or any(map(_is_name, labels))):
        labels[0] = "Name"
    named = next((at for at, label in enumerate(labels) if _is_name(label)), None)
    for row in sheet.rows:
        cells = list(zip_longest(labels, row.cells, fillvalue=""))
        has_stats = any(cell and is_figure(label, stats) for label, cell in cells)
        is_tags = any(cell and _part(label) == "tags" for label, cell in cells)
        if not has_stats and is_tags and named is not None and not row.cells[named]:
            # More tags for the hero above.
            yield from _record(cells, stats)[1:]
        elif not row.is_title and (named is not None or is_value(tidy(row.cells[0]))):
            yield from _record(cells, stats, was_turned=sheet.was_turned)
        else:
            lines = ", ".join(filter(None, row.cells)).splitlines()
            yield from (said for line in lines for said in read_line(line, stats))


def _part(label: str) -> Part:
    is_tags = _NUMBERED_TAG.fullmatch(folded(label)) or level_in(label)
    return "tags" if is_tags else PARTS.get(folded(label), "")


def _record(cells: list[tuple[str, str]], stats: Sequence[str], *, was_turned: bool = False) -> list[Said]:
    """A cell with no label carries on the tags before it. Down the side, a tag's name may be a label."""
    names: list[Said] = []
    said: list[Said] = []
    last_tags, above, level = "", "", ""
    tags_at = next((at for at, (label, _) in enumerate(cells) if _part(label) == "tags"), None)
    last_stat = max(at * (stat_called(label, stats) is not None) for at, (label, _) in enumerate(cells))
    for at, (label, cell) in enumerate(cells):
        text, written = tidy("; ".join(map(tidy, cell.splitlines()))), f"{label}: {cell}".removeprefix(": ")
        part = _part(label) or ("tags" if above == "tags" and not label else "")
        is_its_level = (
            bool(last_tags) and is_value(text) and (not label or _ITS_LEVEL.fullmatch(folded(label)))
        )
        above, level = (part, level_in(label)) if label and not is_its_level else (above, level)
        if part == "name" and not names:
            names.append(Said(cell, tidy(cell), part="name"))
        elif is_its_level:
            said[-1] = said[-1]._replace(items=read_entries(f"{last_tags} {text}", MARKS))
        elif text and part in ("tags", "exhausted"):
            said.append(Said(written, text, read_entries(text, MARKS), part, level))
        elif text[:1] in ("+", "-") and text[1:].isdecimal() and is_figure(label, stats):
            said += read_line(f"{label} {text}", stats)
        elif text and (is_figure(label, stats) or (label and not part and is_value(text))):
            is_tag = was_turned and at > (last_stat if tags_at is None else tags_at)
            entry = Entry(label, text, text=written)
            said.append(Said(written, text, [entry], "" if is_tag else "stats"))
        elif text:
            is_note = folded(label) in ("notes", "note")
            said.append(
                Said(written, cell if is_note else written, part="notes" if part == "notes" else "unread")
            )
        last_tags = text if part == "tags" and not is_its_level else ""
    return names + said
