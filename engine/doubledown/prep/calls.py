"""How notes call for an enemy: its name, how many, whether it is hidden, and where it waits."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...core.limits import MAX_NAME
from ..table.enemy import MAX_COPIES, StatBlock
from .encounter import Foe

QUOTED = r'"(?:[^"]|"")*+"'
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
COUNT = rf"(?:\d{{1,3}}|{'|'.join(NUMBERS)})"
_HIDDEN = r"hidden|hiding|unseen|invisible|concealed|off[ -]?stage|in ambush"
_IS_HIDDEN = re.compile(rf"(?<!not )\b(?:{_HIDDEN})\b", re.IGNORECASE)
_BRACKETS = re.compile(rf'{QUOTED}| *+[(\[]((?:{QUOTED}|[^()\[\]"])++)[)\]]')
_MARK = re.compile(
    rf"(?P<hidden>(?:starts? )?(?:{_HIDDEN}))|[x×] ?(?P<times>\d{{1,3}})"
    rf"|(?P<hidden_at>(?:{_HIDDEN}) )?(?:at:? |@ ?)(?P<place>.+)",
    re.IGNORECASE,
)
_TIMES_FIRST = re.compile(r"(\d{1,3}) ?[x×](?: ++|(?=(?-i:[A-Z])))(.+)", re.IGNORECASE)
_TIMES_LAST = re.compile(r"(.+?),? ++[x×] ?(\d{1,3})", re.IGNORECASE)
_NUMBER_FIRST = re.compile(rf"({COUNT}|an?|the):? ++(.+)", re.IGNORECASE)
_NUMBER_LAST = re.compile(r"(.+?)(?: ?\((\d{1,3})\)|: ?(\d{1,3})| (\d{1,3}) ?[x×])")
_ITEM = re.compile(r"(?:[^,;(]|\([^()]*+\))++")
_REMARK = re.compile(r"[:,;(—]|\s[-–]\s|\s(?=(?:at|in|on|with|who|that|behind|under|hid\w+)\s)")
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("men", "man"))
_LONGEST = 20 * MAX_NAME

# The stat block of this case-folded name, if there is one.
Library = Callable[[str], StatBlock | None]


class Marks(NamedTuple):
    copies: int = 1
    hidden: bool = False
    place: str = ""

    def foe(self, block: StatBlock) -> Foe | None:
        """Nothing, if it is past a limit."""
        fits = 1 <= self.copies <= MAX_COPIES and max(len(block.name), len(self.place)) <= MAX_NAME
        return Foe(block, *self) if fits and block.name.strip() else None


def without_marks(text: str, marks: Marks = Marks()) -> tuple[str, Marks]:  # noqa: B008
    """Less each bracket that holds only marks, in any order. Any bracket that says “hidden” hides it."""

    def taken(bracket: re.Match[str]) -> str:
        nonlocal marks
        found, follows_place = marks, False
        for said in map(str.strip, re.findall(rf'(?:{QUOTED}|[^,;"])++', bracket[1] or "")):
            if mark := _MARK.fullmatch(said):
                place = mark["place"] or ""
                bare = re.sub(rf"(?i)(?: and| [-–—])? (?:{_HIDDEN})$", "", place)
                is_hidden = bool(mark["hidden"] or mark["hidden_at"]) or bare != place
                count = int(mark["times"] or found.copies)
                found, follows_place = (
                    Marks(count, found.hidden or is_hidden, unquoted(bare) or found.place),
                    bool(place),
                )
            elif follows_place and not (_IS_HIDDEN.search(said) or re.search(r"\d", said)):
                found = found._replace(place=f"{found.place}, {said}")
            else:
                marks = found._replace(hidden=found.hidden or bool(_IS_HIDDEN.search(bracket[1])))
                return bracket[0]
        marks = found
        return "" if bracket[1] else bracket[0]

    return _BRACKETS.sub(taken, text).strip(), marks


def counted_name(text: str) -> tuple[str, int]:
    """`3x Rat` or `Rat ×3`. A bare number may be part of a name."""
    if first := _TIMES_FIRST.fullmatch(text):
        return unquoted(first[2]), int(first[1])
    if last := _TIMES_LAST.fullmatch(text):
        return unquoted(last[1]), int(last[2])
    return unquoted(text), 1


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text.strip()


def called_for(text: str, library: Library) -> tuple[list[Foe], bool]:
    """The library's enemies that a line lists, and whether that is all that it says."""
    if len(text) > _LONGEST:
        return [], False
    text = text.rstrip(".")
    if foe := _exactly(text, library):
        return [foe], True
    foes: list[Foe] = []
    is_whole = True
    for item in _items(text, library):
        if foe := _exactly(item, library):
            foes.append(foe)
        elif foes and (foe := remarked(foes[-1], item)):
            foes[-1] = foe
        else:
            is_whole = False
            rest, marks = without_marks(item)
            foe = _exactly(_REMARK.split(rest, 1)[0].strip(), library, marks)
            # In a sentence about something else, a name calls for nobody.
            if not (foe or foes or _NUMBER_FIRST.match(item) or _TIMES_FIRST.match(item) or item.istitle()):
                break
            foes += [foe] if foe else []
            if foes and _IS_HIDDEN.search(item):
                foes[-1] = Foe(foes[-1].block, foes[-1].count, True, foes[-1].place)
    return foes, is_whole


def named(name: str, library: Library) -> StatBlock | None:
    """In the singular or the plural."""
    key = name.casefold()
    singulars = (key.removesuffix(end) + instead for end, instead in _PLURALS if key.endswith(end))
    return next(filter(None, map(library, (key, *singulars))), None)


def remarked(foe: Foe, text: str) -> Foe | None:
    """With these marks too, if the text is nothing but marks."""
    rest, marks = without_marks(f"({text})", Marks(foe.count, foe.hidden, foe.place))
    return None if rest else marks.foe(foe.block)


def _items(text: str, library: Library) -> Iterator[str]:
    for item in map(str.strip, _ITEM.findall(text)):
        halves = (
            [item] if _exactly(item, library) else re.split(r"(?:^| )(?:and|&|\+|plus) (?![^(]*\))", item)
        )
        yield from filter(None, halves)


def _exactly(text: str, library: Library, marks: Marks = Marks()) -> Foe | None:  # noqa: B008
    if block := library(text.casefold()):
        return marks.foe(block)
    text, marks = without_marks(text, marks)
    ways = [counted_name(text)]
    if first := _NUMBER_FIRST.fullmatch(text):
        word = first[1].casefold()
        ways.append(
            (first[2], int(word) if word.isdigit() else NUMBERS.index(word) + 1 if word in NUMBERS else 1)
        )
    if last := _NUMBER_LAST.fullmatch(text):
        ways.append((last[1], int(last[2] or last[3] or last[4])))
    for name, count in ways:
        if block := named(name, library):
            return marks._replace(copies=count * marks.copies).foe(block)
    return None
