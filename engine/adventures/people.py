"""The list of people, out of Markdown and back in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.limits import MAX_NAME, MAX_NOTES
from .adventure import Person
from .dialect import Dialect, Line, words_in
from .notes.page import Block, Page
from .notes.spans import escaped, parted, plain, title_of
from .notes.text import lines_of
from .outline import Heading, those_below
from .parts import lines_in

# Without a mark after it, anything longer is a sentence rather than a name.
_MOST_WORDS = 6
# How many lines about someone may come before their stat block.
_MOST_LINES_ABOUT = 6
_GROUP = re.compile(
    r"(?i).*\b(?:allies|villains|villagers|\w*folk|others|rivals|patrons|factions?|staff|crew)"
)


class People:
    """Those who are found under a heading, and the numbers of the lines that they hold whole."""

    def __init__(self, page: Page, dialect: Dialect) -> None:
        self.found: list[Person] = []
        self.taken: set[int] = set()
        self.in_stats: set[int] = set()
        self._page, self._dialect = page, dialect

    def read_list(self, lines: Sequence[Line], *, is_one_line: bool = False) -> None:
        if is_one_line and lines and not parted(lines[0].text):
            names = [plain(one) for one in re.split(r"[,;] | and ", lines[0].text.rstrip("."))]
            self.found += [Person(0, name) for name in names if name[:1].isupper() and _is_a_name(name)]
            return
        for first, *below in _entries(lines):
            if first.kind == "row":
                self._read_table(first, below[1:])
            elif named := _name_and_about(first):
                self._add(*named, below, [one.number for one in (first, *below)])

    def read_headings(self, headings: Sequence[Heading]) -> None:
        """Each is someone's name, with all that is below it, or else it gathers some people."""
        at = 0
        while at < len(headings):
            one, end = headings[at], at + 1 + len(those_below(headings, at))
            if one.kind == "person" and not _GROUP.fullmatch(one.name):
                blocks = [block for other in headings[at:end] for block in (other.block, *other.own)]
                self._read_one(one, blocks[1:])
                at = end
                continue
            if one.kind in ("person", "people"):
                self.read_list(list(lines_in(self._page, one.own)))
            at += 1

    def _read_one(self, heading: Heading, blocks: list[Block]) -> None:
        """A fence or a comment stays in the notes."""
        said = [one for one in blocks if one.kind not in ("fence", "remark")]
        if (blocks and not said) or not _is_a_name(name := heading.name.partition(", ")[0]):
            return
        lines: list[Line] = []
        for block in said:
            if block.kind in ("box", "quotation", "table"):
                lines += [Line(block.start, escaped(text)) for text in lines_of(self._page, [block])]
            else:
                lines += lines_in(self._page, [block])
        numbers = [number for one in (heading.block, *said) for number in range(one.start, one.end)]
        self._add(name, heading.name.partition(", ")[2], lines, numbers)

    def _read_table(self, head: Line, rows: Sequence[Line]) -> None:
        """The table itself stays in the notes."""
        labels = [plain(one) for one in head.text.strip("| ").split(" | ")]
        for row in rows if re.fullmatch("(?i)name|npc|who|person|character", labels[0]) else ():
            name, *cells = (plain(one) for one in row.text[2:-2].split(" | "))
            about = " · ".join(
                f"{label}: {cell}" for label, cell in zip(labels[1:], cells, strict=False) if cell
            )
            if _is_a_name(name) and len(about) <= MAX_NOTES:
                self.found.append(Person(0, name, about))

    def _add(self, name: str, about: str, below: Sequence[Line], numbers: list[int]) -> None:
        stats = None
        for at in range(min(len(below), _MOST_LINES_ABOUT)):
            if stats := self._dialect.read_stats(name, below[at:]):
                self.in_stats.update(line.number for line in below[at:])
                below = below[:at]
                break
        for line in below:
            is_apart = line.opens and about[-1:].isalnum()
            about = f"{about}{' · ' if is_apart else ' '}{plain(line.text)}".strip()
        if not name or len(name) > MAX_NAME or len(about) > MAX_NOTES:
            return
        person = Person(0, name, about, stats)
        source = self._page.text_of(numbers)
        says_more = words_in(source) - words_in(write_person(person, self._dialect))
        self.found.append(replace(person, wording=source) if says_more else person)
        self.taken.update(numbers)


def write_person(person: Person, dialect: Dialect) -> str:
    name = escaped(person.name, r"[:：–—,(]|(?<=\s)-|^\W|(?<=\d)[.)]")
    is_bare = not person.about and _is_a_name(person.name)
    first = f"- {name}" if is_bare else f"- {name}: {escaped(person.about)}".rstrip(" ")
    stats = dialect.write_stats(person.stats) if person.stats else []
    return "\n".join([first, *(f"  {line}" for line in stats)])


def _is_a_name(text: str) -> bool:
    return 0 < len(text.split()) <= _MOST_WORDS and len(text) <= MAX_NAME and any(map(str.isalpha, text))


def _entries(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A line with those that are indented under it, or a table."""
    entry: list[Line] = []
    for line in lines:
        is_indented = line.depth or line.source[:1].isspace() or line.kind == "row"
        if entry and not ((line.depth > entry[0].depth > 0) or (is_indented and not line.opens)):
            yield entry
            entry = []
        entry.append(line)
    if entry:
        yield entry


def _name_and_about(line: Line) -> tuple[str, str] | None:
    if halves := parted(line.text, commas=bool(line.depth)):
        name, about = title_of(halves[0]), plain(halves[1])
        is_prose = not line.depth and not (about and name[:1].isalnum() and _is_a_name(name))
        return None if is_prose else (name, about)
    name = plain(line.text)
    return (name, "") if line.depth and _is_a_name(name) else None
