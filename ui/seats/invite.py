"""Inviting players: one link for the group, and who has a seat."""

from dataclasses import dataclass, replace

from engine.plugin import NEWCOMER
from ui.campaigns.links import link_buttons
from ui.kit.actions import action
from ui.kit.fields import Field
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet, tall_sheet
from ui.kit.widgets.buttons import button, primary, row_button, switch
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import buttons, caution, empty, fold, group, hint, qr_code, rows, section
from ui.kit.widgets.marks import badge
from ui.wire.brokers import is_this_computer, reachable, read_broker

from .broker_page import BrokerPage, ways_to_meet
from .door import Door, new_secret
from .hosting import Seats, seats_of
from .invitations import Invitation
from .letting_in import at_the_door
from .party_page import PartyNotesPage

ONLY_HERE = "Only this computer can open this link. For phones on your Wi-Fi, serve with --host 0.0.0.0."
OWN_BROKER = (
    "This broker's address means “this computer”, so each phone would dial itself. "
    "Give the address that this computer has on your network."
)


@tall_sheet("live.invite", keeps="nothing")
@dataclass(frozen=True)
class InvitePage(Page):
    """`host` picks one of the server's addresses."""

    host: int = 0

    def draw(self, view: View) -> Content:
        seats = seats_of(view)
        site, seating = seats.site(view), seats.seating
        if not seating.broker and not seating.is_open and not (site and site.broker):
            return Content("Invite players", ways_to_meet() if site else hint("One moment…"))
        if seating.is_away:
            text = (
                "They went with the campaign. Send it back from there, or take them if that device is closed."
            )
            back = primary("Take the seats back", _take_back())
            return Content("Invite players", empty("send", "The seats are on your other device", text, back))
        if not (door := seating.door):
            view.awaited(Seats.open_the_door, seats)
        host = self.field(lambda f: f.host)
        link = seating.group_link(door, address_for_phones(view, host)) if door else ""
        is_shown = bool(seating.code)
        body = join(
            at_the_door(view),
            _code(view, link, host, "One link for everyone, every week.", "Open the link")
            if link
            else hint("Making the link, which needs a network the first time…"),
            seating.is_open
            and not seats.live.is_connected
            and caution("Not connected yet. Play goes on here, and seats catch up."),
            _seats(view),
            rows(
                link
                and switch(
                    "Show the code on the display", "", _show_code("" if is_shown else link), on=is_shown
                ),
                row_button(
                    "The party page", "Loot, names and debts", show(PartyNotesPage()), "notebook-text"
                ),
            ),
            _rest(view),
        )
        return Content("Invite players", body, link_buttons(view, link) if link else EMPTY)


def _seats(view: View) -> Markup:
    seats, names = seats_of(view), view.campaign.rules.heroes(view.campaign.game)
    taken = [_row(seats, _title(one, names), one) for one in seats.seating.invitations]
    free = [
        row_button(name, "Tap to invite", _invite(hero), "qr-code")
        for hero, name in names.items()
        if not seats.seating.of_hero(hero)
    ]
    others = buttons(
        button("A display", _invite(None), icon="monitor"),
        button("A new hero", _invite(NEWCOMER), icon="user-plus"),
    )
    return join(
        bool(taken) and section("Seats", rows(taken)),
        section("A link to one seat", bool(free) and rows(free), others),
    )


def _rest(view: View) -> Markup:
    seating = seats_of(view).seating
    playing = [one for one in seating.invitations if one.hero is not None]
    all_watch = all(one.watches for one in playing)
    where = "Over the internet" if seating.broker else "At this table, on my Wi-Fi"
    return join(
        bool(playing)
        and rows(
            switch(
                "Everyone only watches",
                "Seats show the game, and you make every move.",
                _watch([one.id for one in playing], not all_watch),
                on=all_watch,
            )
        ),
        fold(
            where,
            rows(
                row_button(
                    "The broker",
                    read_broker(seating.broker).address or "This server's own",
                    show(BrokerPage()),
                    "share",
                )
            ),
        ),
        buttons(
            seating.door is not None
            and button("Change the link", _change_link(), "quiet", icon="refresh-cw"),
            seating.is_open and button("Revoke every seat", _revoke_all(), "quiet", icon="x"),
        ),
    )


def address_for_phones(view: View, host: Field[int]) -> str:
    hosts = _hosts(view)
    return reachable(view.device.address(), hosts[host.value % len(hosts)] if hosts else "")


def _hosts(view: View) -> tuple[str, ...]:
    site = seats_of(view).site(view) if view.open_session else None
    return site.hosts if site and is_this_computer(view.device.address()) else ()


def _code(view: View, link: str, host: Field[int], text: str, opening: str) -> Markup:
    seats, hosts = seats_of(view), _hosts(view)
    return join(
        seats.site(view) is not None and is_this_computer(link) and caution(ONLY_HERE),
        is_this_computer(seats.seating.broker) and not is_this_computer(link) and caution(OWN_BROKER),
        qr_code(view, link, "invitation"),
        len(hosts) > 1 and group("This computer's address", choices(host, enumerate(hosts))),
        h(
            "div.line",
            h("span", h("small", text)),
            h("a.join", opening, href=link, target="_blank", rel="noopener"),
        ),
    )


def _title(invitation: Invitation, names: dict[int, str]) -> str:
    if invitation.hero is None:
        return "Display"
    return names.get(invitation.hero) or (
        f"{invitation.name}, not in play" if invitation.hero else "New hero"
    )


def _presence(seats: Seats, invitation: Invitation) -> Markup:
    return badge("Here", "here") if seats.is_here(invitation) else badge("Away")


def _row(seats: Seats, name: str, invitation: Invitation) -> Markup:
    detail = "Watching only" if invitation.watches else "Let in" if invitation.by_the_door else "Invited"
    label = join(h("span", h("b", name), " ", h("small", detail)), " ", _presence(seats, invitation))
    return button(
        label,
        show(InvitationPage(invitation.id)),
        "row",
        icon="monitor" if invitation.hero is None else "user",
    )


@sheet("live.chair", keeps="nothing")
@dataclass(frozen=True)
class InvitationPage(Page):
    """`chair` is the invitation's id, as places store it."""

    chair: str
    host: int = 0

    def draw(self, view: View) -> Content:
        seats, host = seats_of(view), self.field(lambda f: f.host)
        invitation = seats.seating.invitation(self.chair)
        link = (
            "" if invitation.by_the_door else seats.seating.link(invitation, address_for_phones(view, host))
        )
        name = _title(invitation, view.campaign.rules.heroes(view.campaign.game))
        opening = "Open the display" if invitation.hero is None else "Open this seat"
        watch = _watch([invitation.id], not invitation.watches)
        body = join(
            _code(view, link, host, "Anyone with this link has the seat.", opening)
            if link
            else hint("This phone came by the group's link, which now takes it straight to its seat."),
            invitation.hero is not None and rows(switch("Watch only", "", watch, on=invitation.watches)),
            button("Revoke this seat", _revoke(invitation.id), "quiet", icon="x"),
        )
        state = h("span", _presence(seats, invitation), role="status")
        title = f"{name}'s seat" if invitation.hero else name
        return Content(title, body, link_buttons(view, link) if link else EMPTY, state)


@action(Navigator, Seats)
def _invite(pages: Navigator, seats: Seats, hero: int | None) -> None:
    if not seats.seating.of_hero(hero):
        seats.change(seats.seating.inviting(hero))
    pages.show(InvitationPage((seats.seating.of_hero(hero) or seats.seating.invitations)[-1].id))


@action(Seats)
def _take_back(seats: Seats) -> None:
    seats.change(replace(seats.seating, is_away=False))


@action(Seats)
def _watch(seats: Seats, ids: list[str], watches: bool) -> None:
    changed = (replace(seats.seating.invitation(one), watches=watches) for one in ids)
    seats.change(seats.seating.with_(*changed))


@action(Seats)
def _revoke(seats: Seats, invitation: str) -> None:
    seats.change(seats.seating.without([invitation]))


@action(Navigator, Seats)
def _revoke_all(pages: Navigator, seats: Seats) -> None:
    seats.change(replace(seats.seating, invitations=(), door=None))
    pages.close()


@action(Seats)
def _show_code(seats: Seats, link: str) -> None:
    if door := seats.seating.door:
        seats.change(replace(seats.seating, door=replace(door, shown=link)))


@action(Seats, Notices)
def _change_link(seats: Seats, notices: Notices) -> None:
    if door := seats.seating.door:
        seats.change(replace(seats.seating, door=Door(door.key, door.public, new_secret())))
        notices.say("The old link lets nobody else ask. Those who have a seat keep it.")
