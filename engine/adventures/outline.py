"""What each heading of a page is: our guess, unless its author or the GM has said."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .dialect import ACTS
from .notes import words
from .notes.aloud import TASK
from .notes.blocks import LABEL_LEVEL
from .notes.comments import KINDS, MARK, unmarked
from .notes.page import Block, Page
from .notes.spans import title_of

_LABEL = re.compile("|".join(f"(?P<{label}>{pattern})" for label, pattern in words.PARTS.items()))
_ACT = re.compile(r"act ?(1|2|3|i{1,3}|one|two|three)(?: ?[:.–—-] ?(.+))?")
_ACT_NUMBERS = {"i": "1", "ii": "2", "iii": "3", "one": "1", "two": "2", "three": "3"}
_NUMBERED = re.compile(words.NUMBERED_SCENE, re.IGNORECASE)
_KEYED = re.compile(r"[A-Z]?\d{1,3}[a-z]?[.:)] ")
_HOLDS_SCENES = re.compile(r"(?:outline )?(?:potential |possible |the |planned )?(?:scenes|encounters)")


class Choices(NamedTuple):
    """The GM's corrections: the scenes' level, kinds by headings' keys, and if the first is the title."""

    level: int | None = None
    kinds: Mapping[str, str] = {}
    titled: bool | None = None

    def kinds_of(self, headings: Sequence["Heading"]) -> Mapping[str, str]:
        if self.titled is None or not headings:
            return self.kinds
        first = headings[0].key
        return {**self.kinds, first: "title" if self.titled else self.kinds.get(first, "scene")}


@dataclass(slots=True)
class Heading:
    """`kind` is one of `KINDS`, or else "part" or "person". `own` is the blocks up to the next heading.

    One that `starts` a section ends the scene above it. Any other is within that scene.
    Its `key` outlasts most changes to the text around it.
    """

    block: Block
    key: str
    name: str
    label: str
    own: list[Block]
    kind: str = "notes"
    guess: str = "notes"
    starts: bool = False

    @property
    def level(self) -> int:
        return self.block.level

    @property
    def is_empty(self) -> bool:
        return all(one.kind in ("remark", "hr") for one in self.own)

    def is_in_the_outline(self, level: int) -> bool:
        """Whether the GM is asked about it, when the scenes are at this level."""
        if self.kind in ("part", "person"):
            return self.level <= level < LABEL_LEVEL
        return self.kind != "title" and "rest" not in self.block.meta


def label_of(name: str) -> str:
    """What is listed under a heading of this name, if anything."""
    said = _bare(name)
    if act := _ACT.fullmatch(said):
        return f"act {_ACT_NUMBERS.get(act[1], act[1])}"
    return str(found.lastgroup) if (found := _LABEL.fullmatch(said)) else ""


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.match(name))


def says_more(heading: Heading) -> bool:
    """As “Act 1: The gate” does."""
    act = _ACT.fullmatch(_bare(heading.name))
    return bool(act and act[2])


def _bare(name: str) -> str:
    """Without its number, its emoji or its capitals."""
    return " ".join(re.sub(r"^[\W_]*+(?:\d++[.)] )?|(?<=\w)[\W_]++$", "", name[:200].casefold()).split())


def headings_of(page: Page) -> tuple[list[Block], list[Heading]]:
    """With the blocks that come before the first. An empty heading is none, unless it may be the title."""
    opening: list[Block] = []
    found: list[Heading] = []
    namesakes = Counter[str]()
    for block in page.blocks:
        name = title_of(unmarked(block.text)) if block.kind == "heading" else ""
        if name or (block.level == 1 and not found):
            # Format version 2 exported a scene called People with this space after it.
            label = "" if block.text.endswith("&#32;") else label_of(name)
            namesakes[name] += 1
            found.append(Heading(block, f"{namesakes[name]} {name[:100]}", name, label, []))
        else:
            (found[-1].own if found else opening).append(block)
    return opening, found


def marked_kind(page: Page, heading: Heading) -> str:
    said = (page.comments[int(one)].source.strip("<!->% ") for one in MARK.findall(heading.block.text))
    return next((one for one in said if one in KINDS), "")


def scene_level(headings: Sequence[Heading]) -> int:
    """2, unless the scenes are plainly all at another level."""
    named, people_at = [], LABEL_LEVEL
    for one in headings:
        # The headings under People are names.
        if one.level <= people_at:
            people_at = one.level if one.label == "people" else LABEL_LEVEL
            named += [] if one.label == "people" else [one]
    seconds = [one for one in named if one.level == 2]
    has_parts_at_2 = any(one.label and one.label not in ACTS for one in seconds)
    if sum(one.level == 1 for one in named) > 1 and (has_parts_at_2 or not seconds):
        return 1
    deeper = (one.level for one in named if 2 < one.level < LABEL_LEVEL and (not one.label or says_more(one)))
    is_plain = all(one.level in (1, LABEL_LEVEL) for one in headings)
    return 2 if seconds else min(deeper, default=LABEL_LEVEL if is_plain else 2)


def classify(page: Page, headings: list[Heading], level: int, kinds: Mapping[str, str], name: str) -> None:
    """Give each heading its kind. `name` is the file's. At a `level` of 0 all are within one scene."""
    has_keys = sum(one.level == level + 1 and bool(_KEYED.match(one.name)) for one in headings) > 1
    has_one_top = sum(one.level == 1 and one.label != "people" for one in headings) == 1
    section: Heading | None = None
    above: list[Heading] = []
    for at, one in enumerate(headings):
        while above and above[-1].level >= one.level:
            above.pop()
        parent, below = above[-1] if above else None, those_below(headings, at)
        is_named = one.is_empty or one.name.casefold() == name.casefold() or has_one_top
        if level and not at and one.level == 1 and one.label != "people" and (level > 1 or is_named):
            one.guess = "title"
        else:
            one.guess = _guess(one, parent, below, section, level, has_keys=has_keys)
        said = kinds.get(one.key) or marked_kind(page, one)
        is_allowed = (
            said in KINDS and (said != "title" or not at) and (level or said not in ("title", "scene"))
        )
        one.kind = said if is_allowed else one.guess
        is_beside = one.level <= level and (level < LABEL_LEVEL or one.label == "people")
        if one.kind in ("title", "scene"):
            one.starts = True
        elif (
            one.kind in ("part", "person")
            or "rest" in one.block.meta
            or (one.kind == "notes" and one.guess == "scene" and section and section.kind == "scene")
        ):
            one.starts = False
        else:
            one.starts = bool(level) and (is_beside or one.level <= 2 or _ends(section, one))
        section = one if one.starts else section
        above.append(one)


def _ends(section: Heading | None, heading: Heading) -> bool:
    return section is not None and heading.level <= section.level < LABEL_LEVEL and section.kind != "title"


def those_below(headings: Sequence[Heading], at: int) -> list[Heading]:
    end = at + 1
    while end < len(headings) and headings[end].level > headings[at].level:
        end += 1
    return list(headings[at + 1 : end])


def _guess(
    one: Heading,
    parent: Heading | None,
    below: list[Heading],
    section: Heading | None,
    level: int,
    *,
    has_keys: bool,
) -> str:
    is_real, bare = one.level < LABEL_LEVEL, _bare(one.name)
    is_beside = is_real and one.level <= level
    if one.label == "people":
        return "people"
    if _is_a_scene_by_name(one, level) and (
        below == [] or not (one.is_empty and _is_a_scene_by_name(below[0], level))
    ):
        return "scene"
    if parent and parent.kind in ("people", "person"):
        return "notes" if one.label else "person"
    if _is_a_table(one):
        return "table"
    if one.label in ACTS:
        if not (is_beside and (one.level <= 2 < level + 1 or says_more(one))):
            return "part"
    elif one.label:
        is_in_a_scene = section is None or section.kind in ("scene", "title")
        has_parts = any(other.label and other.level < LABEL_LEVEL for other in below)
        if not is_beside or (is_in_a_scene and not has_parts):
            return "part"
        return "notes" if one.is_empty and not below else "scene"
    if not (level and is_real) or (parent and parent.kind == "part" and not is_beside):
        return "notes"
    if parent and parent.kind == "notes" and _HOLDS_SCENES.fullmatch(_bare(parent.name)):
        return "scene"
    if has_keys and one.level == level + 1 and _KEYED.match(one.name) and parent and parent.kind != "table":
        return "scene"
    if not is_beside:
        return "notes"
    # One that only gathers the scenes below it is no scene itself.
    first = below[0] if below and not below[0].label else None
    is_keyed = first and has_keys and _KEYED.match(first.name)
    if first and _HOLDS_SCENES.fullmatch(bare):
        return "notes"
    if first and one.is_empty and (first.level <= level or is_keyed or _is_a_scene_by_name(first, level)):
        return "notes"
    is_looked_up = words.REFERENCE.fullmatch(bare) or (_is_a_checklist(one) and not below)
    return "notes" if is_looked_up and not _can_be_played(one, below) else "scene"


def _is_a_checklist(heading: Heading) -> bool:
    items = [
        item for one in heading.own for item in one.children or [one] if one.kind not in ("remark", "hr")
    ]
    return bool(items) and all(item.children and TASK.match(item.children[0].text) for item in items)


def _is_a_scene_by_name(heading: Heading, level: int) -> bool:
    """`Scene 2: The loft` is one at any level, but a mere line only in a page with no real headings."""
    return bool(level and is_numbered(heading.name) and (heading.level < LABEL_LEVEL or level == LABEL_LEVEL))


def _is_a_table(heading: Heading) -> bool:
    """A die in its name or at the head of its table, and no more than a sentence beside the rows."""
    blocks = [one for one in heading.own if one.kind not in ("remark", "hr")]
    rows = [one for one in blocks if one.kind in ("table", "ordered_list")]
    if len(rows) != 1 or any(one.kind != "paragraph" for one in blocks if one is not rows[0]):
        return False
    corner = rows[0].children[0].children[0].children[0].text if rows[0].kind == "table" else ""
    return bool(words.DIE.search(heading.name) or (len(blocks) == 1 and words.DIE.search(corner)))


def _can_be_played(heading: Heading, below: Sequence[Heading]) -> bool:
    has_parts = any(one.label not in ("", "people") for one in below)
    return has_parts or any(
        one.kind == "quotation" or one.meta.get("is_aloud") or one.info.startswith("encounter")
        for one in heading.own
    )
