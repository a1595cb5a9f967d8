"""A hero's record, with a small chart of their experience."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.journal.nights import nights_of
from engine.journal.records import count_ahead, record_of, total
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.layout import hint, section

from .reading import Reader

WIDTH, HEIGHT = 300, 90

_reader = Reader(count_ahead)


@sheet("journal.record")
@dataclass(frozen=True)
class RecordPage(Page):
    hero: int

    def draw(self, view: View) -> Content:
        campaign, session = view.campaign, view.session
        if not (name := campaign.rules.hero_names(campaign.game).get(self.hero)):
            raise Refusal("That hero is not here.")
        if len(_reader.ready(view)) < len(session.journal.packs):
            return Content(f"{name}'s record", hint("Counting the older nights…"))
        nights = record_of(session, self.hero, nights_of(session))
        whole = total(nights)
        figures = {"Rolls": whole.rolls, "Succeeded": whole.successes}
        if whole.gambles:
            figures |= {
                "Doubled and won": whole.gambles_won,
                "Doubled and lost": whole.gambles - whole.gambles_won,
            }
        tried = counted(whole.gambles, "double down")
        luck = f"By the odds, {whole.expected / 100:.1f} of {tried} would have paid."
        body = join(
            stat_grid(list(figures), list(figures.values()), ""),
            whole.gambles > 0 and h("p", luck),
            whole.experience > 0
            and section("Experience", _chart(list(accumulate(one.experience for one in nights)))),
        )
        return Content(f"{name}'s record", body)


def _chart(totals: Sequence[int]) -> Markup:
    """A bar for each night, of all that had been earned by its end."""
    step = min(30, WIDTH / len(totals))
    bars = [
        h(
            "rect",
            x=f"{at * step:.1f}",
            y=f"{HEIGHT - height:.1f}",
            width=f"{step * 0.8:.1f}",
            height=f"{height:.1f}",
        )
        for at, height in enumerate(max(1, HEIGHT * earned / totals[-1]) for earned in totals)
    ]
    told = f"{totals[-1]} earned over {counted(len(totals), 'night')}"
    return join(
        h("svg.chart", bars, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=told), hint(f"{told}.")
    )
