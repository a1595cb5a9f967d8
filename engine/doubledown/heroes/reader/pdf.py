"""Double Down's fillable sheet. The names of its tick boxes follow no pattern, so they go by position."""

from collections.abc import Sequence

from ....core.refusal import Refusal
from ....reading.entries import read_entries
from ...table.hero import OUT
from ..readings import Figure, WrittenHero, WrittenTag
from .figures import EXPERIENCE, MARKS, figure, stat_called, tag_of
from .lines import tidy
from .pdf_boxes import Box, boxes_by_page

STAT_BOXES = ("Text18", "Text181", "Text182")
TAG_BOXES = ("lol", "lmao")
# In points. A line is 45 high, and its five level boxes zigzag, 9 apart, over the 75 right of its name.
HALF_A_LINE = 20
LEVELS_REACH = 80
EXHAUSTED_REACH = 35
SAME_PLACE = 4


def read_pdf(raw: bytes, stats: Sequence[str]) -> list[WrittenHero]:
    """A hero for each page that is a sheet, and is filled in."""
    sheets = [boxes for boxes in boxes_by_page(raw) if _named(boxes, STAT_BOXES) and _named(boxes, TAG_BOXES)]
    if not sheets:
        raise Refusal("This PDF is a form, but not Double Down's hero sheet. Paste the hero as text.")
    blank = WrittenHero(stats=(Figure(),) * len(stats), stress=Figure(0))
    if not (heroes := [hero for boxes in sheets if (hero := _hero(boxes, stats)) != blank]):
        raise Refusal("This sheet is blank. If it was filled in, save it from that app and open it again.")
    return heroes


def _hero(boxes: list[Box], names: Sequence[str]) -> WrittenHero:
    ticks = sorted((box for box in boxes if box.text is None), key=lambda box: box.left)
    stats, others = [Figure()] * len(names), []
    for box in _named(boxes, STAT_BOXES):
        name = tidy(box.text or "")
        level, at = _level(name, box, ticks), stat_called(name, names)
        if at is not None and stats[at].is_written and level != stats[at]:
            stats[at] = Figure(doubt=f"{names[at]} is on the sheet twice. Set its level.")
        elif at is not None:
            stats[at] = level
        elif name or level.is_written:
            others.append(WrittenTag(name or "Unnamed stat", level))
    tags = (_tag(box, ticks) for box in _named(boxes, TAG_BOXES))
    name, experience = (
        tidy(" ".join(b.text or "" for b in _named(boxes, (key,)))) for key in ("name", "exp")
    )
    return WrittenHero(
        name,
        tuple(stats),
        tuple(tag for tag in tags if tag.name or tag.level.is_written),
        _count("Stress", [box for box in ticks if box.name.startswith("S1.")], OUT),
        figure(EXPERIENCE, experience),
        other_stats=tuple(others),
    )


def _named(boxes: list[Box], families: Sequence[str]) -> list[Box]:
    """In reading order."""
    found = (box for box in boxes if box.text is not None and box.name.partition(".")[0] in families)
    lines: list[list[Box]] = []
    for box in sorted(found, key=lambda box: -box.middle):
        if not lines or lines[-1][0].middle - box.middle > HALF_A_LINE:
            lines.append([])
        lines[-1].append(box)
    return [box for line in lines for box in sorted(line, key=lambda box: box.left)]


def _tag(box: Box, ticks: list[Box]) -> WrittenTag:
    name = tidy(box.text or "")
    exhausted = any(one.is_ticked for one in _beside(box, ticks, box.left - EXHAUSTED_REACH, box.left))
    kind = next(filter(None, (tag_of(entry).kind for entry in read_entries(name, MARKS))), None)
    bare = name.rpartition("(")[0].strip() if kind else ""
    return WrittenTag(bare or name, _level(name, box, ticks), exhausted, kind)


def _level(name: str, box: Box, ticks: list[Box]) -> Figure:
    # The next column's exhausted box can be as near, so only the first five places count.
    level = _count(name or "A line with no name", _beside(box, ticks, box.right, box.right + LEVELS_REACH), 5)
    return Figure() if level.value == 0 else level


def _beside(box: Box, ticks: list[Box], start: float, end: float) -> list[Box]:
    on_its_line = (one for one in ticks if abs(one.middle - box.middle) < HALF_A_LINE)
    return [one for one in on_its_line if start < (one.left + one.right) / 2 < end]


def _count(label: str, ticks: list[Box], most: int) -> Figure:
    """How many are ticked, from the left. Boxes that lie on top of each other are one."""
    places: list[list[Box]] = []
    for box in ticks:
        if not places or box.left - places[-1][0].left > SAME_PLACE:
            places.append([])
        places[-1].append(box)
    ticked = [at for at, place in enumerate(places[:most], 1) if any(box.is_ticked for box in place)]
    if ticked and ticked[-1] != len(ticked):
        return Figure(doubt=f"{label} has gaps in its ticks, so it could be {len(ticked)} or {ticked[-1]}.")
    return Figure(len(ticked))
