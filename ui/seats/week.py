"""A window on the player's own phone, for the week between. What they do there waits for the GM."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from traceback import print_exception

from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.exports import read_sessions
from engine.formats.commands import command_data
from engine.seats.seat import Seat
from engine.seats.view import player_view
from engine.session import Session
from engine.week import sheet_change
from ui.host import Sender, true_dice
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, GameScreens, View
from ui.kit.widgets.layout import empty, hint
from ui.platform.device import Device, Storage, StorageFull
from ui.storage.shelf import Shelf
from ui.window.layout import NAME, Drawing, Layout, bare
from ui.window.painter import Painter
from ui.window.window import Report, Window

from .book import character
from .invitations import SEAT_PAGE
from .storage import SeatStorage
from .views import SeatPage, SeatScreens, SeatView

WEEK = "week="
# As in static/js/live/kept.js.
KEPT = "table-stakes-seat:"
NO_ROOM = "This phone's storage is full, so that was not kept. Free some space, and try again."


@dataclass(frozen=True)
class _WeekPage(SeatPage):
    id, look, keeps = "seat.week", "screen", "nothing"
    link: str

    def at_seat(self, view: SeatView) -> Content:
        last = view.session.journal.last
        waiting = last and h("div.waiting", h("b", "Waiting for the GM"), h("p.notes", _told(view.session)))
        body = h(
            "div.narrow",
            waiting or hint("What you choose here goes to the GM when you next meet."),
            character(view),
        )
        done = h("a.done", "Done", href=f"{SEAT_PAGE}{self.link}")
        return Content("Between game nights", body, join(done, view.screens.between_nights(view)))


class _WeekLayout(Layout):
    def dock(self, view: View, content: Content, note: Markup, message: Markup) -> Markup:
        return join(note, message, h("nav.seat-actions", content.footer, aria_label="What you can do"))


class WeekWindow(Window, Sender):
    """It runs the real rules on the sheet as the GM last sent it. All that is sent adds up to one change.

    `kept` is where the seat's page keeps that sheet, and looks for the change.
    """

    layout = _WeekLayout()
    trouble = "Something went wrong, so nothing was changed."

    def __init__(
        self,
        device: Device,
        kept: Storage,
        seat: str,
        games: Mapping[str, GameScreens],
        screens: Mapping[str, SeatScreens],
        report: Report = print_exception,
    ) -> None:
        self._kept, self._prefix, self._screens = kept, f"{KEPT}{seat}:", screens
        self._drafts = SeatStorage(kept, f"{self._prefix}pages")
        page = _WeekPage(device.tab_storage.get(f"{self._prefix}link") or "")
        super().__init__(device, Navigator(self._drafts, self._drafts, games, page), report)
        self._services[Sender] = self
        self._painter = Painter(device)

    def send(self, command: Command) -> bool:
        seat, sent, now = self._sheet()
        after = now.apply(command, true_dice, sender=seat).campaign
        change = after.rules.change_between(sent.campaign.game, after.game, seat.hero or 0)
        if not change:
            self._kept.remove(f"{self._prefix}change:sheet")
            return True
        # A new id, since the GM may have had the last one already.
        waiting = {
            "id": os.urandom(8).hex(),
            "at": self._device.now() * 1000,
            "command": command_data(change),
        }
        text = _told(sent.apply(change, true_dice, sender=seat))
        try:
            self._kept.set(f"{self._prefix}change:sheet", json.dumps(waiting | {"text": text}))
        except StorageFull:
            raise Refusal(NO_ROOM) from None
        return True

    def back(self) -> None:
        self.notices.answer(self.pages.close)

    def storage_changed(self, key: str | None = None) -> None:
        self.redraw()

    def follow_link(self, fragment: str) -> None:
        """A link is for a GM's campaign, and there is none here."""

    def offline_changed(self) -> None:
        """No page here speaks of it."""

    def _sheet(self) -> tuple[Seat, Session, Session]:
        """As it was sent, and with the waiting change. Another tab may be live, so both are read afresh."""
        try:
            parts = json.loads(self._kept.get(f"{self._prefix}screen") or "")["regions"]
            seat, (sent,) = Seat(int(parts["hero"][0])), read_sessions(parts["save"][0])
        except (ValueError, KeyError):
            raise Refusal("This phone has no sheet.") from None
        # One that no longer fits is for the GM's engine to refuse.
        with suppress(Refusal, ValueError, KeyError):
            change = sheet_change(json.loads(self._kept.get(f"{self._prefix}change:sheet") or "")["command"])
            return seat, sent, sent.apply(change, true_dice, sender=seat)
        return seat, sent, sent

    def _view(self) -> SeatView:
        seat, _, now = self._sheet()
        player = player_view(now, seat)
        return SeatView(
            self._device,
            Shelf(self._drafts),
            self.pages.games,
            None,
            Session(player.campaign, now.journal),
            self.notices.showing.refusal,
            player=player,
            is_at_the_table=False,
            screens=self._screens[player.campaign.game.kind],
        )

    def _last_resort(self) -> Drawing:
        text = "Open your seat's link in this browser while the GM is there, and it keeps one."
        return bare(Content(NAME, empty("notebook-text", "This phone has no sheet to change", text)))

    def _keep(self) -> None:
        self.pages.keep()
        self._drafts.save()

    def _present(self, drawing: Drawing) -> None:
        self._painter.paint(drawing)
        self._device.hold(back=len(self.pages.frames) - 1, awake=False, unsaved=False, picture=None)


def _told(session: Session) -> str:
    return "\n".join(event.text for entry in session.journal.newest_first() for event in entry.story)
