"""What live play adds to the GM's own pages. A table with no seats gets nothing."""

from engine.checks.acts import RollAct
from engine.checks.casting import line_up_of
from engine.checks.roles import taking_part
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.formats.codec import encode
from engine.formats.commands import read_command
from engine.formats.text import read_json
from engine.seats.asking import Askable
from ui.checks.act import ActPage
from ui.checks.solo import SoloPage
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Page, View
from ui.kit.widgets.buttons import button

from .hosting import GmView, Seats
from .invitations import occasion_of
from .invite import InvitePage, hero_names


def seat_tool(view: View, page: Page) -> Markup:
    """On the table, who is here. On a roll, the button that hands it to its player."""
    if not isinstance(view, GmView) or not (invited := len(view.seats.seating.invitations)):
        return EMPTY
    if type(page) is not type(view.game.table()):
        return _ask_button(view, page)
    here, is_connected = len(view.seats.live.here), view.seats.live.is_connected
    state, icon = (f"{here} of {invited} here", "users") if is_connected else ("not connected", "wifi-off")
    return button(str(here), show(InvitePage()), "round.seats", icon=icon, name=f"Seats: {state}")


def _askable(view: GmView, page: Page) -> Command | None:
    if isinstance(page, ActPage):
        checks = view.campaign.checks
        if (
            not checks.in_mid_scene
            or not (party := taking_part(view.campaign.cast.party(), checks.running())).members
        ):
            return None
        return RollAct(line_up_of(party, checks.running(), page.casting or checks.running().act.casting))
    if isinstance(page, SoloPage):
        return page.command(view)
    return view.seats.screens[view.campaign.game.kind].askable(view, page)


def _ask_button(view: GmView, page: Page) -> Markup:
    command = _askable(view, page)
    if not isinstance(command, Askable) or not (invitation := view.seats.seating.of_hero(command.roller)):
        return EMPTY
    if invitation.watches or not occasion_of(command, view.campaign):
        return EMPTY
    name = f"Ask {hero_names(view.campaign)[invitation.hero or 0]} to roll"
    return button("Ask", _ask(invitation.id, type(command).__name__, encode(command)), "chip.ask", name=name)


@action(Host, Navigator, Seats, Notices)
def _ask(
    host: Host, pages: Navigator, seats: Seats, notices: Notices, seat_id: str, kind: str, fields: str
) -> None:
    invitation = seats.seating.invitation(seat_id)
    name = hero_names(host.session.campaign).get(invitation.hero or 0)
    if not seats.is_here(invitation):
        raise Refusal(f"{name}'s phone is away. Wake it, or roll here.")
    asked = invitation.asking(read_command({kind: read_json(fields)}), host.session)
    seats.change(seats.seating.with_(asked))
    pages.close_sheets()
    notices.say(f"{name} is asked to roll.")
