"""Notes before they are kept: the outline, which the GM corrects, and what was not understood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.core.words import counted
from ui.kit.fields import Field
from ui.kit.intents import set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, icon
from ui.kit.widgets.inputs import toggle
from ui.kit.widgets.layout import fold, group, hint

from .parts import MOST_LISTED, adventure_summary, people_line, scene_summary

if TYPE_CHECKING:
    from engine.adventures.outline import Heading
    from engine.adventures.reading import Reading
    from engine.adventures.sections import Stray

MOST_STRAYS = 100
# Each with its word, its icon, and how a sentence ends that says a heading is one.
_KINDS = {
    "scene": ("Scene", "play", "a scene"),
    "people": ("People", "users", "a group of people"),
    "table": ("Table", "dices", "a table to roll on"),
    "notes": ("Notes", "notebook-text", "part of the notes"),
}


@dataclass(frozen=True)
class Correction:
    heading: str
    kind: str


@dataclass(frozen=True)
class Corrections:
    """`listed` is how many headings the outline shows."""

    level: int | None = None
    kinds: tuple[Correction, ...] = ()
    listed: int = MOST_LISTED

    def saying(self, heading: "Heading", kind: str) -> "Corrections":
        others = (one for one in self.kinds if one.heading != heading.key)
        return replace(self, kinds=(*others, Correction(heading.key, kind)))


def outline_preview(reading: "Reading", said: Field[Corrections], titled: Field[bool | None]) -> Markup:
    adventure, now = reading.adventure, said.value
    headings = [one for one in reading.headings if one.is_in_the_outline(reading.level)]
    # A page that is one fight has a scene with no heading of its own.
    unheaded = len(adventure.scenes) - sum(one.kind == "scene" for one in headings)
    scenes = iter(adventure.scenes[unheaded:])
    top = min((one.level for one in headings), default=0)

    def row(heading: "Heading") -> Markup:
        kinds = [
            button(
                "",
                set_to(said, now.saying(heading, kind)),
                "round",
                icon=picture,
                name=f"“{heading.name[:60]}” is {what}",
                pressed=kind == heading.kind,
            )
            for kind, (_, picture, what) in _KINDS.items()
        ]
        word = _KINDS[heading.kind][0] if heading.kind in _KINDS else "Read into the scene above"
        about = scene_summary(next(scenes)) if heading.kind == "scene" else word
        name = h("span", h("b", heading.name[:200]), " ", h("small", about))
        return h(
            f"li.{heading.kind}-heading", name, h("div.kinds", kinds), data_depth=min(heading.level - top, 2)
        )

    key = [h("span", icon(picture), word) for word, picture, _ in _KINDS.values()]
    more = set_to(said, replace(now, listed=2 * now.listed))
    return h(
        "article.card.contents",
        h("h3", adventure.name),
        hint(adventure_summary(adventure)),
        [
            h("p", h("b", one.name), " ", h("small", scene_summary(one)))
            for one in adventure.scenes[:unheaded]
        ],
        bool(headings) and h("p.kinds-key", key, aria_hidden="true"),
        bool(headings) and h("ul.headings", map(row, headings[: now.listed])),
        len(headings) > now.listed and button(f"Show more of the {len(headings):,} headings", more),
        people_line(adventure),
        _levels(reading, headings, said),
        _title(reading, titled),
    )


def _levels(reading: "Reading", headings: Sequence["Heading"], said: Field[Corrections]) -> Markup:
    """Each level is named by its first scene or heading, since a GM may never have seen a #."""
    likely = sorted(headings, key=lambda one: (one.kind == "scene", -one.block.start))
    firsts = {one.level: one for one in likely if one.level <= 6 and not one.label and one.kind != "table"}
    chips = [
        button(
            f"Level {level}: {firsts[level].name[:24]}",
            set_to(said, replace(said.value, level=level)),
            "chip",
            pressed=level == reading.level,
        )
        for level in sorted(firsts)
    ]
    return group("The scenes are at", chips) if len(chips) > 1 else EMPTY


def _title(reading: "Reading", titled: Field[bool | None]) -> Markup:
    """It is in doubt only where the first heading is one of several at the top level."""
    tops = [one for one in reading.headings if one.level == 1]
    if len(tops) < 2 or tops[0] is not reading.headings[0]:
        return EMPTY
    is_title = titled.holding(False)._replace(value=tops[0].kind == "title")
    return toggle(is_title, "The first heading is the title", "Otherwise it is a scene")


def strays_fold(strays: Sequence["Stray"]) -> Markup:
    if not strays:
        return EMPTY
    lines = [
        h("li", h("small", f"Line {one.number}"), " ", h("span", one.words)) for one in strays[:MOST_STRAYS]
    ]
    return fold(
        f"Not understood, and kept as notes: {counted(len(strays), 'line')}",
        join(
            h("ul.strays", lines),
            len(strays) > MOST_STRAYS and hint(f"And {len(strays) - MOST_STRAYS:,} more."),
        ),
        opened=len(strays) <= 5,
    )
