"""Clocks on the table, and the sheet behind one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.scenery.clock import MAX_SEGMENTS, MIN_SEGMENTS, Clock, PlannedClock
from engine.scenery.clocks import RemoveClock, SetClock, WriteClock
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon, icon_button, primary
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.inputs import choices, line, stepper, steps, text_field, toggle
from ui.kit.widgets.layout import group, hint, rows
from ui.kit.widgets.marks import segments


@Remembered
def clock_strip(clocks: tuple[Clock, ...]) -> Markup:
    return h("div.clocks", map(_clock, clocks), id="clocks")


def clock_line(clock: Clock, style: str) -> Markup:
    """For the players, who cannot tick it."""
    tone = "bad" if clock.is_threat else "good"
    return h(f"p.{style}.{tone}", h("b", clock.name), " ", segments(clock.filled, clock.size))


def planned_scenery(places: Sequence[str], clocks: Sequence[PlannedClock]) -> Markup:
    def clock(one: PlannedClock) -> Markup:
        flags = (
            ["secret"] * one.secret
            + ["ticks each round"] * one.each_round
            + ["moves with each act"] * one.each_act
        )
        name = h("p", h("b", one.name), " ", h("small", ", ".join(flags)))
        return h(f"div.planned-clock.{'bad' if one.is_threat else 'good'}", name, segments(0, one.size))

    return join(
        bool(places) and h("p.planned-places", icon("map-pin"), h("span", " · ".join(places))),
        bool(clocks) and h("div.clocks", map(clock, clocks)),
    )


def _clock(clock: Clock) -> Markup:
    name = h(
        "b", clock.secret and icon("eye-off"), clock.name, clock.secret and h("span.sr-only", " (secret)")
    )
    face = button(join(name, " ", segments(clock.filled, clock.size)), show(ClockPage(clock.id)), "face")
    tick = icon_button(
        "plus",
        f"Tick {clock.name}",
        send(SetClock(clock.id, clock.filled + 1), "stay") if clock.left else None,
    )
    return h(f"div.clock.{'bad' if clock.is_threat else 'good'}", face, tick, id=f"card-{clock.id}")


@sheet("doubledown.clock")
@dataclass(frozen=True)
class ClockPage(Page):
    clock: int | None = None
    name: str = ""
    size: int = 6
    is_threat: bool = True
    for_scene: bool = True
    each_round: bool = False
    secret: bool = False
    each_act: bool = False

    def prefilled(self, view: View) -> "ClockPage":
        table = view.campaign.scenery
        if self.clock is None:
            # The second clock of a race is the other side's.
            return replace(self, is_threat=not table.clocks or not table.clocks[-1].is_threat)
        old = table.clock(self.clock)
        return ClockPage(
            old.id, old.name, old.size, old.is_threat, old.for_scene, old.each_round, old.secret, old.each_act
        )

    def draw(self, view: View) -> Content:
        old = view.campaign.scenery.clock(self.clock) if self.clock else None
        whose = [(True, "A threat"), (False, "The heroes'")]
        has_rounds = view.campaign.scenery.has_rounds
        fills = has_rounds and hint("Banes fill it." if self.is_threat else "Successes and boons fill it.")
        by_acts = (
            f"{'A poor result' if self.is_threat else 'A clean success'} fills 2, and success at a cost 1."
        )
        body = join(
            old is not None
            and line(
                "Filled",
                steps(
                    "segments filled", old.filled, 0, old.size, lambda n: send(SetClock(old.id, n), "stay")
                ),
                segments(old.filled, old.size),
            ),
            text_field(view, self.field(lambda f: f.name), "Name", "The guards arrive"),
            stepper(self.field(lambda f: f.size), "Segments", MIN_SEGMENTS, MAX_SEGMENTS),
            group("Whose it is", choices(self.field(lambda f: f.is_threat), whose), fills),
            group(
                "It lasts",
                choices(self.field(lambda f: f.for_scene), [(True, "This scene"), (False, "The campaign")]),
            ),
            rows(
                has_rounds
                and toggle(
                    self.field(lambda f: f.each_round), "Ticks each round", "Once everyone has acted."
                ),
                (not has_rounds or bool(old and old.each_act))
                and toggle(self.field(lambda f: f.each_act), "Moves with each act", by_acts),
                toggle(self.field(lambda f: f.secret), "Secret", "The players do not see it."),
            ),
        )
        command = WriteClock(
            self.name.strip(),
            self.size,
            self.is_threat,
            self.secret,
            self.for_scene,
            self.each_round,
            self.clock,
            self.each_act,
        )
        if not old:
            return Content(
                "New clock", body, primary("Start the clock", send(command, "table"), icon="timer")
            )
        return Content(
            old.name,
            body,
            primary("Save", send(command)),
            icon_button("trash-2", "Remove", send(RemoveClock(old.id))),
        )
