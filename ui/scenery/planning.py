"""The places and clocks of a scene that is being prepared."""

from dataclasses import astuple, dataclass
from functools import partial

from engine.scenery.clock import MAX_SEGMENTS, MIN_SEGMENTS, PlannedClock
from ui.kit.fields import Field, rows_of
from ui.kit.intents import set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.inputs import steps
from ui.kit.widgets.layout import hint, section
from ui.kit.widgets.lists import add_button, filled, row_line


@dataclass(frozen=True)
class PlaceRow:
    name: str = ""


@dataclass(frozen=True)
class ClockRow:
    name: str = ""
    size: int = 6
    is_threat: bool = True
    secret: bool = False
    each_round: bool = False
    each_act: bool = False


def planned(clocks: tuple[ClockRow, ...]) -> tuple[PlannedClock, ...]:
    return tuple(PlannedClock(one.name.strip(), *astuple(one)[1:]) for one in filled(clocks))


def scenery_fields(
    view: View, places: Field[tuple[PlaceRow, ...]], clocks: Field[tuple[ClockRow, ...]]
) -> Markup:
    return join(
        section(
            "Places",
            [row_line(view, places, at, "Place") for at in range(len(places.value))],
            bool(places.value) and hint("The heroes start in the first."),
            add_button(view, places, PlaceRow(), "Add a place"),
        ),
        section(
            "Clocks",
            [_clock(view, clocks, at) for at in range(len(clocks.value))],
            add_button(view, clocks, ClockRow(), "Add a clock"),
        ),
    )


def _clock(view: View, clocks: Field[tuple[ClockRow, ...]], at: int) -> Markup:
    row = rows_of(clocks)[at]
    size, threat = row.part(lambda c: c.size), row.part(lambda c: c.is_threat)
    flags = (
        ("Secret", row.part(lambda c: c.secret)),
        ("Ticks each round", row.part(lambda c: c.each_round))
        if view.campaign.scenery.has_rounds
        else ("Moves with each act", row.part(lambda c: c.each_act)),
    )
    segments = steps(
        f"segments for Clock {at + 1}", size.value, MIN_SEGMENTS, MAX_SEGMENTS, partial(set_to, size)
    )
    chips = join(
        chip("Progress", set_to(threat, not threat.value), on=not threat.value),
        [chip(label, set_to(flag, not flag.value), on=flag.value) for label, flag in flags],
    )
    return join(
        row_line(view, clocks, at, "Clock", segments),
        h("div.chips", chips, role="group", aria_label=f"Kind of Clock {at + 1}"),
    )
