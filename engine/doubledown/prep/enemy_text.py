"""A scene's enemies, out of Markdown and back in: stat blocks, or names from the library."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ...adventures.dialect import Line
from ...adventures.parser import BULLET, escaped, plain
from ...core.limits import MAX_NAME, MAX_NOTES
from ...core.refusal import Refusal
from ...reading.words import quoted
from ..enemies.statblocks import read_paste, write_text
from ..enemies.statblocks.vocabulary import BONUS, HEALTH, NAME, TAGS
from ..enemies.statblocks.writing import draft_text
from ..table.enemy import MAX_COPIES, StatBlock
from .encounter import MAX_FOES, Foe

# How many paragraphs one stat block may be spread over before it has its bonus and health.
_REACH = 6
_LONGEST_BARE_NAME = 40
# Twice what a full scene takes. Trying each stretch of a longer text would be slow, so the rest is notes.
_MOST_LINES = 1000

_LEAD = re.compile(rf"(?:{BULLET.pattern})?\s*+(?:#{{1,6}}\s++)?")
_QUOTED = r'"(?:[^"]|"")*+"'
_COUNT_FIRST = re.compile(r"(\d{1,3}) ?[x×](?: ++|(?=(?-i:[A-Z])))(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?) ++\(?[x×] ?(\d{1,3})\)?", re.IGNORECASE)
_WHERE = re.compile(
    rf"(.+?) *+[(\[](?:(hidden)|(?:(hidden), ?)?at ({_QUOTED}|[^()\"]++))[)\]]", re.IGNORECASE
)
_QUOTED_HEAD = re.compile(rf"\d+x {_QUOTED}(?: \(.*\))?")
_NOTE = re.compile(rf"(?:{BULLET.pattern})?\s*+[*_]*+notes?[*_]*+:(?:\*\*|__)?(.*)", re.IGNORECASE)
_STAT_FIRST = re.compile(rf"[\W_]*+(?:{BONUS}|{HEALTH})\b", re.IGNORECASE)
_STATS = [re.compile(rf"\b(?:{words})\b", re.IGNORECASE) for words in (BONUS, HEALTH)]
_LABELS = re.compile(rf"\b(?:{NAME}|{BONUS}|{HEALTH}|{TAGS}|level|lvl?|stats|none)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}")

# Enemies, each with the number of the line that names it.
Found = list[tuple[int, Foe]]


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def read_foes(lines: Sequence[Line], library: Mapping[str, StatBlock]) -> tuple[list[Foe], set[int]]:
    """With the numbers of the lines that they hold whole. The library's names are case-folded."""
    found: dict[tuple[int, int], tuple[Foe, list[int]]] = {}
    notes: list[tuple[int, str]] = []
    rest: list[Line] = []
    lines = lines[:_MOST_LINES]
    said = [line for line in lines if line.text.strip()]
    following = {line.number: after.text for line, after in pairwise(said)}
    for line in lines:
        if note := _NOTE.fullmatch(line.text):
            notes.append((line.number, plain(note[1])))
        elif (foe := _from_library(line.text, library)) and not _STAT_FIRST.match(
            following.get(line.number, "")
        ):
            found[line.number, 0] = (foe, [line.number])
        else:
            rest.append(line)
    for chunk, foes in _chunks(rest):
        whole = _held_whole(chunk, [foe for _, foe in foes])
        for at, (start, foe) in enumerate(foes):
            # The lines go with the last, so that they stay in the notes unless there is room for all.
            found[start, at] = (foe, whole if at == len(foes) - 1 else [])
    kept = dict(sorted(found.items())[:MAX_FOES])
    taken = {number for _, numbers in kept.values() for number in numbers}
    foes_at = {key: foe for key, (foe, _) in kept.items()}
    written: dict[tuple[int, int], str] = {}
    for number, text in notes if len(kept) == len(found) else ():
        if key := max((key for key in kept if key[0] < number), default=None):
            text = f"{written[key]}\n{text}" if key in written else text
            if len(text) <= MAX_NOTES:
                written[key] = text
                foes_at[key] = replace(foes_at[key], block=replace(foes_at[key].block, notes=text))
                taken.add(number)
    return list(foes_at.values()), taken


def write_foe(foe: Foe, *, as_a_draft: bool = False) -> list[str]:
    """Its first line has the name, the count and where it waits."""
    block = replace(foe.block, notes="")
    name, *stats = (draft_text(block) if as_a_draft else write_text([block])).splitlines()
    is_bare = name == foe.block.name and _marked(name)[0] == name and _is_plain(foe.place)
    is_bare = is_bare and len(name + foe.place) <= _LONGEST_BARE_NAME
    place = foe.place and f"at {foe.place if is_bare else quoted(foe.place)}"
    marks = ", ".join(filter(None, ("hidden" * foe.hidden, place)))
    head = f"{foe.count}x " * (foe.count > 1) + name if is_bare else f"{foe.count}x {quoted(foe.block.name)}"
    notes = [f"Notes: {escaped(line)}".rstrip(" ") for line in foe.block.notes.split("\n") if foe.block.notes]
    return [f"{head} ({marks})" if marks else head, *stats, *notes]


def _is_plain(place: str) -> bool:
    return not place or (all(map(str.isalpha, place.split(" "))) and not _LABELS.search(place))


def _marked(name: str) -> tuple[str, int, bool, str]:
    """A name without its marks, its count, whether it is hidden, and its place."""
    count, hidden, place = None, False, ""
    # The count may stand on either side of the brackets.
    for _ in range(2):
        if not re.fullmatch(rf"(?:\d+x )?{_QUOTED}", name) and (where := _WHERE.fullmatch(name)):
            name, hidden, place = where[1], hidden or bool(where[2] or where[3]), _unquoted(where[4] or place)
        if count is None and (first := _COUNT_FIRST.fullmatch(name)):
            count, name = int(first[1]), first[2]
        elif count is None and (last := _COUNT_LAST.fullmatch(name)):
            count, name = int(last[2]), last[1]
    return _unquoted(name), 1 if count is None else count, hidden, place


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text.strip()


def _from_library(text: str, library: Mapping[str, StatBlock]) -> Foe | None:
    if len(text) > 3 * MAX_NAME:
        return None
    name, count, hidden, place = _marked(plain(_LEAD.sub("", text, 1)).removeprefix("[[").replace("]]", ""))
    if number := re.fullmatch(r"(\d{1,3}) (.+)", name) if name.casefold() not in library else None:
        count, name = int(number[1]), number[2]
    block = library.get(name.casefold())
    return Foe(block, count, hidden, place) if block and _fits(block.name, count, place) else None


def _fits(name: str, count: int, place: str) -> bool:
    return 1 <= count <= MAX_COPIES and bool(name.strip()) and max(len(name), len(place)) <= MAX_NAME


def _chunks(lines: list[Line]) -> Iterator[tuple[list[Line], Found]]:
    """All of it at once if that reads, or else each stretch that does."""
    if foes := _read(lines):
        yield lines, foes
        return
    paragraphs = [list(run) for is_text, run in groupby(lines, lambda one: bool(one.text.strip())) if is_text]

    def stretch(start: int, end: int) -> list[Line]:
        return [line for one in paragraphs[start:end] for line in (*one, Line(0, ""))]

    start = 0
    while start < len(paragraphs):
        ends = range(start + 1, min(start + _REACH, len(paragraphs)) + 1)
        if end := next((end for end in ends if _read(stretch(start, end))), 0):
            foes = _read(stretch(start, end))
            # Its tags may follow, each in a paragraph of its own.
            while (
                end < len(paragraphs)
                and len(more := _read(stretch(start, end + 1))) == len(foes)
                and end - start < 4 * _REACH
            ):
                foes, end = more, end + 1
            yield stretch(start, end), foes
        else:
            yield from _by_line(paragraphs[start])
        start = end or start + 1


def _by_line(paragraph: list[Line]) -> Iterator[tuple[list[Line], Found]]:
    """A block with a remark straight after it, or a list of blocks of one line each."""
    for end in range(min(len(paragraph) - 1, 4 * _REACH), 1, -1):
        if foes := _read(paragraph[:end]):
            yield paragraph[:end], foes
            paragraph = paragraph[end:]
            break
    yield from (([line], foes) for line in paragraph if (foes := _read([line])))


def _read(lines: Sequence[Line]) -> Found:
    # A name in quotes, with its marks, may be longer than the reader takes, so another stands in for it.
    heads = {f"Stand-in {number}": text for number, text in lines if _QUOTED_HEAD.fullmatch(text)}
    text = "\n".join(f'"Stand-in {n}"' if f"Stand-in {n}" in heads else one for n, one in lines)
    if not all(stat.search(text) for stat in _STATS):
        return []
    try:
        reading = read_paste(text)
    except Refusal:
        return []
    found = []
    for at, group in zip(reading.lines, reading.groups, strict=True):
        # Here a remark belongs to the scene, unless it is labelled as the enemy's notes.
        block = replace(group.block, notes="")
        name, count, hidden, place = _marked(heads.get(block.name, block.name))
        count *= group.count
        if not _fits(name, count, place):
            return []
        found.append((lines[at - 1].number, Foe(replace(block, name=name), count, hidden, place)))
    return found


def _held_whole(chunk: Sequence[Line], foes: Sequence[Foe]) -> list[int]:
    """Titles and remarks are left to the scene's notes."""
    names = (
        text for foe in foes for text in (foe.block.name, foe.place, *(tag.name for tag in foe.block.tags))
    )
    known = words_in(" ".join(["hidden at", *names]))
    known |= {f"x{word}" for word in known}
    left = [
        line
        for line in chunk
        if (new := words_in(line.text) - known) and new & words_in(_LABELS.sub(" ", line.text))
    ]
    is_table = any("|" in line.text for line in left)
    return [
        one.number
        for one in chunk
        if one.text.strip() and one not in left and not (is_table and "|" in one.text)
    ]
