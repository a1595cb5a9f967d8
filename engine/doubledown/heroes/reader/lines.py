"""What a line of text says about a hero, before it is known whose it is."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ....core.folding import folded
from ....formats.pasted import normalised
from ....reading.changes import Change, read_changes
from ....reading.entries import PIPS, VALUE, Entry, has_number, read_entries
from ....reading.names import openings
from ....reading.words import unmarked
from .figures import MARKS, TALLIES, is_figure, stat_called

# A line with this many is a list of stats, whatever else it may look like.
SEVERAL_STATS = 3

Part = Literal["", "name", "stats", "tags", "exhausted", "notes", "unread"]
_WORDS: dict[Part, str] = {
    "name": "name|hero|character|hero name|character name|pc",
    "stats": "stats|stat|attributes|attribute",
    "tags": "tags|tag|traits|gear|powers",
    "exhausted": "exhausted|exhausted tags",
    "notes": "notes|note|background|backstory|bio|description|appearance|history|story|personality|about",
}
PARTS = {word: part for part, words in _WORDS.items() for word in words.split("|")}
COLUMNS = ("level", "levels", "value", "rank", "score", "exhausted", "notes")

_BULLET = re.compile(r"^(?:[#>]++ ?|[-+*–—] (?!\d+ ?(?i:e?xp|stress))|[•·▪‣◦→➤►▸] ?|\d{1,2}[.)] |\[ \] ?)++")
_LEVEL = rf"(?:(?:level|lvl?|rank|tier)\.? ?(\d)◆?|(\d) ?◆?|(◆[{PIPS}]*))"
_GROUP = re.compile(rf"(?:tags (?:at )?)?\(?{_LEVEL}\)?(?: tags)?")
_LEVEL_FIRST = re.compile(rf"(\d ?◆|◆+) ([^\d{PIPS}]+,[^\d{PIPS}]+)")
_LABEL = re.compile(r"([^:=]{1,24}?) ?(?:[:=]| [-–—] |$) ?(.*)")
_NEXT_LABEL = re.compile(rf"(?<=[\d{PIPS}.;,|)]) (?=(?:tags|notes|exhausted|stats|[1-5]◆) ?:)", re.IGNORECASE)
_NEXT_FIGURE = re.compile(rf"(?<=[\d{PIPS})])\.? (?:- )?(?=([^\W\d]{{2,20}})\.?[ :=(]*+[\d+{PIPS}])")
_TWO_TAGS = re.compile(r"(?!(?i:mark|mk|type|model|class|level) )[^\d,;]+ [1-5] [A-Z][^\d,;]+ [1-5]")
_REMARK = re.compile(rf"({VALUE}) (?!or |to |of |(?i:e?xp)$)([^\d{PIPS}]+)")
_NAME_FIRST = re.compile(r"(.{1,80}?)(?: ?[:,;|(]| [-–—]|) ?\b(([^\W\d]{3,20})[ :=]*+" + VALUE + ".*)")


class Said(NamedTuple):
    """`part` and `level` are from its label, and `rest` follows that. `written` is what notes would keep."""

    written: str
    rest: str = ""
    items: Sequence[Entry] = ()
    part: Part = ""
    level: str = ""
    is_heading: bool = False
    changes: Sequence[Change] = ()

    @property
    def is_change(self) -> bool:
        return any(change.is_sure for change in self.changes)

    @property
    def is_news(self) -> bool:
        """Whether it could change a sheet, were it under a name."""
        return (
            bool(self.changes) or self.part in ("tags", "exhausted") or any(one.value for one in self.items)
        )

    def stats(self, names: Sequence[str]) -> set[int]:
        found = (stat_called(item.name, names) for item in self.items if item.value)
        return (
            set()
            if self.part in ("tags", "exhausted") or self.is_change
            else {at for at in found if at is not None}
        )


def tidy(line: str) -> str:
    """Without Markdown's bullets and emphasis."""
    return unmarked(_BULLET.sub("", normalised(line)))


def read_line(line: str, stats: Sequence[str], known: Sequence[str] = ()) -> Iterator[Said]:
    """A whole hero may be on one line, so it may say several things. `known` are the names at the table."""
    text, is_heading = tidy(line), line.lstrip().startswith("#")
    if re.fullmatch(r"\s*(?:```|~~~)[a-z]*\s*", line):
        return
    if not any(sign.isalnum() or sign in PIPS for sign in text):
        yield Said("")
        return
    for name, rest in openings(text, known):
        news = _labelled(rest, stats)
        is_listed = news.part in ("tags", "exhausted") or (
            ":" in text and not news.part and has_number(rest[-1])
        )
        if (
            news.changes
            or is_listed
            or any(item.value and is_figure(item.name, stats) for item in news.items)
        ):
            yield Said(name, name, part="name")
            yield from read_line(rest, stats)
            return
    parts = [text] if _labelled(text, stats).part == "notes" else _NEXT_LABEL.split(text)
    first = _labelled(parts[0].rstrip(".;,|") if parts[1:] else text, stats)
    if named := _name_before_stats(first, stats):
        yield from named
    else:
        yield first._replace(written=first.written if parts[1:] else line.strip(), is_heading=is_heading)
    yield from (_labelled(part, stats) for part in parts[1:])


def level_in(label: str) -> str:
    """The level of a group of tags that is headed "3◆" or "Level 3"."""
    group = _GROUP.fullmatch(folded(label))
    return "".join(group.groups("")) if group else ""


def _labelled(text: str, stats: Sequence[str]) -> Said:
    label, rest = found.groups() if (found := _LABEL.fullmatch(text)) else ("", "")
    if part := PARTS.get(folded(label)):
        return Said(text, rest, () if part in ("name", "notes") else _items(rest, stats), part)
    if (group := _LEVEL_FIRST.fullmatch(text)) and not level_in(label):
        label, rest = group.groups()
    if (level := level_in(label)) and not text.isdigit():
        return Said(text, rest, _items(rest, stats), level=level)
    first, *others = [folded(cell).strip() for cell in re.split("[|,; ]+", text.strip("|"))] or [""]
    if (
        others
        and PARTS.get(first) in ("stats", "tags")
        and all(one in COLUMNS for one in filter(None, others))
    ):
        return Said(text, part=PARTS[first])
    changes = read_changes(text, lambda name: is_figure(name, stats), MARKS)
    # No sheet gives stress or experience a sign.
    changes = [
        one._replace(is_sure=one.is_sure or (one.verb == "shift" and folded(one.entry.name) in TALLIES))
        for one in changes
    ]
    return Said(text, text, _items(text, stats), changes=changes)


def _items(text: str, stats: Sequence[str]) -> list[Entry]:
    parted = _NEXT_FIGURE.sub(lambda gap: "; " if is_figure(gap[1], stats) else gap[0], text)
    return [
        _even_if_garbled(item, stats)
        for item in read_entries(parted, MARKS, is_spaced=bool(_TWO_TAGS.fullmatch(text)))
    ]


def _even_if_garbled(item: Entry, stats: Sequence[str]) -> Entry:
    """Both "Agility: high" and "Agility 3 for now" are about Agility."""
    found = re.fullmatch(r"([^\d:=]+?)(?: ?[:=] ?| (?=\d))(.*)", item.text)
    if found and is_figure(found[1], stats) and not (item.value and is_figure(item.name, stats)):
        remark = _REMARK.fullmatch(found[2])
        value, aside = remark.groups() if remark else (found[2] or "-", "")
        return item._replace(name=found[1], value=value, aside=aside)
    return item


def _name_before_stats(said: Said, stats: Sequence[str]) -> list[Said]:
    found = said.part in ("", "name") and not said.level and _NAME_FIRST.fullmatch(said.rest)
    if not found or stat_called(found[3], stats) is None or any(map(str.isdigit, found[1][-2:])):
        return []
    rest = Said(found[2], found[2], _items(found[2].removesuffix(")"), stats))
    starts_with_a_stat = is_figure(found[1], stats) or any(i.value for i in read_entries(found[1]))
    if starts_with_a_stat or len(rest.stats(stats)) < SEVERAL_STATS:
        return []
    return [Said(found[1], found[1].strip(), part="name"), rest]
