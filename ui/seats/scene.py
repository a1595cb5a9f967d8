"""The table as a seat shows it: who is where, the roll in the air, and what has just happened."""

from functools import lru_cache

from engine.display.views import CardView, RollView, SideView, TableView
from engine.seats.view import PlayerView
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.layout import section
from ui.kit.widgets.marks import badge, marker, pips, tag, tags
from ui.scenery.clocks import clock_line


def roll_in_the_air(roll: RollView | None) -> Markup:
    if not roll:
        return EMPTY
    dice = [h("div", h("b", die.name), " ", h("strong", die.total)) for die in roll.dice]
    lines = [roll.aim, *(": ".join(filter(None, (one.name, one.outcome))) for one in roll.verdicts)]
    if roll.choice:
        lines = [f"{roll.choice.who}: stand, or double down for {roll.choice.needs}?"]
    return h("section.seat-roll", h("div.seat-dice", dice), h("p", " · ".join(filter(None, lines))))


@lru_cache(maxsize=2)
def scene(table: TableView) -> Markup:
    clocks = [clock_line(one, "seat-clock") for one in table.clocks]
    tension = bool(table.tension) and h("p.pool", icon("flame"), h("b", f"Tension {table.tension}"))
    return join(h("div.seat-sides", map(_side, table.sides)), h("div.seat-clocks", clocks, tension))


def lately(player: PlayerView) -> Markup:
    lines = [h("li", line) for line in player.recent]
    return section("Lately", h("ol.seat-lately", lines)) if lines else EMPTY


def _side(side: SideView) -> Markup:
    return h("section", side_head(side.name, to_act=side.to_act), h("ul.seat-cards", map(_card, side.cards)))


@lru_cache(maxsize=256)
def _card(card: CardView) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    details = " · ".join(filter(None, (card.detail, *card.marks)))
    return h(
        f"li.seat-card.{kind}.{'dim' if card.is_idle else ''}",
        h("b", marker(card.marker), card.name),
        " ",
        h("span.vitals", card.track and pips(track.title(), *card.track, track), badge(card.state), details),
        card.is_enemy and tags(tag(one.name, one.level) for one in card.tags),
    )
