"""Making room in storage, by the GM's choice and only after an export."""

from dataclasses import dataclass

from engine.core.words import counted
from engine.journal.nights import nights_of
from ui.campaigns.files import export
from ui.host import Host
from ui.kit.actions import action
from ui.kit.markup import h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import percent
from ui.kit.widgets.inputs import stepper
from ui.kit.widgets.layout import hint
from ui.platform.dates import day
from ui.storage.keys import BUDGET


@sheet("campaigns.room", keeps="nothing")
@dataclass(frozen=True)
class RoomPage(Page):
    nights: int = 1

    def draw(self, view: View) -> Content:
        session, campaign = view.session, view.campaign_id or ""
        closed = [night for night in nights_of(session) if night.last <= session.journal.packed]
        share = min(1, view.shelf.used(afresh=True) / BUDGET)
        used = h("p", f"This site has used about {percent(share)} of its storage.")
        others = hint("Erasing a campaign that is over, from the first screen, frees the most.")
        if not closed:
            return Content(
                "Make room", join(used, others), primary("Export", export([campaign]), icon="download")
            )
        going = closed[: max(1, self.nights)]
        span = f"Up to {day(view.device, going[-1].began)}. The heroes and the table stay as they are."
        body = join(
            used,
            others,
            stepper(self.field(lambda f: f.nights), "Oldest nights to drop", 1, len(closed), span),
        )
        if view.shelf.marks(campaign).backed_up_entry < going[-1].last:
            return Content(
                "Make room", body, primary("Export them first", export([campaign]), icon="download")
            )
        drop = button(
            f"Drop {counted(len(going), 'night')} for good", _drop(going[-1].last + 1), "primary.danger"
        )
        return Content(
            "Make room", join(body, hint("They are in your last export. Undo cannot bring them back.")), drop
        )


@action(Host, Navigator)
def _drop(host: Host, pages: Navigator, before: int) -> None:
    host.forget_nights(before)
    pages.close()
