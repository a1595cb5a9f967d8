"""A page's blocks as the lines that enemies, places, clocks, acts and people are read from."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from .dialect import Line, Part
from .notes.aloud import LISTS, TASK
from .notes.comments import unmarked
from .notes.page import Block, Page, walk
from .notes.spans import plain
from .outline import Heading, label_of

_LONGEST_LINE = 5000
_LABELLED = re.compile(r"([^:：\n]{4,40}+)[:：][*_]*+(.*)")
_CREATURES = re.compile(r"(\s*+)creatures:(.*)")
_CREATURE = re.compile(r"""\s*+-\s++(?:["']?(\d++|\d*+d\d++)["']?:\s*+)?(.*)""")
_BARE = re.compile(r"""^(["'])(.*)\1$""")
_LONGEST_BOX = 60


def lines_in(page: Page, blocks: Sequence[Block], depth: int = 0) -> Iterator[Line]:
    """A box, a quotation or a fence is passed over."""

    def line(number: int, text: str) -> Line:
        return Line(number, unmarked(text).strip(), unmarked(page.lines[number]).rstrip(), depth=depth)

    for block in blocks:
        if block.kind in LISTS:
            yield from lines_in(page, block.children, depth + (block.kind == "list_item"))
        elif block.kind == "heading" and "rest" not in block.meta:
            yield line(block.start, block.text)._replace(kind="heading")
        elif block.kind == "table":
            rows = [one for one in walk(block.children) if one.kind == "tr"]
            texts = [f"| {' | '.join(cell.text for cell in row.children)} |" for row in rows]
            texts.insert(1, "|---" * len(rows[0].children) + "|")
            for at, text in enumerate(texts):
                yield line(block.start + at, text)._replace(kind="row", opens=not at)
        elif block.kind == "paragraph":
            task = TASK.match(block.text)
            for at, text in enumerate(block.text[task.end() if task else 0 :].split("\n")):
                if (one := line(block.start + at, text)).text and len(text) <= _LONGEST_LINE:
                    # Markdown takes an unindented line as more of the list above. Its author did not.
                    is_outside = at and not one.source.lstrip(">")[:1].isspace()
                    yield one._replace(opens=not at, depth=0 if is_outside else depth)


def boxes_in(page: Page, blocks: Sequence[Block]) -> Iterator[list[Line]]:
    """Those that open with a heading, as a stat block does."""
    for block in blocks:
        is_short = block.end - block.start <= _LONGEST_BOX
        if block.kind in ("box", "quotation") and is_short:
            title = [
                Line(block.start, unmarked(one), kind="heading") for one in [block.meta.get("title")] if one
            ]
            lines = [*title, *lines_in(page, block.children)]
            if lines and lines[0].kind == "heading":
                yield [one._replace(kind="box", opens=one is lines[0]) for one in lines]


def named_blocks(page: Page, headings: Sequence[Heading]) -> dict[str, Callable[[], Sequence[Line]]]:
    """The lines under each heading and in each box, by case-folded name. Any may prove to be a stat block."""

    def under(heading: Heading) -> list[Line]:
        return list(lines_in(page, [heading.block, *heading.own]))[:_LONGEST_BOX]

    found: dict[str, Callable[[], Sequence[Line]]] = {
        one.name.casefold(): partial(under, one) for one in headings
    }
    return found | {plain(box[0].text).casefold(): box.copy for box in boxes_in(page, page.blocks)}


def listed_parts(page: Page, blocks: Sequence[Block]) -> Iterator[tuple[Part, int]]:
    """Those whose label is a bullet, `- Enemies: 2x Bandit`, each with the number of that line."""
    for item in (item for block in blocks if block.kind in LISTS for item in block.children):
        found = _LABELLED.match(unmarked(item.children[0].text)) if item.children else None
        if found and (label := label_of(name := plain(found[1].strip("*_ ")))):
            first, *below = [*lines_in(page, item.children)] or [Line(item.start, "")]
            rest = [first._replace(text=found[2].strip(), depth=0)] * bool(found[2].strip())
            yield Part(label, name, [*rest, *below]), item.start


def encounters_in(blocks: Sequence[Block]) -> Iterator[Part]:
    """The `creatures:` of each of Obsidian's encounter fences."""
    for block in walk(blocks):
        if block.kind == "fence" and block.info.strip().casefold() in ("encounter", "encounter-table"):
            yield Part("enemies", "", list(_creatures(block)))


def _creatures(fence: Block) -> Iterator[Line]:
    is_listing = False
    for number, text in enumerate(unmarked(fence.text).split("\n"), fence.start + 1):
        if start := _CREATURES.match(text):
            is_listing, listed = True, re.sub(r"^\[(?!\[)(.*)\]$", r"\1", start[2].strip())
            if listed:
                yield Line(number, re.sub(r"""(\d+)["']?:""", r"\1x", listed).replace('"', ""), kind="box")
        elif is_listing and (found := _CREATURE.match(text)):
            name = _BARE.sub(r"\2", re.sub("^(?:creature|name): *", "", found[2].strip()))
            yield Line(number, f"{found[1]}x {name}" if found[1] else name, kind="box", depth=1)
        elif is_listing and text[:1].isspace() and text.strip():
            yield Line(number, text.strip(), kind="box", depth=1, opens=False)
        elif text.strip():
            is_listing = False
