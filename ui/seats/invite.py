"""Inviting players, and seeing who is here."""

from dataclasses import dataclass, replace

from engine.campaign import Campaign
from engine.plugin import NEWCOMER
from ui.campaigns.links import link_buttons
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, sheet, tall_sheet
from ui.kit.widgets.buttons import button, primary, row_button, switch
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import buttons, caution, empty, group, hint, rows
from ui.kit.widgets.marks import badge
from ui.wire.brokers import is_this_computer, reachable

from .broker_page import BrokerPage
from .hosting import Seats, seats_of
from .invitations import Invitation

ONLY_HERE = "Only this computer can open this link. For phones on your Wi-Fi, serve with --host 0.0.0.0."


@tall_sheet("live.invite", keeps="nothing")
@dataclass(frozen=True)
class InvitePage(Page):
    def draw(self, view: View) -> Content:
        seats = seats_of(view)
        site, seating = seats.site(view), seats.seating
        if not seating.broker and not seating.invitations and not (site and site.broker):
            return Content("Invite players", _no_broker() if site else hint("Looking for a broker…"))
        names = hero_names(view.campaign)
        heroes = [_row(seats, name, seating.of_hero(hero), hero) for hero, name in names.items()]
        others = [
            _row(seats, _title(invitation, names), invitation, invitation.hero)
            for invitation in seating.invitations
            if not invitation.hero or invitation.hero not in names
        ]
        playing = [invitation for invitation in seating.invitations if invitation.hero is not None]
        all_watch = all(invitation.watches for invitation in playing)
        body = join(
            _status(seats),
            rows(heroes, others) if heroes or others else EMPTY,
            buttons(
                button("A display", _invite(None), icon="monitor"),
                button("A new hero", _invite(NEWCOMER), icon="user-plus"),
            ),
            rows(
                bool(playing)
                and switch(
                    "Everyone only watches",
                    "Seats show the game, and you make every move.",
                    _watch([invitation.id for invitation in playing], not all_watch),
                    on=all_watch,
                ),
                row_button("The broker", seating.broker or "This server's own", show(BrokerPage()), "share"),
            ),
            bool(seating.invitations)
            and button(
                "Revoke every seat", _revoke([one.id for one in seating.invitations]), "quiet", icon="x"
            ),
        )
        return Content("Invite players", body)


def hero_names(campaign: Campaign) -> dict[int, str]:
    return campaign.rules.heroes(campaign.game)


def _no_broker() -> Markup:
    text = "Players' phones reach your table through a broker, and this site has none of its own."
    return empty("qr-code", "First, a broker", text, primary("Choose a broker", show(BrokerPage())))


def _status(seats: Seats) -> Markup:
    if not seats.seating.invitations:
        return hint("Each player scans a code, and plays their hero from their own phone.")
    if not seats.live.is_connected:
        return caution("Not connected to the broker yet. Play goes on here, and seats catch up.")
    here = len(seats.live.here)
    return hint(
        f"Connected, with {here} of {len(seats.seating.invitations)} here. You can still act for anyone."
    )


def _title(invitation: Invitation, names: dict[int, str]) -> str:
    if invitation.hero is None:
        return "Display"
    return names.get(invitation.hero) or (
        f"{invitation.name}, not in play" if invitation.hero else "New hero"
    )


def _row(seats: Seats, name: str, invitation: Invitation | None, hero: int | None) -> Markup:
    if not invitation:
        return row_button(name, "Tap to invite", _invite(hero), "qr-code")
    is_here = seats.is_here(invitation)
    detail = "Watching only" if invitation.watches else "Invited"
    state = badge("Here", "here") if is_here else badge("Away")
    label = join(h("span", h("b", name), " ", h("small", detail)), " ", state)
    return button(
        label, show(InvitationPage(invitation.id)), "row", icon="monitor" if hero is None else "qr-code"
    )


@sheet("live.chair", keeps="nothing")
@dataclass(frozen=True)
class InvitationPage(Page):
    """`chair` is the invitation's id, as places store it. `host` picks one of the server's addresses."""

    chair: str
    host: int = 0

    def draw(self, view: View) -> Content:
        seats = seats_of(view)
        invitation, site, address = (
            seats.seating.invitation(self.chair),
            seats.site(view),
            view.device.address(),
        )
        hosts = site.hosts if site and is_this_computer(address) else ()
        link = seats.seating.link(
            invitation, reachable(address, hosts[self.host % len(hosts)] if hosts else "")
        )
        name, is_here = _title(invitation, hero_names(view.campaign)), seats.is_here(invitation)
        opening = "Open the display" if invitation.hero is None else "Open this seat"
        body = join(
            site is not None and is_this_computer(link) and caution(ONLY_HERE),
            h(
                "div.qr.invitation",
                Markup(view.device.qr_code(link)),
                role="img",
                aria_label="QR code of the link",
            ),
            len(hosts) > 1
            and group("This computer's address", choices(self.field(lambda f: f.host), enumerate(hosts))),
            h(
                "div.line",
                h("span", h("small", "Anyone with this link has the seat.")),
                h("a.join", opening, href=link, target="_blank", rel="noopener"),
            ),
            invitation.hero is not None
            and rows(
                switch(
                    "Watch only", "", _watch([invitation.id], not invitation.watches), on=invitation.watches
                )
            ),
            button("Revoke this seat", _revoke([invitation.id]), "quiet", icon="x"),
        )
        state = h("span", badge("Here", "here") if is_here else badge("Away"), role="status")
        return Content(
            name if not invitation.hero else f"{name}'s seat", body, link_buttons(view, link), state
        )


@action(Navigator, Seats)
def _invite(pages: Navigator, seats: Seats, hero: int | None) -> None:
    if not (invitation := seats.seating.of_hero(hero)):
        seats.change(seats.seating.inviting(hero))
        invitation = seats.seating.invitations[-1]
    pages.show(InvitationPage(invitation.id))


@action(Seats)
def _watch(seats: Seats, ids: list[str], watches: bool) -> None:
    changed = (replace(seats.seating.invitation(one), watches=watches) for one in ids)
    seats.change(seats.seating.with_(*changed))


@action(Seats)
def _revoke(seats: Seats, ids: list[str]) -> None:
    seats.change(seats.seating.without(ids))
