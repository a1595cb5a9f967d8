"""Any page of notes as an adventure. What is not understood stays in the notes."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..core.limits import MAX_NAME
from ..core.refusal import Refusal
from ..formats.text import check_size
from .acts import read_acts
from .adventure import MAX_CHARACTERS, MAX_PEOPLE, MAX_SCENES, Adventure, Person, Scene
from .dialect import PARTS, Dialect, Line, Part
from .headings import ACTS, PEOPLE, Heading, Sheet, scene_level, sheet_of, starts_section
from .people import read_people

MAX_FILE_BYTES = 4 * MAX_CHARACTERS
UNTITLED = "Untitled adventure"


class Reading(NamedTuple):
    """`strays` stood where enemies, acts or people belong, but are kept as notes.

    Where all the scenes are `#`, `titled` is whether the first was taken as the title. Otherwise it is None.
    """

    adventure: Adventure
    strays: list[Line]
    titled: bool | None


class _Section(NamedTuple):
    heading: Heading | None
    inner: list[Heading]
    lines: list[Line]


def check_file_size(size: int) -> None:
    check_size(size, MAX_FILE_BYTES)


def read_adventure(
    text: str, dialect: Dialect, file_name: str = "", *, titled: bool | None = None
) -> Reading:
    sheet = sheet_of(text)
    if not any(line.text.strip() for line in sheet.lines):
        raise Refusal("There are no notes here.")
    fallback = " ".join(re.sub(r"\.\w{1,8}$", "", file_name).split())[:MAX_NAME].strip() or UNTITLED
    level = scene_level(sheet.headings)
    opening, *sections = _sections(sheet, level)
    first = sections[0].heading if sections else None
    has_title = first is not None and first.level == 1 and first.label not in PEOPLE
    if first and has_title and level == 1:
        is_bare = not any(line.text.strip() for line in sections[0].lines)
        has_title = titled = (
            is_bare or first.name.casefold() == fallback.casefold() if titled is None else titled
        )
    else:
        titled = None
    if has_title:
        title = sections.pop(0)
        opening = _Section(title.heading, opening.inner + title.inner, opening.lines + title.lines)
    if (count := sum(not _is_people(one) for one in sections)) > MAX_SCENES:
        raise Refusal(f"There are {count:,} scenes here; the most is {MAX_SCENES:,}.")
    reader = _Reader(sheet, dialect)
    return Reading(reader.adventure(opening, sections, fallback), sorted(set(reader.strays)), titled)


def _sections(sheet: Sheet, level: int) -> list[_Section]:
    """The first is whatever comes before any heading."""
    starts: list[tuple[Heading | None, list[Heading]]] = [(None, [])]
    for heading in sheet.headings:
        if starts_section(heading, level):
            starts.append((heading, []))
        else:
            starts[-1][1].append(heading)
    ends = [*(heading.line.number - 1 for heading, _ in starts if heading), len(sheet.lines)]
    return [
        _Section(heading, inner, sheet.lines[heading.end if heading else 0 : end])
        for (heading, inner), end in zip(starts, ends, strict=True)
    ]


def _is_people(section: _Section) -> bool:
    return section.heading is not None and section.heading.label in PEOPLE


class _Reader:
    def __init__(self, sheet: Sheet, dialect: Dialect) -> None:
        self.strays: list[Line] = []
        self._sheet, self._dialect = sheet, dialect

    def adventure(self, opening: _Section, sections: Sequence[_Section], fallback: str) -> Adventure:
        top = self._scene(opening, fallback)
        # A page that is one fight, with no heading of its own, is an adventure of one scene.
        scenes, notes = ([top], []) if top.setup or top.acts else ([], [top.notes])
        people: list[Person] = []
        word: Literal["People", "NPCs"] = "People"
        for section in sections:
            if not section.heading or not _is_people(section):
                scenes.append(self._scene(section, "Untitled scene"))
                continue
            lines = self._open(section.lines)
            found, taken = read_people(lines, self._dialect)
            own: Literal["People", "NPCs"] = "NPCs" if section.heading.label == "npcs" else "People"
            word = own if found and not people else word
            people += found
            part = Part("people", section.heading.line, lines)
            taken = self._with_heading(part, taken, is_read=bool(found) and own == word)
            notes.append(self._notes((section.heading.line, *section.lines), taken))
        if len(people) > MAX_PEOPLE:
            raise Refusal(f"There are {len(people):,} people here; the most is {MAX_PEOPLE:,}.")
        return Adventure(0, top.name, "\n\n".join(filter(None, notes)), tuple(scenes), tuple(people), word)

    def _scene(self, section: _Section, fallback: str) -> Scene:
        parts = self._parts(section)
        setup, taken = self._dialect.read([part for _, part in parts if part.label in PARTS])
        acts, in_acts = read_acts([part for _, part in parts if part.label in ACTS])
        taken |= in_acts
        for heading, part in parts:
            is_read = part.label in ACTS or any(line.number in taken for line in part.lines)
            if heading.line.number in self._with_heading(
                part, taken, is_read=is_read and not heading.says_more
            ):
                taken.update(range(heading.line.number, heading.end + 1))
        name, notes = section.heading.name if section.heading else "", self._notes(section.lines, taken)
        if section.heading and len(name) > MAX_NAME:
            self.strays.append(section.heading.line)
            name, notes = f"{name[: MAX_NAME - 1]}…", f"{name}\n\n{notes}".rstrip()
        return Scene(0, name if name.strip() else fallback, notes, acts, setup)

    def _parts(self, section: _Section) -> list[tuple[Heading, Part]]:
        """Each runs to the next heading that means something, or that is not below its own."""
        found: list[tuple[Heading, int]] = []
        last, is_open = section.lines[-1].number if section.lines else 0, False
        for heading in section.inner:
            is_part = heading.label in (*PARTS, *ACTS)
            if is_open and (is_part or heading.level <= found[-1][0].level):
                found[-1], is_open = (found[-1][0], heading.line.number - 1), False
            if is_part:
                found.append((heading, last))
                is_open = True
        lines = self._sheet.lines
        return [(one, Part(one.label, one.line, self._open(lines[one.end : end]))) for one, end in found]

    def _open(self, lines: Sequence[Line]) -> list[Line]:
        return [
            one
            for one in lines
            if one.number not in self._sheet.sealed and one.number not in self._sheet.marks
        ]

    def _with_heading(self, part: Part, taken: set[int], *, is_read: bool) -> set[int]:
        """A heading stays in the notes for as long as anything under it does."""
        left = [line for line in part.lines if line.number not in taken and line.text.strip()]
        self.strays += left
        if is_read and not left:
            taken.add(part.heading.number)
        return taken

    def _notes(self, lines: Iterable[Line], taken: set[int]) -> str:
        kept: list[str] = []
        is_after_cut = False
        for number, text in lines:
            if number in taken or number in self._sheet.marks:
                is_after_cut = True
            elif text.strip() or (kept and not (is_after_cut and not kept[-1].strip())):
                kept.append(text)
                is_after_cut = False
        return "\n".join(kept).rstrip()
