"""A scene's enemies, out of Markdown and back in: stat blocks, or names from the library."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...adventures.dialect import Line, is_a_sentence, words_in
from ...adventures.notes.spans import escaped, plain
from ...adventures.outline import is_numbered, label_of
from ...core.limits import MAX_NOTES
from ...core.refusal import Refusal
from ...reading.words import quoted
from ..enemies.statblocks import read_paste, write_text
from ..enemies.statblocks.vocabulary import BONUS, HEALTH, NAME, TAGS
from .calls import COUNT, QUOTED, Library, Marks, called_for, counted_name, remarked, without_marks
from .encounter import MAX_FOES, Foe

# How many paragraphs one stat block may be spread over before it has its bonus and health.
_REACH = 6
_LONGEST_BARE_NAME = 40
# Twice what a full scene takes. Trying each stretch of a longer text would be slow, so the rest is notes.
_MOST_LINES = 1000

_QUOTED_HEAD = re.compile(rf"\d+x {QUOTED}(?: \(.*\))?")
_NOTE = re.compile(r"[*_]*+notes?[*_]*+:(?:\*\*|__)?(.*)", re.IGNORECASE)
_STAT_FIRST = re.compile(rf"[\W_]*+(?:(?:{BONUS}|{HEALTH})\b|\d++ ?(?:{HEALTH})\b)|[+−-]\d", re.IGNORECASE)
_HAS_HEALTH = re.compile(rf"(?<![^\W\d])(?:{HEALTH})(?![^\W\d])", re.IGNORECASE)
_HAS_BONUS = re.compile(rf"\b(?:{BONUS})\b|(?<![\w])[+−–-]\d", re.IGNORECASE)
_COUNTED = re.compile(rf"(?:{COUNT}|\d*d\d+)(?: ?[x×])? ++[^\W\d]|.* \(?[x×] ?\d+\)?$", re.IGNORECASE)
_LABELS = re.compile(
    rf"\b(?:{NAME}|{BONUS}|{HEALTH}|{TAGS}|level|lvl?|stats|none|each|count|number|qty)\b", re.IGNORECASE
)
_LINK_LABEL = re.compile(r"\\?\|[^\[\]|]*+(?=\]\])")
_NUMBER = re.compile(r"\d+")
# What would start another kind of block.
_ODD_START = r'^[^\w"]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d\d\d)[.)]'

# Enemies, each with the number of the line that names it.
Found = list[tuple[int, Foe]]


def read_foes(lines: Sequence[Line], library: Library) -> tuple[list[Foe], set[int]]:
    """With the numbers of the lines that they hold whole."""
    found: dict[tuple[int, int], tuple[Foe, list[int]]] = {}
    notes: list[tuple[int, str]] = []
    marks: list[tuple[int, str]] = []
    said: list[Line] = []
    for line in lines[:_MOST_LINES]:
        if note := _NOTE.fullmatch(line.text):
            notes.append((line.number, plain(note[1])))
        elif not (text := plain(line.text)):
            continue
        elif (line.depth > 1 or not line.opens) and _is_only_marks(text):
            marks.append((line.number, text))
        else:
            # A link may call for an enemy by its target, whatever its label says.
            target = plain(_LINK_LABEL.sub("", line.text))
            is_by_target = (
                target != text and called_for(target, library)[1] and not called_for(text, library)[0]
            )
            said.append(line._replace(text=target if is_by_target else text))
    for start, foes, whole in _entries(said, library):
        for at, foe in enumerate(foes):
            # The lines go with the last, so that they stay in the notes unless there is room for all.
            found[start[at], at] = (foe, whole if at == len(foes) - 1 else [])
    # A box stays in the notes, so an export has its enemies twice.
    boxed = {line.number for line in said if line.kind == "box"}
    listed = {foe.block.name for key, (foe, _) in found.items() if key[0] not in boxed}
    twice = [key for key, (foe, _) in found.items() if key[0] in boxed and foe.block.name in listed]
    taken = {number for key in twice for number in found.pop(key)[1]}
    kept = dict(sorted(found.items())[:MAX_FOES])
    taken |= {number for _, numbers in kept.values() for number in numbers}
    foes_at = {key: foe for key, (foe, _) in kept.items()}

    def above(number: int) -> tuple[int, int] | None:
        """Under a line that was not understood, a remark may be about that."""
        key = max((key for key in kept if key[0] < number), default=None)
        is_clear = key and not any(key[0] < one.number < number and one.number not in taken for one in said)
        return key if is_clear and len(kept) == len(found) else None

    for number, text in marks:
        if (key := above(number)) and (marked := remarked(foes_at[key], text)):
            foes_at[key] = marked
            taken.add(number)
    written: dict[tuple[int, int], str] = {}
    for number, text in notes:
        if key := above(number):
            text = f"{written[key]}\n{text}" if key in written else text
            if len(text) <= MAX_NOTES:
                written[key] = text
                foes_at[key] = replace(foes_at[key], block=replace(foes_at[key].block, notes=text))
                taken.add(number)
    return list(foes_at.values()), taken


def _is_only_marks(text: str) -> bool:
    return not _NUMBER.search(text) and not without_marks(f"({text})")[0]


def has_stats(text: str) -> bool:
    return bool(_HAS_HEALTH.search(text) and _HAS_BONUS.search(text))


def write_foe(foe: Foe) -> list[str]:
    """Its first line has the name, the count and where it waits."""
    block = replace(foe.block, notes="")
    name, *stats = write_text([block]).splitlines()
    is_bare = name == block.name and _is_plain(name) and _is_plain(foe.place)
    is_bare = is_bare and len(name + foe.place) <= _LONGEST_BARE_NAME
    place = foe.place and f"at {foe.place if is_bare else quoted(foe.place)}"
    marks = ", ".join(filter(None, ("hidden" * foe.hidden, place)))
    head = f"{foe.count}x " * (foe.count > 1) + name if is_bare else f"{foe.count}x {quoted(block.name)}"
    notes = [f"Notes: {escaped(line)}".rstrip(" ") for line in foe.block.notes.split("\n") if foe.block.notes]
    return [*(escaped(one, _ODD_START) for one in (f"{head} ({marks})" if marks else head, *stats)), *notes]


def _is_plain(name: str) -> bool:
    is_words = re.fullmatch(r"(?:[^\W\d_]++(?:['’ -](?!$))?)*+", name)
    is_marked = _COUNTED.match(name) or without_marks(f"(at {name})")[1].hidden
    return bool(is_words) and not (_LABELS.search(name) or is_marked or label_of(name) or is_numbered(name))


def _entries(lines: list[Line], library: Library) -> Iterator[tuple[list[int], list[Foe], list[int]]]:
    """Enemies, the line that names each, and the lines that they hold whole.

    The stat block reader gets one run of lines at a time, so it cannot join what the notes keep apart.
    """
    runs: list[list[Line]] = [[]]
    for at, line in enumerate(lines):
        below = lines[at + 1 : at + 3]
        is_a_head = has_stats(line.text) or bool(below and _STAT_FIRST.match(below[0].text))
        # A tag may have an enemy's name.
        can_call = not (is_a_head or line.kind == "row" or "◆" in line.text)
        foes, is_whole = called_for(line.text, library) if can_call else ([], False)
        if foes:
            yield [line.number] * len(foes), foes, [line.number] * is_whole
        if foes or (can_call and _stands_alone(line, below, runs[-1])):
            runs.append([])
            continue
        if runs[-1] and _is_past_the_list(line, runs[-1]):
            runs.append([])
        runs[-1].append(line)
    for chunk, found in (one for run in runs if run for one in _chunks(run)):
        foes = [foe for _, foe in found]
        yield [start for start, _ in found], foes, _held_whole(chunk, foes)


def _stands_alone(line: Line, below: list[Line], above: list[Line]) -> bool:
    """Whether it is a sentence, or calls for someone who has no stats."""
    if _STAT_FIRST.match(line.text) or _QUOTED_HEAD.fullmatch(line.text) or line.kind == "heading":
        return False
    if _NUMBER.search(line.text) and is_a_sentence(line.text) and not _HAS_HEALTH.search(line.text):
        return bool(above) and any(_HAS_HEALTH.search(one.text) for one in above)
    if _is_a_call(line.text):
        return not below or not (below[0].depth > line.depth or _is_about(below))
    if not below or _NUMBER.search(line.text) or below[0].depth != line.depth:
        return False
    return bool(line.depth and below[0].opens and not _NUMBER.search(below[0].text)) or not _is_about(below)


def _is_a_call(text: str) -> bool:
    return bool(_COUNTED.match(text)) or without_marks(text)[1] != Marks()


def _is_about(below: list[Line]) -> bool:
    """Whether the next line goes on about the same enemy, rather than naming another."""
    text = below[0].text
    if _is_a_call(text) or has_stats(text) or below[0].kind == "heading":
        return False
    is_a_name = text.istitle() and not _NUMBER.search(text) and ":" not in text and not _LABELS.search(text)
    return not (is_a_name and below[1:] and _STAT_FIRST.match(below[1].text))


def _is_past_the_list(line: Line, run: list[Line]) -> bool:
    return line.depth < run[0].depth and not _STAT_FIRST.match(line.text)


def _chunks(lines: list[Line]) -> Iterator[tuple[list[Line], Found]]:
    """All of it at once if that reads, or else each stretch that does."""
    if foes := _read(lines):
        yield lines, foes
        return
    paragraphs: list[list[Line]] = []
    for line in lines:
        paragraphs += [[]] * (line.opens or not paragraphs)
        paragraphs[-1].append(line)

    def stretch(start: int, end: int) -> list[Line]:
        return [line for one in paragraphs[start:end] for line in one]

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
    if not has_stats("\n".join(line.text for line in lines)):
        return []
    texts: list[str] = []
    numbers: list[int] = []
    heads: dict[int, str] = {}
    marked: dict[int, Marks] = {}
    for line in lines:
        text = line.text
        if "◆" not in text or has_stats(text) or _QUOTED_HEAD.fullmatch(text):
            text, marked[line.number] = without_marks(text)
        # A name in quotes may be one that the reader would respell, so another stands in for it.
        if _QUOTED_HEAD.fullmatch(text):
            heads[line.number], text = text, '"Stand-in"'
        lead = "### " if line.kind == "heading" else "  " * (line.depth - line.opens) + "- " * line.opens
        gap = [""] * (line.opens and not line.depth)
        texts += [*gap, lead + text if line.depth or line.kind == "heading" else text]
        numbers += [line.number] * (len(gap) + 1)
    try:
        reading = read_paste("\n".join(texts))
    except Refusal:
        return []
    found = []
    starts = [numbers[at - 1] for at in reading.lines]
    for start, end, group in zip(starts, [*starts[1:], numbers[-1] + 1], reading.groups, strict=True):
        name, count = counted_name(heads.get(start, group.block.name))
        own = (one for number, one in marked.items() if number == start or start < number < end)
        marks = next((one for one in own if one != Marks()), Marks())
        # Here a remark belongs to the scene, unless it is labelled as the enemy's notes.
        block = replace(group.block, name=name, notes="")
        if not (foe := marks._replace(copies=count * group.count * marks.copies).foe(block)):
            return []
        found.append((start, foe))
    return found


def _held_whole(chunk: Sequence[Line], foes: Sequence[Foe]) -> list[int]:
    """A title, a remark or a number that was not used is left to the scene's notes."""
    names = " ".join(
        text for foe in foes for text in (foe.block.name, foe.place, *(tag.name for tag in foe.block.tags))
    )
    known = words_in(f"hidden at {names}")
    known |= {spelt for word in known for spelt in (f"x{word}", f"{word}s")}
    numbers = {int(one) for one in _NUMBER.findall(names)}
    for foe in foes:
        numbers |= {foe.count, abs(foe.block.bonus), foe.block.health, *(tag.level for tag in foe.block.tags)}

    def says_more(text: str) -> bool:
        new = words_in(text) - known
        has_a_word = new and new & words_in(_LABELS.sub(" ", _NUMBER.sub(" ", text)))
        return bool(has_a_word) or any(
            len(one) > 9 or int(one) not in numbers for one in _NUMBER.findall(text)
        )

    left = [line for line in chunk if says_more(line.text)]
    is_table = any(line.kind == "row" for line in left)
    return [one.number for one in chunk if one not in left and not (is_table and one.kind == "row")]
