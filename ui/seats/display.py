"""The player display. It is drawn from the engine's `PlayerView` and nothing else."""

from engine.seats.seen import PlayerView, SeenCard, SeenCheck, SeenRoll, SeenSide
from ui.checks.results import stake_cards
from ui.kit.markup import Markup, h
from ui.kit.pages import Content
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.marks import badge, marker, pips, segments, tag, tags


def display(seen: PlayerView) -> Content:
    table = seen.table
    acting = next((side.name for side in table.sides if side.to_act), None)
    tension = table.tension is not None and h("p.pool", icon("flame"), f"Tension {table.tension}")
    clocks = [
        h(
            f"p.clock.{'bad' if one.is_threat else 'good'}",
            h("b", one.name),
            " ",
            segments(one.filled, one.size),
        )
        for one in table.clocks
    ]
    body = h(
        "div.players",
        h("div.marquee", acting and h("p", f"{acting} to act"), tension),
        h(
            "div.now",
            bool(clocks) and h("div.clocks", clocks),
            seen.check and _check(seen.check),
            table.roll and _roll(table.roll),
        ),
        h("div.sides", map(_side, table.sides)),
        h("ol.recent", [h("li", line) for line in seen.recent], aria_label="Lately"),
    )
    return Content(seen.name, body, bare=True)


def _side(side: SeenSide) -> Markup:
    head = side_head(side.name, to_act=side.to_act)
    return h("section.side", head, h("div.cards", map(_card, side.cards)))


def _card(card: SeenCard) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    return h(
        f"article.card.{kind}.{'dim' if card.is_idle else ''}",
        h("h3", marker(card.marker), card.name, " ", badge(card.state)),
        h(
            "p.vitals",
            card.track and pips(track.title(), *card.track, track),
            card.detail and h("span", card.detail),
        ),
        bool(card.marks) and h("p.marks", " · ".join(card.marks)),
        tags(tag(seen.name, seen.level, "used" if seen.spent else "") for seen in card.tags),
    )


def _roll(roll: SeenRoll) -> Markup:
    dice = [h("div", h("h2", die.name), h("b.total", die.total), h("p", die.written)) for die in roll.dice]
    return h("section.landing", h("div.totals", dice), [h("p.verdict", line) for line in roll.lines])


def _check(check: SeenCheck) -> Markup:
    return h(
        "section.landing",
        h("h2", check.title),
        check.stakes is not None and stake_cards(check.stakes),
        check.offer and h("p.verdict", check.offer),
        [h("p", line) for line in check.settled],
    )
