"""A player's book: what their phone keeps for the week. static/js/live/book.js shows it, with no Python.

Its parts go down the wire as more regions of the seat's screen, so only one that has changed is sent.
"""

from dataclasses import replace
from functools import lru_cache

from engine.campaign import Campaign
from engine.exports import export_sessions
from engine.formats.codec import encode
from engine.pictures.gallery import Handout
from engine.seats.writings import Writings
from engine.session import Session
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.faces import face, zoomable
from ui.pictures.faces import face_button

from .views import SeatView

# The controls of taps whose text is a waiting change or a picture, as in static/js/live/.
CHANGE, PORTRAIT = "change", "portrait"
PARTS = ("hero", "character", "save", "notes", "receipts")

OPEN_BOOK = h(
    "button.chip.open-book",
    icon("notebook-text"),
    "Book",
    type="button",
    data_book="open",
    aria_label="Book: your sheet, notes and recaps",
)


def book(view: SeatView, writings: Writings) -> dict[str, str]:
    """`writings` are those that this seat may see."""
    campaign, parts = view.campaign, dict.fromkeys(PARTS, "")
    if view.hero in campaign.rules.heroes(campaign.game):
        to_read = replace(view, player=view.player._replace(seat=view.player.seat._replace(watches=True)))
        parts["character"] = str(character(to_read))
        alone = campaign.rules.sheet_alone(campaign.game, view.hero)
        parts["save"] = _save(Campaign(campaign.name, alone)) if alone and not view.watches else ""
    return parts | {
        "hero": str(view.hero or ""),
        "handouts": str(join(map(handout, view.player.handouts[::-1]))),
        "notes": encode(writings.notes),
        "receipts": encode(writings.receipts),
    }


def handout(one: Handout) -> Markup:
    own = bool(one.hero) and h("p.legend", "For you alone")
    return h(
        "article.night",
        own,
        one.image is not None and zoomable(one.image),
        one.text and h("p.notes", one.text),
    )


def character(view: SeatView) -> Markup:
    """The hero's sheet at full size, under their name."""
    campaign = view.campaign
    name = campaign.rules.heroes(campaign.game)[view.hero]
    own = face(campaign.look(name, view.hero))
    head = h(
        "header",
        own if view.watches or not view.is_at_the_table else face_button(view, name, view.hero),
        h("h2", name),
        h("p", campaign.name),
    )
    return h("div.character", head, view.screens.sheet(view))


@lru_cache(maxsize=16)
def _save(campaign: Campaign) -> str:
    """As an export, so that any later release can open it."""
    next_id = max(campaign.rules.ids(campaign.game)) + 1
    return export_sessions([Session(replace(campaign, next_id=next_id))])
