"""Any page of notes as an adventure. What is not understood stays in the notes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from ..core.limits import MAX_NAME
from ..core.refusal import Refusal
from .adventure import MAX_PEOPLE, MAX_SCENES, Adventure, Person, PlannedAct, Scene, strangers
from .dialect import Dialect, words_in
from .notes.aloud import passages_in
from .notes.blocks import LABEL_LEVEL
from .notes.comments import FRONT_MATTER, unmarked
from .notes.page import Block, Page
from .notes.spans import escaped, plain
from .outline import Choices, Heading, classify, headings_of, is_numbered, scene_level
from .sections import Section, SectionReader, Stray
from .source import cleaned

UNTITLED = "Untitled adventure"
_TITLE = re.compile(r"""^title: *+(["']?)(.*?)\1 *+$""", re.MULTILINE | re.IGNORECASE)
_FILE_NAME = re.compile(r"`= ?this\.file\.name ?`|<% ?tp\.file\.title ?%>")


class Reading(NamedTuple):
    """`level` is the one that holds the scenes, and `pictures` how many were embedded."""

    adventure: Adventure
    strays: list[Stray]
    headings: list[Heading]
    level: int
    pictures: int


class SceneReading(NamedTuple):
    scene: Scene
    people: tuple[Person, ...]
    strays: list[Stray]


def read_adventure(
    text: str, dialect: Dialect, file_name: str = "", choices: Choices | None = None
) -> Reading:
    text, pictures = cleaned(text)
    if not text.strip():
        raise Refusal("There are no notes here.")
    name = " ".join(re.sub(r"\.\w{1,8}$", "", file_name).split())[:MAX_NAME].strip()
    page = Page(_FILE_NAME.sub(lambda _: escaped(name), text) if name else text)
    front = FRONT_MATTER.match(text.lstrip())
    given = plain(title[2])[:MAX_NAME].strip() if front and (title := _TITLE.search(front[0])) else ""
    _take_first_line_as_title(page)
    opening, headings = headings_of(page)
    choices = choices or Choices()
    level = choices.level or scene_level(headings)
    classify(page, headings, level, choices.kinds_of(headings), given or name)
    if (count := sum(one.kind == "scene" for one in headings)) > MAX_SCENES:
        raise Refusal(f"There are {count:,} scenes here; the most is {MAX_SCENES:,}.")
    reader = SectionReader(page, headings, dialect)
    adventure = _adventure(reader, _sections(page, opening, headings), given, name or UNTITLED)
    return Reading(adventure, reader.strays(), headings, level, pictures)


def read_scene(old: Scene, notes: str, dialect: Dialect) -> SceneReading:
    """The scene with these notes. Enemies, places, clocks and acts that are typed in them join its own."""
    typed = as_one_scene(notes, dialect)
    # A line that is only partly understood stays in the notes, and must not be added a second time.
    known = as_one_scene(as_one_scene(old.notes, dialect).scene.notes, dialect)
    acts = old.acts if typed.scene.acts == known.scene.acts else _merged(old.acts, typed.scene.acts)
    setup = dialect.merged(old.setup, typed.scene.setup, known.scene.setup)
    people = tuple(one for one in typed.people if one not in known.people)
    return SceneReading(replace(old, notes=typed.scene.notes, acts=acts, setup=setup), people, typed.strays)


def read_own_notes(name: str, notes: str, dialect: Dialect) -> Reading:
    """An adventure's own notes, and the scenes and people that are typed in them."""
    page = Page(cleaned(notes)[0])
    opening, headings = headings_of(page)
    classify(page, headings, 2, {one.key: "notes" for one in headings[:1] if one.level == 1}, "")
    reader = SectionReader(page, headings, dialect)
    top, *rest = _sections(page, opening, headings)
    adventure = _with_sections(Adventure(0, name, reader.notes(top, set())), reader, rest)
    return Reading(adventure, reader.strays(), headings, 2, 0)


def as_one_scene(notes: str, dialect: Dialect) -> SceneReading:
    page = Page(cleaned(notes)[0])
    opening, headings = headings_of(page)
    classify(page, headings, 0, {}, "")
    reader = SectionReader(page, headings, dialect)
    scene = reader.scene(Section(None, opening, headings, range(len(page.lines))), "")
    return SceneReading(scene, tuple(reader.mentioned), reader.strays())


def _merged(old: tuple[PlannedAct, ...], typed: tuple[PlannedAct, ...]) -> tuple[PlannedAct, ...]:
    def both(one: PlannedAct, other: PlannedAct) -> PlannedAct:
        stakes, cue = (
            {key: said for key, said in vars(half).items() if said} for half in (other.stakes, other.cue)
        )
        return PlannedAct(replace(one.stakes, **stakes), replace(one.cue, **cue))

    return tuple(both(*pair) for pair in zip_longest(old, typed, fillvalue=PlannedAct()))


def _take_first_line_as_title(page: Page) -> None:
    """In plain text, if it is short and stands alone above the first scene."""
    levels = {one.level for one in page.blocks if one.kind == "heading" and "rest" not in one.meta}
    first = next((one for one in page.blocks if one.kind != "remark"), None)
    has_scenes = any(one.level and is_numbered(plain(one.text)) for one in page.blocks)
    if first and first.kind == "paragraph" and levels == {LABEL_LEVEL} and has_scenes:
        line, _, rest = first.text.partition("\n")
        if len(line) <= MAX_NAME and not plain(line).endswith((".", ":", ",")):
            at = page.blocks.index(first)
            page.blocks[at + 1 : at + 1] = [replace(first, start=first.start + 1, text=rest)] * bool(rest)
            first.kind, first.level, first.text, first.end = "heading", 1, line, first.start + 1


def _sections(page: Page, opening: list[Block], headings: Sequence[Heading]) -> list[Section]:
    """The first is whatever comes before any other."""
    starts: list[tuple[Heading | None, list[Heading]]] = [(None, [])]
    for heading in headings:
        if heading.starts:
            starts.append((heading, []))
        else:
            starts[-1][1].append(heading)
    ends = [*(heading.block.start for heading, _ in starts if heading), len(page.lines)]
    return [
        Section(
            heading,
            heading.own if heading else opening,
            inner,
            range(heading.block.end if heading else 0, end),
        )
        for (heading, inner), end in zip(starts, ends, strict=True)
    ]


def _adventure(reader: SectionReader, sections: list[Section], given: str, fallback: str) -> Adventure:
    """`given` is the title in the front matter."""
    opening, *rest = sections
    title = rest[0].heading if rest and rest[0].heading and rest[0].heading.kind == "title" else None
    before = reader.notes(opening, set()) if title else ""
    opening = rest.pop(0) if title else opening
    top = _scene(reader, opening, fallback)
    name, wording = given or top.name, _wording(opening, given or top.name)
    top = replace(top, name=name, wording="")
    is_alone = not any(one.heading and one.heading.kind == "scene" for one in rest)
    is_told = any(passage for _, passage in passages_in(opening.own))
    # A page that is one fight, or that has no headings, is an adventure of one scene.
    if top.setup or top.acts or (is_alone and top.notes and (is_told or not title)):
        front = None if title else FRONT_MATTER.match(top.notes)
        notes = [front[0] if front else before]
        scenes = [replace(top, notes=top.notes[front.end() :].lstrip("\n")) if front else top]
    else:
        scenes, notes = [], [before, top.notes]
    return _with_sections(
        Adventure(0, name, "\n\n".join(filter(None, notes)), tuple(scenes), wording=wording), reader, rest
    )


def _with_sections(start: Adventure, reader: SectionReader, sections: Sequence[Section]) -> Adventure:
    scenes, notes = list(start.scenes), [start.notes]
    people: list[Person] = []
    word = ""
    for section in sections:
        heading = section.heading
        assert heading
        if heading.kind == "scene":
            scenes.append(_scene(reader, section, "Untitled scene"))
        elif heading.kind == "people":
            found, taken = reader.people(section)
            people += found
            word = word or (heading.name[:MAX_NAME].strip() if found else "")
            is_spent = found and heading.name == word and not _wording(section, word)
            left = reader.notes(section, taken)
            notes.append(left if is_spent and not left else reader.notes(section, taken, with_heading=True))
        else:
            notes.append(reader.notes(section, set(), with_heading=True))
    people += strangers(reader.mentioned, people)
    text = "\n\n".join(filter(None, notes))
    if len(people) > MAX_PEOPLE:
        raise Refusal(f"There are {len(people):,} people here; the most is {MAX_PEOPLE:,}.")
    return replace(
        start, notes=text, scenes=tuple(scenes), people=tuple(people), people_heading=word or "People"
    )


def _scene(reader: SectionReader, section: Section, fallback: str) -> Scene:
    name = section.heading.name if section.heading else ""
    scene = reader.scene(section, name or fallback)
    if section.heading and len(name) > MAX_NAME:
        reader.doubt(section.heading.block.start)
        scene = replace(
            scene, name=f"{name[: MAX_NAME - 1]}…", notes=f"{escaped(name)}\n\n{scene.notes}".rstrip()
        )
    return replace(scene, wording=_wording(section, scene.name))


def _wording(section: Section, name: str) -> str:
    source = unmarked(section.heading.block.text).strip() if section.heading else ""
    return source if words_in(source) - words_in(name) else ""
