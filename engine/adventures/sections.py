"""One stretch of a page at a time: what it puts on the table, and what is left as its notes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .acts import read_acts
from .adventure import Person, Scene
from .dialect import ACTS, PARTS, Dialect, Line, Part
from .notes.comments import KINDS, MARK, marks_in, restored, unmarked
from .notes.page import Block, Page, walk
from .notes.text import plain_text
from .outline import Heading, marked_kind, says_more, those_below
from .parts import boxes_in, encounters_in, lines_in, listed_parts, named_blocks
from .people import People


class Section(NamedTuple):
    """`lines` come after its heading, `own` is its blocks up to the first `inner` one."""

    heading: Heading | None
    own: list[Block]
    inner: list[Heading]
    lines: range


class Stray(NamedTuple):
    """A line that the GM should look at, numbered as an editor would."""

    number: int
    text: str

    @property
    def words(self) -> str:
        """The start of it, with no markup."""
        return plain_text(self.text[:200]).replace("\n", " ") or self.text[:200]


class SectionReader:
    """`mentioned` are people who are listed within a scene. They stay in its notes too."""

    def __init__(self, page: Page, headings: Sequence[Heading], dialect: Dialect) -> None:
        self.mentioned: list[Person] = []
        self._page, self._dialect = page, dialect.knowing(named_blocks(page, headings))
        self._used: set[int] = set()
        self._doubted: set[int] = set()
        self._stamps: dict[int, str] = {}

    def scene(self, section: Section, name: str) -> Scene:
        parts = list(self._parts(section))
        if not any(part.label == "enemies" for part, _ in parts):
            boxes = boxes_in(self._page, [*section.own, *_blocks_of(section.inner)])
            # With no list, a stat block is the scene's enemy, unless an earlier scene has called for it.
            stats = (box for box in boxes if self._dialect.is_a_stat_block(box))
            fresh = (box for box in stats if box[0].number not in self._dialect.lines_called_for())
            parts += [(Part("enemies", "", box), ()) for box in fresh]
        setup, held = self._dialect.read([part for part, _ in parts if part.label in PARTS])
        acts, in_acts = read_acts([part for part, _ in parts if part.label in ACTS])
        held |= in_acts
        self._used |= held
        taken = held - {line.number for part, _ in parts for line in part.lines if line.kind == "box"}
        for part, heading in parts:
            if part.label == "people":
                people = People(self._page, self._dialect)
                people.read_list(part.lines, is_one_line=len(part.lines) == 1 and not part.lines[0].depth)
                self.mentioned += people.found
                continue
            self._doubted.update(line.number for line in part.lines if line.number not in held)
            # A heading stays in the notes for as long as anything under it does.
            if (part.lines or part.label in ACTS) and all(line.number in taken for line in part.lines):
                taken.update(heading)
        for at, one in enumerate(section.inner):
            if one.kind == "people" and "rest" not in one.block.meta:
                self.mentioned += self._people([one, *those_below(section.inner, at)]).found
        return Scene(0, name, self.notes(section, taken), acts, setup)

    def people(self, section: Section) -> tuple[list[Person], set[int]]:
        """With the lines that they hold whole."""
        assert section.heading
        people = self._people([section.heading, *section.inner])
        blocks = [block for one in (section.heading, *section.inner) for block in one.own]
        lines = (one for one in lines_in(self._page, blocks) if one.kind != "row" or not people.found)
        self._doubted.update(one.number for one in lines if one.number not in people.taken)
        return people.found, people.taken

    def notes(self, section: Section, taken: set[int], *, with_heading: bool = False) -> str:
        """What is left of it. A comment outlasts the line that it stood on."""
        heading, lines = section.heading, section.lines
        for one in [*section.inner, *([heading] if heading and with_heading else [])]:
            if one.kind in KINDS and one.kind != (marked_kind(self._page, one) or one.guess):
                self._stamps[one.block.start] = f" <!-- {one.kind} -->"
        if heading:
            taken = taken if with_heading else taken | set(range(heading.block.start, lines.start))
            lines = range(heading.block.start, lines.stop)
        kept: list[str] = []
        is_after_cut = False
        for number in lines:
            text = self._page.lines[number]
            if number in taken or number in self._stamps:
                text = self._without_kinds(text)
                text = marks_in(text) if number in taken else text.rstrip() + self._stamps[number]
            if number in taken and not restored(text, self._page.comments):
                is_after_cut = True
            elif text.strip():
                # Or else two blocks would run together.
                kept += [""] * (is_after_cut and bool(kept and kept[-1].strip()) and text.startswith(">"))
                kept.append(text)
                is_after_cut = False
            elif kept and not (is_after_cut and not kept[-1].strip()):
                kept.append(text)
        return restored("\n".join(kept), self._page.comments).rstrip()

    def doubt(self, line: int) -> None:
        self._doubted.add(line)

    def strays(self) -> list[Stray]:
        """What stood where enemies, acts or people belong, or looks like them, and what was never closed."""
        page, lines = self._page, set(self._doubted)
        used = self._used | self._dialect.lines_called_for()
        lines.update(one.start for one in walk(page.blocks) if one.meta.get("is_unclosed"))
        for number, text in enumerate(page.lines):
            is_unclosed = "\x01" in text and not all(
                page.comments[int(one)].is_closed for one in MARK.findall(text)
            )
            if is_unclosed or (text and number not in used and self._dialect.looks_playable(unmarked(text))):
                lines.add(number)
        return [
            Stray(page.number_of(one), restored(page.lines[one], page.comments).partition("\n")[0])
            for one in sorted(lines)
        ]

    def _people(self, headings: Sequence[Heading]) -> People:
        people = People(self._page, self._dialect)
        people.read_headings(headings)
        self._used.update(people.in_stats)
        return people

    def _without_kinds(self, text: str) -> str:
        comments = self._page.comments
        return MARK.sub(
            lambda mark: mark[0] * (comments[int(mark[1])].source.strip("<!->% ") not in KINDS), text
        )

    def _parts(self, section: Section) -> Iterator[tuple[Part, Iterable[int]]]:
        """Each with the lines of its heading. It ends at one that means something or is not below it."""
        page, own = self._page, section.heading
        is_a_part = own and own.label in PARTS and own.guess == "scene" and not marked_kind(page, own)
        if own and is_a_part and not any(one.kind == "part" for one in section.inner):
            yield self._part(own, [*section.own, *_blocks_of(section.inner)]), ()
            return
        yield from self._within(section.own)
        end = 0
        for at, one in enumerate(section.inner):
            lines = () if says_more(one) else range(one.block.start, one.block.end)
            if at < end:
                continue
            if "rest" in one.block.meta and one.kind in ("part", "people"):
                yield Part(one.label, one.name, list(lines_in(page, one.own[:1]))), lines
                yield from self._within(one.own[1:])
            elif one.kind == "part":
                end = at + 1
                while end < len(section.inner) and _is_within(section.inner[end], one):
                    end += 1
                blocks = [*one.own, *_blocks_of(section.inner[at + 1 : end])]
                yield self._part(one, blocks), lines
                yield from ((part, ()) for part in encounters_in(blocks))
            else:
                yield from self._within(one.own)

    def _part(self, heading: Heading, blocks: list[Block]) -> Part:
        boxes = boxes_in(self._page, blocks) if heading.label == "enemies" else ()
        lines: list[Line] = [*lines_in(self._page, blocks), *(line for box in boxes for line in box)]
        return Part(heading.label, heading.name, lines)

    def _within(self, blocks: Sequence[Block]) -> Iterator[tuple[Part, Iterable[int]]]:
        yield from (
            (part, (line,)) for part, line in listed_parts(self._page, blocks) if part.label not in ACTS
        )
        yield from ((part, ()) for part in encounters_in(blocks))


def _is_within(heading: Heading, part: Heading) -> bool:
    return heading.level > part.level and heading.kind == heading.guess == "notes"


def _blocks_of(headings: Iterable[Heading]) -> list[Block]:
    return [block for one in headings for block in (one.block, *one.own)]
