"""The list of people, out of Markdown and back in."""

import re
from collections.abc import Iterator, Sequence

from ..core.limits import MAX_NAME, MAX_NOTES
from .adventure import Person
from .dialect import Dialect, Line
from .parser import BULLET, escaped, plain, title_of

_HEADING = re.compile(r"#{1,6}\s++")
_BOLD_NAME = re.compile(r"(\*\*|__)(.{1,200}?)\1\s*+[:：,–—-]?(.*)")
_PARTED = re.compile(r"(.{1,400}?)(?:(?<!\\)[:：](?!//)|\s[-–]\s|—)(.*)")
# Without a mark after it, anything longer is a sentence rather than a name.
_MOST_WORDS = 6


def read_people(lines: Sequence[Line], dialect: Dialect) -> tuple[list[Person], set[int]]:
    """With the numbers of the lines that they hold whole."""
    people: list[Person] = []
    taken: set[int] = set()
    for first, *below in _entries(lines):
        name, about = _name_and_about(first.text, has_more=bool(below))
        if not name.strip() or len(name) > MAX_NAME:
            continue
        stats = dialect.read_stats(name, below) if below else None
        if below and not stats:
            more = (plain(BULLET.sub("", line.text, 1) if _is_item(line) else line.text) for line in below)
            about = " ".join([about, *more]).strip()
        if len(about) <= MAX_NOTES:
            people.append(Person(0, name, about, stats))
            taken.update(line.number for line in (first, *below))
    return people, taken


def write_people(people: Sequence[Person], dialect: Dialect) -> str:
    def written(person: Person) -> str:
        name = escaped(person.name, r"[:：–—*_]|\s-|^\W|^\d+[.)]")
        is_bare = not person.about and len(name.split()) <= _MOST_WORDS
        stats = dialect.write_stats(person.stats) if person.stats else []
        first = f"- {name}" if is_bare else f"- {name}: {escaped(person.about)}".rstrip(" ")
        return "\n".join([first, *(f"  {line}" for line in stats)])

    return "\n".join(map(written, people))


def _is_item(line: Line) -> bool:
    return bool(BULLET.match(line.text))


def _entries(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A line with those indented under it, or a heading with the paragraphs under it."""
    entry: list[Line] = []
    for line in lines:
        if not line.text.strip():
            continue
        head = entry[0].text if entry else ""
        is_indented = _indent(line.text) >= _indent(head) + 2
        is_under_heading = _HEADING.match(head) and not (_HEADING.match(line.text) or _is_item(line))
        if entry and not (is_indented or is_under_heading):
            yield entry
            entry = []
        entry.append(line)
    if entry:
        yield entry


def _indent(text: str) -> int:
    return len(text[: len(text) - len(text.lstrip())].expandtabs(4))


def _name_and_about(text: str, *, has_more: bool) -> tuple[str, str]:
    if heading := _HEADING.match(text):
        return title_of(text[heading.end() :].rstrip("# ")) if has_more else "", ""
    bullet = BULLET.match(text)
    text = text[bullet.end() if bullet else 0 :].strip()
    if (bold := _BOLD_NAME.fullmatch(text)) and (bullet or bold[3]):
        return title_of(bold[2]), plain(bold[3])
    if parted := _PARTED.fullmatch(text):
        name, about = plain(parted[1]), plain(parted[2])
        is_prose = not bullet and (not about or not name[:1].isalnum() or len(name.split()) > _MOST_WORDS)
        return "" if is_prose else name, about
    return plain(text) if bullet and len(text.split()) <= _MOST_WORDS else "", ""
