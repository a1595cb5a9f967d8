"""A page of notes as lines and headings, and which headings start scenes."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.limits import MAX_NAME
from ..core.refusal import Refusal
from .adventure import MAX_CHARACTERS
from .dialect import PARTS, Line
from .parser import FRONT_MATTER, Parser, title_of

MAX_LINES = 40_000
PEOPLE = ("people", "npcs")
ACTS = ("act 1", "act 2", "act 3")
# A paragraph that opens with “**Enemies**” or “Enemies:” stands in for a heading, below all real ones.
LABEL_LEVEL = 7

_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
# What a word processor leaves around the marks of a heading.
_ODD_HEADING = re.compile(
    "^[\ufeff\u200b]*+(#{1,6})[\u00a0\u202f\u3000]|^[\ufeff\u200b]++(#++)", re.MULTILINE
)
_NOTES_START = re.compile(r"<!-- (notes(?: \d+)?) -->")
_ACT = re.compile(r"act ?(1|2|3|i{1,3}|one|two)(?: ?[:.–—-] ?(.+))?")
_ACT_NUMBERS = {"i": "1", "ii": "2", "iii": "3", "one": "1", "two": "2"}
# Only the headings are wanted here, and parsing what is inside each paragraph takes most of the time.
_BLOCKS = Parser()
_BLOCKS.disable(["inline", "text_join"])


class Heading(NamedTuple):
    """`label` is what it means, if anything. One that `says_more`, like “Act 1: The gate”, is kept too."""

    line: Line
    end: int
    level: int
    name: str
    label: str
    says_more: bool


class Sheet(NamedTuple):
    """`sealed` lines are notes whatever they look like, and `marks` are the lines that say so."""

    lines: list[Line]
    headings: list[Heading]
    sealed: set[int]
    marks: set[int]


def sheet_of(text: str) -> Sheet:
    text = _clean(text)
    texts = text.split("\n")
    sealed, marks = _sealed(texts)
    if front := FRONT_MATTER.match(text, len(text) - len(text.lstrip())):
        sealed.update(range(1, text.count("\n", 0, front.end()) + 2))
    if sealed or marks:
        text = "\n".join("" if n in sealed or n in marks else one for n, one in enumerate(texts, 1))
    lines = list(map(Line._make, enumerate(texts, 1)))
    return Sheet(lines, list(_headings(text, lines)), sealed, marks)


def sealing(notes: str) -> str:
    """Between comments that other editors do not show, and that the notes themselves do not hold."""
    name, number = "notes", 1
    while f"<!-- end of {name} -->" in notes:
        name = f"notes {(number := number + 1)}"
    return f"<!-- {name} -->\n{notes}\n<!-- end of {name} -->"


def label_of(raw: str) -> tuple[str, bool]:
    words = " ".join(raw.replace("*", "").replace("_", "").casefold().rstrip(":： ").split())
    if act := _ACT.fullmatch(words):
        return f"act {_ACT_NUMBERS.get(act[1], act[1])}", bool(act[2])
    return words if words in (*PARTS, *PEOPLE) else "", False


def scene_level(headings: Sequence[Heading]) -> int:
    """2, unless the scenes are plainly all at another level."""
    named, people_at = [], LABEL_LEVEL
    for one in headings:
        # The headings under People are names.
        if one.level <= people_at:
            people_at = one.level if one.label in PEOPLE else LABEL_LEVEL
            named += [] if one.label in PEOPLE else [one]
    seconds = [one for one in named if one.level == 2]
    has_parts_at_2 = any(one.label and not one.says_more for one in seconds)
    if sum(one.level == 1 for one in named) > 1 and (has_parts_at_2 or not seconds):
        return 1
    deeper = (one.level for one in named if one.level > 2 and (not one.label or one.says_more))
    return 2 if seconds else min(deeper, default=2)


def starts_section(heading: Heading, level: int) -> bool:
    if heading.label in PEOPLE:
        return heading.level <= max(level, 2)
    is_part = heading.level > 2 and heading.label and not heading.says_more
    return heading.level <= level and not is_part


def _clean(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"This is {len(text):,} characters long; the most is {MAX_CHARACTERS:,}.")
    # Old Windows programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").rstrip("\x1a\n")
    if (count := text.count("\n") + 1) > MAX_LINES:
        raise Refusal(f"This is {count:,} lines long; the most is {MAX_LINES:,}.")
    if control := _CONTROL.search(text):
        number = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"Line {number}: it holds a character that cannot be shown.")
    return _ODD_HEADING.sub(lambda found: f"{found[1]} " if found[1] else found[2], text)


def _sealed(texts: Sequence[str]) -> tuple[set[int], set[int]]:
    comments = [(n, text.rstrip()) for n, text in enumerate(texts, 1) if text.startswith("<!-- ")]
    last = {text: number for number, text in comments}
    sealed: set[int] = set()
    marks: set[int] = set()
    start, closing = 0, ""
    for number, text in comments:
        if text == closing:
            sealed.update(range(start + 1, number))
            marks.update((start, number))
            closing = ""
        elif not closing and (found := _NOTES_START.fullmatch(text)):
            end = f"<!-- end of {found[1]} -->"
            start, closing = number, end if last.get(end, 0) > number else ""
    return sealed, marks


def _headings(text: str, lines: Sequence[Line]) -> Iterator[Heading]:
    tokens = _BLOCKS.tokens(text)
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        line = lines[token.map[0]]
        if token.type == "heading_open":
            raw = tokens[at + 1].content
            # A rule typed straight under a paragraph is no underline.
            if token.markup.startswith("#") or ("\n" not in raw and _is_name(raw)):
                yield Heading(line, token.map[1], int(token.tag[1]), title_of(raw), *label_of(raw))
        elif token.type == "paragraph_open" and line.text.rstrip().endswith((":", "**", "__")):
            label, says_more = label_of(line.text)
            if label and label not in PEOPLE and not says_more:
                yield Heading(line, line.number, LABEL_LEVEL, label, label, says_more)


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and not text.endswith(".")
