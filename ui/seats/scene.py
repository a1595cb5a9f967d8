"""The table as a seat shows it: who is where, the roll in the air, and what has just happened."""

from functools import lru_cache

from engine.display.views import CardView, RollView, SideView, TableView
from engine.pictures.gallery import Look
from engine.seats.view import PlayerView
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.faces import cheer, face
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
    return h(
        "section.seat-roll",
        h("div.seat-dice", dice),
        h("p", " · ".join(filter(None, lines))),
        cheer(roll.cheer),
    )


def scene(player: PlayerView) -> Markup:
    names = (card.name for side in player.table.sides for card in side.cards)
    return _scene(player.table, tuple((name, player.campaign.look(name)) for name in names))


@lru_cache(maxsize=2)
def _scene(table: TableView, looks: tuple[tuple[str, Look], ...]) -> Markup:
    clocks = [clock_line(one, "seat-clock") for one in table.clocks]
    tension = bool(table.tension) and h("p.pool", icon("flame"), h("b", f"Tension {table.tension}"))
    return join(
        h("div.seat-sides", [_side(one, dict(looks)) for one in table.sides]),
        h("div.seat-clocks", clocks, tension),
    )


def lately(player: PlayerView) -> Markup:
    lines = [h("li", line) for line in player.recent]
    return section("Lately", h("ol.seat-lately", lines)) if lines else EMPTY


def _side(side: SideView, looks: dict[str, Look]) -> Markup:
    return h(
        "section",
        side_head(side.name, to_act=side.to_act),
        h("ul.seat-cards", [_card(one, looks[one.name]) for one in side.cards]),
    )


@lru_cache(maxsize=256)
def _card(card: CardView, look: Look) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    details = " · ".join(filter(None, (card.detail, card.place, *card.marks)))
    return h(
        f"li.seat-card.{kind}.{'dim' if card.is_idle else ''}",
        h("b", face(look), marker(card.marker), card.name),
        " ",
        h("span.vitals", card.track and pips(track.title(), *card.track, track), badge(card.state), details),
        card.is_enemy and tags(tag(one.name, one.level) for one in card.tags),
    )
