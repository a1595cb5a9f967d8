"""One entry of a list, such as "Agility: 4" or "Twin Knives ◆◆◆ (exhausted)"."""

import re
from typing import NamedTuple

from ....formats.pasted import normalised
from ...table.hero import TagKind
from .figures import PIPS

LONGEST_ITEM = 300
EXHAUSTED = ("exhausted", "used", "spent", "x")
KINDS: dict[str, TagKind] = {
    "one use": "one_use",
    "one-use": "one_use",
    "consumable": "one_use",
    "corruption": "corruption",
}

_PIPS = rf"[{PIPS}](?: ?[{PIPS}])*+"
_DIGITS = r"(?:\+|(?<= )-)?\d++(?:(?:[.,–-]| ?/ ?| o[fr] | to )\d++)?\??"
VALUE = rf"(?:\d ?{_PIPS}|{_DIGITS}(?: ?[{PIPS}])?|{_PIPS}(?: ?\d++| ?\(\d\))?)"
_LEVEL = r"(?:(?:level|lvl?|rank)\.? ?)"
_MARKS = "|".join((*EXHAUSTED[:-1], *KINDS))

_BULLET = re.compile(r"^(?:[#>]++ ?|[-+*–—] |[•·▪‣] ?|\d{1,2}[.)] |\[ \] ?)++")
_EMPHASIS = re.compile(r"[*`]++|(?<!\w)_++|_++(?!\w)")
_MARK = re.compile(
    rf" ?[(\[]({_MARKS}|x)[)\]]|(?:(?<=[\d{PIPS})]) |(?<=[\d{PIPS}]), ?| [-–—] )({_MARKS})(?=\)?\.?$)",
    re.IGNORECASE,
)
# A number is part of a name such as R2 or Mk3, but not of AGI4.
_TRAILING = re.compile(
    rf"(?P<name>.+?)(?:[ :=(\[–—-]+?{_LEVEL}?|(?<=[a-z]{{3}})|(?<![ -~])|(?=[{PIPS}]))"
    rf"(?P<value>{VALUE})[)\]]?(?: ?\((?!{_LEVEL}?\d\))(?P<aside>.*)\)|(?: [-–—]|:) (?P<more>\D.*))?[.!]?",
    re.IGNORECASE,
)
_LEADING = re.compile(rf"(?P<value>[(\[]\d[)\]]|{VALUE})(?P<gap> ?[:=–—-] ?| |(?<=[{PIPS}]))(?P<name>\D.*)")
_AFTER_A_LEVEL = re.compile(rf"(?:(?<= [1-5])|(?<=[{PIPS}])) (?=[A-Z])")
_BARE = re.compile(rf"[(\[]?{VALUE}[)\]]?")
_PIECE = re.compile(r"(?:\([^()]*+\)|(?<=\d)(?:,| ?/ ?)(?=\d++(?! ?\w))|(?<! )/(?! )(?<=\D/)|[^,;|/·•])++")


class Item(NamedTuple):
    """`value` is as it was written. A number that `may_count` came first with no ◆, as in "2 Daggers"."""

    name: str
    value: str = ""
    exhausted: bool = False
    kind: TagKind | None = None
    aside: str = ""
    may_count: bool = False
    text: str = ""


def tidy(line: str) -> str:
    """Without Markdown's bullets and emphasis."""
    return _EMPHASIS.sub("", _BULLET.sub("", normalised(line))).strip()


def is_value(text: str) -> bool:
    return bool(_BARE.fullmatch(text))


def read_items(line: str) -> list[Item]:
    """A number or a mark by itself, as in a table's next cell, belongs to the entry before it."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, _PIECE.findall(line))):
        if pieces and is_value(piece):
            pieces[-1] += f" / {piece}" if len(read_item(pieces[-1]).value) == 1 else f" {piece}"
        elif pieces and piece.casefold() in (*EXHAUSTED, *KINDS):
            pieces[-1] += f" ({piece})"
        else:
            pieces.append(piece.removeprefix("and ") if pieces else piece)
    items = list(map(read_item, _unspaced(pieces[0]) if len(pieces) == 1 else pieces))
    # The commas of a description do not start new entries.
    if items[1:] and items[0].aside and not any(item.value for item in items[1:]):
        whole = read_item(line)
        return [whole] if whole.value else items
    return items


def _unspaced(piece: str) -> list[str]:
    """Entries with only spaces between them. It takes three, or pips, as "Mark 2 Rifle 3" is one."""
    parts = _AFTER_A_LEVEL.split(piece)
    is_a_list = parts[2:] or parts[0][-1] in PIPS
    return parts if is_a_list and all(read_item(part).value for part in parts) else [piece]


def read_item(text: str) -> Item:
    if len(text) > LONGEST_ITEM:
        return Item(text, text=text)
    marks = [(inside or after).casefold() for inside, after in _MARK.findall(text)]
    plain = _MARK.sub("", text).replace("~~", "").strip()
    exhausted = "~~" in text or any(mark in EXHAUSTED for mark in marks)
    item = Item(plain, "", exhausted, next((KINDS[mark] for mark in marks if mark in KINDS), None), text=text)
    if not plain.startswith(tuple(PIPS)) and (found := _TRAILING.fullmatch(plain)):
        aside = found["aside"] or found["more"] or ""
        return item._replace(name=found["name"].strip(" :"), value=found["value"], aside=aside)
    if found := _LEADING.fullmatch(plain):
        may_count = found["value"].isdigit() and found["gap"] == " "
        return item._replace(name=found["name"].strip(), value=found["value"], may_count=may_count)
    return item
