"""Stat blocks written as a table, with an enemy to each row or column."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from ....formats.pasted import Line, normalised, refusal_at
from ....formats.tables import Row
from ....reading.counts import split_count
from ....reading.entries import is_value, without_pips
from ....reading.sheets import Labels, Sheet, is_total
from ....reading.words import BULLETS, says_nothing, sealed, unmarked
from .drafts import Draft
from .tags import add_tags
from .vocabulary import STATS, TAGS, kind_of

_WORD_BREAK = re.compile(r"[_.#:*`-]|(?<=[a-z])(?=[A-Z\d])|\([^()]*+\)")
_TAG_COLUMN = re.compile(rf"(?i)({TAGS})?(?: name)? ?(\d*) ?(?:name|(level|lvl|diamonds|◆))? ?(\d*)")


def _is_header(cells: list[str]) -> bool:
    has_values = any(cell.lstrip("+").isdecimal() or '"' in cell for cell in cells)
    return not has_values and len({kind_of(_words(cell[:40])) for cell in set(cells)} & {"name", *STATS}) > 1


LABELS = Labels(_is_header, lambda cell: kind_of(_words(cell[:40])) == "name", fewest_columns=2)


def guarded(text: str, *, is_name: bool = True) -> str:
    """A cell that a spreadsheet will not run, and that the reader will take as it is."""
    core = text.lstrip("'")
    is_misread = split_count(_plain(core))[0] != core or is_total(core) or says_nothing(core)
    return "'" + text if core.startswith(tuple("=+-@\t")) or (is_name and is_misread) else text


def read_table(table: Sheet) -> Iterator[Draft | Line]:
    """Each enemy, and each row that is a title or a total."""
    titles = list(map(_plain, table.header.cells))
    kinds, levels = _columns(table.header)
    for row in table.rows:
        if row.is_title or is_total(row.cells[kinds.index("name")]):
            yield Line(row.line, " ".join(filter(None, row.cells)))
        else:
            yield _draft(row, titles, kinds, levels)


def _plain(cell: str) -> str:
    return normalised(unmarked(cell))


def _words(cell: str) -> str:
    return _plain(_WORD_BREAK.sub(" ", cell))


def _unguarded(cell: str, *, is_name: bool = True) -> str:
    """Nothing, unless it was guarded."""
    return cell[1:] if cell.startswith("'") and guarded(cell[1:], is_name=is_name) == cell else ""


def _columns(header: Row) -> tuple[list[str], dict[int, int]]:
    """What each column holds, and where the level is of each tag that has a column for it."""
    words = list(map(_words, header.cells))
    kinds, levels = list(map(kind_of, words)), {}
    parts = {at: found.groups("") for at, one in enumerate(words) if (found := _TAG_COLUMN.fullmatch(one))}
    tags = {at: before + after for at, (tag, before, level, after) in parts.items() if tag and not level}
    for at, (_, before, level, after) in parts.items():
        owners = [tag for tag in tags if (tags[tag] == before + after if before + after else tag == at - 1)]
        if level and owners:
            levels[owners[0]], kinds[at] = at, "level"
    # With no column called a name, the first one is. Of two, as in “Creature” and “Name”, it is the latter.
    names = sorted(
        (at for at, kind in enumerate(kinds) if kind == "name"),
        key=lambda at: "name" not in words[at].lower(),
    )
    kinds = ["tags" if at in tags else "" if at in names[1:] else kind for at, kind in enumerate(kinds)]
    kinds[0] = kinds[0] or ("" if names else "name")
    if missing := [kind for kind in ("name", *STATS) if kind not in kinds]:
        raise refusal_at(header.line, f"the header has no {missing[0].title()} column.")
    return kinds, levels


def _draft(row: Row, titles: list[str], kinds: list[str], levels: dict[int, int]) -> Draft:
    line, name, kind = row.line, row.cells[kinds.index("name")], ""
    plain, counts = (exact, []) if (exact := _unguarded(name)) else split_count(_plain(name))
    draft = Draft(plain, line, counts)
    for at, (cell, title, own_kind) in enumerate(zip_longest(row.cells, titles, kinds, fillvalue="")):
        # Tags whose commas were not quoted spill into the untitled columns after theirs.
        kind, text = own_kind or (kind if kind == "tags" and not title else ""), _plain(cell)
        level = _plain(row.cells[levels[at]]) if at in levels else ""
        if kind in STATS or (kind == "count" and text):
            draft.set_number(kind, text, line)
        elif cell and kind == "notes":
            draft.notes.append(_unguarded(cell, is_name=False) or cell)
        elif cell and not (kind or title or text.isdecimal()):
            draft.keep(cell, line)
        elif kind in ("name", "level") or (says_nothing(text) and level in ("", "0", text)):
            continue
        elif at in levels:
            draft.add_tag(_unguarded(cell) or text, without_pips(level), line)
        elif kind == "tags":
            for item in (
                sealed(_unguarded(cell) or cell).replace("<br>", "\n").replace("<br/>", "\n").split("\n")
            ):
                add_tags(draft, _plain(BULLETS.sub("", item)), line)
        elif title.lower().startswith("tag:") or "◆" in title or ("◆" in text and is_value(text)):
            if text != "0":
                draft.add_tag(title.split(":", 1)[-1].strip(" (◆)"), without_pips(text), line)
        elif title:
            draft.keep(f"{title.rstrip(':')}: {cell}", line)
        elif at:
            raise refusal_at(
                line, f"{text[:40]} is in a column with no header. Quote cells that hold commas."
            )
    return draft
