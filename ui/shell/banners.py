"""Things that the GM should know for as long as they are true."""

from ui.campaigns.damage import damage_banner
from ui.campaigns.files import export
from ui.campaigns.room import RoomPage
from ui.devices.pages import arrival_banner
from ui.host import Host
from ui.journal.recap import recap_prompt
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.layout import banner

REMINDER_SECONDS = 5 * 24 * 3600


def banners(view: View) -> Markup:
    """One at a time. Only unsaved play or damage is worth interrupting a scene or another prompt for."""
    urgent = not_saved(view) or damage_banner(view) or arrival_banner(view)
    is_busy = view.open_session and (view.campaign.is_in_a_scene or recap_prompt(view))
    return h("div.banners", urgent or (not is_busy and (_update(view) or _history(view))), id="banners")


def not_saved(view: View) -> Markup:
    if not (unsaved := list(view.shelf.unsaved)):
        return EMPTY
    text = "Your play is not saved: the browser's storage is full or blocked. Export it before you leave."
    return banner(
        "danger",
        text,
        button("Export", export(unsaved)),
        view.campaign_id and button("Make room", show(RoomPage())),
    )


def _update(view: View) -> Markup:
    if view.device.offline() != "update":
        return EMPTY
    return banner(
        "info", "A new version is ready. Your game will be kept.", button("Update", _apply_update())
    )


def _history(view: View) -> Markup:
    if not (campaign := view.campaign_id):
        return EMPTY
    marks, last = view.shelf.marks(campaign), view.session.journal.last
    if campaign in view.shelf.held and view.shelf.has_second_copy:
        text = "This browser's main storage is full, so your play is saved in its second copy alone."
        return banner("info", text, button("Make room", show(RoomPage())))
    if view.shelf.gauge.is_nearly_full():
        text = "This browser's main storage is nearly full."
        return banner("info", text, button("Make room", show(RoomPage())))
    # Safari clears a site after seven days, so the reminder comes sooner.
    stale = view.device.now() - max(marks.created, marks.exported, marks.snoozed) > REMINDER_SECONDS
    if stale and last and last.number > marks.backed_up_entry:
        text = "It has been a while since your last export. A browser can clear its storage; a file stays."
        return banner(
            "info", text, button("Export", export([campaign])), button("Later", _snooze(campaign), "quiet")
        )
    return EMPTY


@action(Host)
def _apply_update(host: Host) -> None:
    host.device.apply_update()


@action(Host)
def _snooze(host: Host, campaign: str) -> None:
    host.shelf.mark(campaign, snoozed=host.device.now())
