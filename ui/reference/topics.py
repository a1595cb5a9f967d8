"""A topic of the rules reference, and how one is set on the page."""

from typing import NamedTuple

from ui.kit.markup import Markup, h
from ui.kit.widgets.marks import badge


class Ours(str):
    """A ruling of ours, where the game's own rules are silent."""


class Topic(NamedTuple):
    """Each line is a sentence or two, a ruling, or a table. `on_summary` topics fit on the printed page."""

    title: str
    lines: tuple[str, ...]
    on_summary: bool = True


def set_out(topic: Topic) -> list[Markup]:
    return [
        line
        if isinstance(line, Markup)
        else h("p", isinstance(line, Ours) and badge("Our ruling", "ruling"), " ", str(line))
        for line in topic.lines
    ]
