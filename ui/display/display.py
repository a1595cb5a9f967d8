"""The player display. It is drawn from the engine's `PlayerView` and nothing else."""

from engine.display.views import CardView, SideView
from engine.seats.view import PlayerView
from ui.kit.markup import Markup, h
from ui.kit.pages import Content, View
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.layout import qr_code
from ui.kit.widgets.marks import badge, marker, pips, tag, tags
from ui.scenery.clocks import clock_line

from .stage import stage

# The most cards that a television holds at each size. Past the last, the rest are counted.
SIZES = {"few": 4, "some": 12, "many": 24, "host": 48}
SIGNS = {"story": "+ ", "weakness": "− ", "stance": "Stance: "}


def display(view: View, player: PlayerView) -> Content:
    if view.code:
        code = h("div.join-code", h("h2", "Scan to take your seat"), qr_code(view, view.code))
        return Content(player.campaign.name, h("div.players", code), bare=True)
    table = player.table
    acting = next((side.name for side in table.sides if side.to_act), None)
    tension = table.tension is not None and h("p.pool", icon("flame"), f"Tension {table.tension}")
    clocks = [clock_line(one, "clock") for one in table.clocks]
    cards = sum(len(side.cards) + (len(table.sides) > 2) for side in table.sides)
    size = next((name for name, most in SIZES.items() if cards <= most), "host")
    body = h(
        f"div.players.{size}",
        h(
            "div.marquee",
            acting and h("p", f"{acting} to act"),
            bool(clocks) and h("div.clocks", clocks),
            tension,
        ),
        stage(player),
        h("div.sides", [_side(side, SIZES["host"] // len(table.sides)) for side in table.sides]),
    )
    return Content(player.campaign.name, body, bare=True)


def _side(side: SideView, most: int) -> Markup:
    shown = (
        side.cards
        if len(side.cards) <= most
        else sorted(side.cards, key=lambda card: card.is_down)[: most - 1]
    )
    more = len(shown) < len(side.cards) and h("p.hint", f"And {len(side.cards) - len(shown)} more")
    return h(
        "section.side", side_head(side.name, to_act=side.to_act), h("div.cards", map(_card, shown), more)
    )


def _card(card: CardView) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    state = ("defeated" if card.is_enemy else "out") if card.is_down else "acted" if card.is_idle else ""
    return h(
        f"article.card.member.{kind}.{state}",
        h("h3", h("span.name", card.name), marker(card.marker), " ", badge(card.state, state)),
        h(
            "p.vitals",
            card.track and pips(track.title(), *card.track, track),
            card.detail and h("span", card.detail),
            bool(card.marks) and h("b.marks", " · ".join(card.marks)),
        ),
        tags(
            tag(SIGNS.get(one.kind, "") + one.name, one.level, "used" * one.spent, one.kind)
            for one in card.tags
        ),
    )
