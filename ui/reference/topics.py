"""A topic of the rules reference, and how one is set on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.kit.markup import Markup, h, join
from ui.kit.widgets.layout import hint
from ui.kit.widgets.marks import badge


class Ours(str):
    """A ruling of ours, where the game's own rules are silent."""


class Topic(NamedTuple):
    """Each line is a sentence or two, a ruling, or a table. `on_summary` topics fit on the printed page."""

    title: str
    lines: tuple[str, ...]
    on_summary: bool = True


UNOFFICIAL = (
    "An unofficial summary, in our own words, of Double Down (doubledown.help, CC BY-NC 4.0) "
    "and OSR+ (osrplus.com)."
)


def chapters(topics: Sequence[Topic]) -> list[tuple[str, Markup]]:
    return [(one.title, join(set_out(one))) for one in topics]


def summary_sheet(title: str, topics: Sequence[Topic]) -> Markup:
    sections = [h("section", h("h4", one.title), set_out(one)) for one in topics if one.on_summary]
    return h("div.paper.summary", h("h3", title), sections, hint(UNOFFICIAL))


def set_out(topic: Topic) -> list[Markup]:
    return [
        line
        if isinstance(line, Markup)
        else h("p", isinstance(line, Ours) and badge("Our ruling", "ruling"), " ", str(line))
        for line in topic.lines
    ]
