"""Who stands where: at the pins of a map, in their places, or side against side."""

from collections.abc import Iterable

from engine.display.views import CardView
from engine.pictures.gallery import Picture
from engine.seats.view import PlayerView
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.faces import face, image
from ui.kit.widgets.marks import badge, marker, pips, tag, tags

# With more cards than these, tags are left out.
MOST_WITH_TAGS = 8
SIGNS = {"story": "+ ", "weakness": "− ", "stance": "Stance: "}


def boards(player: PlayerView) -> Markup:
    table, gallery = player.table, player.campaign.gallery
    backdrop = gallery.picture(gallery.backdrop) if gallery.backdrop else None
    everyone = [card for side in table.sides for card in side.cards]
    up = {card for side in table.sides if side.to_act for card in side.cards if not card.is_idle}
    has_tags = len(everyone) <= MOST_WITH_TAGS and not table.places

    def cards(some: Iterable[CardView]) -> Markup:
        return h("div.tokens", [_token(player, one, is_up=one in up, has_tags=has_tags) for one in some])

    def board(head: Markup, some: Iterable[CardView]) -> Markup:
        return h("section.board.fits", head, cards(some))

    under = h("div.backdrop", image(backdrop.image), aria_hidden="true") if backdrop else EMPTY
    if not table.places:
        sides = [board(side_head(one.name, to_act=one.to_act), one.cards) for one in table.sides]
        return h("div.boards.fits", under, sides)
    pins = {pin.place.casefold(): pin for pin in backdrop.pins} if backdrop else {}
    at = {place: [one for one in everyone if one.place == place] for place in (*table.places, "")}
    others = [
        board(side_head(place or "Elsewhere"), there)
        for place, there in at.items()
        if place.casefold() not in pins and (place or there)
    ]
    if not (backdrop and pins):
        return h("div.boards.fits", under, others)
    pinned = [
        h("section.pin", h("h2", place), cards(there), data_at=f"{pin.x} {pin.y}")
        for place, there in at.items()
        if (pin := pins.get(place.casefold()))
    ]
    return h(
        "div.boards.mapped.fits", framed(backdrop, pinned), bool(others) and h("div.margin.fits", others)
    )


def framed(picture: Picture, over: Iterable[Markup] = ()) -> Markup:
    """As large as there is room for, with nothing cropped."""
    size = f"{picture.image.width} {picture.image.height}"
    return h("div.frame", h("div.map.fits", image(picture.image), over, data_at=size))


def _token(player: PlayerView, card: CardView, *, is_up: bool, has_tags: bool) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    state = ("defeated" if card.is_enemy else "out") if card.is_down else "acted" if card.is_idle else ""
    held = (
        tag(SIGNS.get(one.kind, "") + one.name, one.level, "used" * one.spent, one.kind) for one in card.tags
    )
    return h(
        f"article.token.{kind}.{state}.{'up' * is_up}",
        face(player.campaign.look(card.name)),
        h(
            "h3",
            h("span.name", card.name.replace(" × ", "\u00a0×")),
            marker(card.marker),
            " ",
            badge(card.state, state),
        ),
        h(
            "p.vitals",
            card.track and pips(track.title(), *card.track, track),
            card.detail and h("span", card.detail),
            bool(card.marks) and h("b.marks", " · ".join(card.marks)),
        ),
        has_tags and tags(held),
        data_who=card.name,
    )
