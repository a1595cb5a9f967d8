"""How full storage is, and making room by moving old nights to where there is more."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

from engine.core.words import counted
from engine.exports import pack_text
from engine.journal.nights import Night, nights_of
from ui.campaigns.files import export
from ui.host import Host
from ui.kit.actions import action
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import percent
from ui.kit.widgets.inputs import stepper
from ui.kit.widgets.layout import caution, hint
from ui.kit.widgets.marks import meter
from ui.platform.dates import day

ERASE = "Erasing a campaign that is over, from the first screen, frees the most."


@sheet("campaigns.room", keeps="nothing")
@dataclass(frozen=True)
class RoomPage(Page):
    nights: int = 1

    def prefilled(self, view: View) -> Self:
        """Enough that it is not full again at once."""
        nights, shelf = _movable(view), view.shelf
        wanted = shelf.gauge.measure().excess + shelf.shortfall(view.campaign_id or "")
        return replace(self, nights=_enough(view, nights, wanted) or len(nights))

    def draw(self, view: View) -> Content:
        campaign, nights, space = view.campaign_id or "", _movable(view), view.shelf.gauge.measure()
        short = view.shelf.shortfall(campaign)
        share = 1 if short else space.share
        gauge = h("div.odds", "Main storage used", " ", h("b", percent(share)), meter(share))
        if not nights or (space.excess <= 0 and not short):
            advice = caution(ERASE) if short or space.excess > 0 else hint("There is room to spare.")
            body = join(gauge, advice, _safety(view))
            return Content("Storage", body, primary("Export", export([campaign]), icon="download"))
        going = nights[: max(1, self.nights)]
        span = f"Up to {day(view.device, going[-1].began)}"
        body = join(
            gauge,
            bool(short) and _must_go(_enough(view, nights, short)),
            stepper(self.field(lambda f: f.nights), "Oldest nights to move", 1, len(nights), span),
            hint("They move to the roomier second copy, and stay in the journal and in every export."),
            _safety(view),
        )
        return Content(
            "Storage", body, primary(f"Move {counted(len(going), 'night')}", _move(going[-1].last))
        )


def _movable(view: View) -> list[Night]:
    """The closed nights that are still in the first copy, if there is a second."""
    moved, packed = view.shelf.marks(view.campaign_id or "").moved_entry, view.session.journal.packed
    return [
        one for one in nights_of(view.session) if moved < one.last <= packed and view.shelf.has_second_copy
    ]


def _enough(view: View, nights: list[Night], characters: int) -> int:
    """How many of them free this much, or 0 if all of them do not."""
    packs = view.session.journal.packs
    sizes = (sum(len(pack_text(p)) for p in packs if one.first <= p.last <= one.last) for one in nights)
    return next((count for count, freed in enumerate(accumulate(sizes), 1) if freed >= characters), 0)


def _must_go(count: int) -> Markup:
    if not count:
        return caution(f"Moving every night will not be enough. {ERASE}")
    return caution(f"At least {counted(count, 'night')} must move before your latest play fits.")


def _safety(view: View) -> Markup:
    copies = (
        "Every tap is also saved in a second copy, in case the browser crashes."
        if view.shelf.has_second_copy
        else "This browser allows no second copy, so nights cannot move, and a crash may cost some taps."
    )
    if view.device.is_persistent():
        return hint(f"{copies} The browser has agreed not to clear this site by itself.")
    return join(
        hint(f"{copies} The browser may clear this site if space runs short. Installing the app helps."),
        button("Ask it to keep this site", _persist()),
    )


@action(Host, Notices)
def _persist(host: Host, notices: Notices) -> None:
    def answered(agreed: bool) -> None:
        text = "The browser agreed." if agreed else "The browser said no, so export now and then."
        notices.answer(lambda: notices.say(text))

    host.device.persist_storage(answered)


@action(Host, Navigator, Notices)
def _move(host: Host, pages: Navigator, notices: Notices, last: int) -> None:
    def done(moved: bool) -> None:
        text = "Moved. They are still in the journal." if moved else "The second copy failed, so none moved."
        notices.answer(lambda: notices.say(text))

    if not host.catch_up() and host.open:
        host.shelf.move_nights(host.open.id, host.session, last, done)
    pages.close()
