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
from .gm import live_of
from .hosting import Live
from .room import Chair

ONLY_HERE = "Only this computer can open this link. For phones on your Wi-Fi, serve with --host 0.0.0.0."


@tall_sheet("live.invite", keeps="nothing")
@dataclass(frozen=True)
class InvitePage(Page):
    def draw(self, view: View) -> Content:
        live = live_of(view)
        site, room = live.site(view), live.room
        if not room.broker and not room.chairs and not (site and site.broker):
            return Content("Invite players", _no_broker() if site else hint("Looking for a broker…"))
        names = hero_names(view.campaign)
        heroes = [_row(live, name, room.of_hero(hero), hero) for hero, name in names.items()]
        others = [
            _row(live, _title(chair, names), chair, chair.hero)
            for chair in room.chairs
            if not chair.hero or chair.hero not in names
        ]
        playing = [chair for chair in room.chairs if chair.hero is not None]
        all_watch = all(chair.watches for chair in playing)
        body = join(
            _status(live),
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
                    _watch([chair.id for chair in playing], not all_watch),
                    on=all_watch,
                ),
                row_button("The broker", room.broker or "This server's own", show(BrokerPage()), "share"),
            ),
            bool(room.chairs)
            and button("Revoke every seat", _revoke([one.id for one in room.chairs]), "quiet", icon="x"),
        )
        return Content("Invite players", body)


def hero_names(campaign: Campaign) -> dict[int, str]:
    return campaign.rules.names(campaign.game)


def _no_broker() -> Markup:
    text = "Players' phones reach your table through a broker, and this site has none of its own."
    return empty("qr-code", "First, a broker", text, primary("Choose a broker", show(BrokerPage())))


def _status(live: Live) -> Markup:
    if not live.room.chairs:
        return hint("Each player scans a code, and plays their hero from their own phone.")
    if not live.is_connected:
        return caution("Not connected to the broker yet. Play goes on here, and seats catch up.")
    here = live.here
    return hint(f"Connected, with {here} of {len(live.room.chairs)} here. You can still act for anyone.")


def _title(chair: Chair, names: dict[int, str]) -> str:
    if chair.hero is None:
        return "Display"
    return names.get(chair.hero) or (f"{chair.name}, not in play" if chair.hero else "New hero")


def _row(live: Live, name: str, chair: Chair | None, hero: int | None) -> Markup:
    if not chair:
        return row_button(name, "Tap to invite", _invite(hero), "qr-code")
    is_here = live.is_here(chair)
    detail = "Asked to roll" if chair.asked else "Watching only" if chair.watches else "Invited"
    state = badge("Here", "here") if is_here else badge("Away")
    label = join(h("span", h("b", name), " ", h("small", detail)), " ", state)
    return button(label, show(ChairPage(chair.id)), "row", icon="monitor" if hero is None else "qr-code")


@sheet("live.chair", keeps="nothing")
@dataclass(frozen=True)
class ChairPage(Page):
    """`host` is which of the server's addresses the link uses."""

    chair: str
    host: int = 0

    def draw(self, view: View) -> Content:
        live = live_of(view)
        chair, site, address = live.room.chair(self.chair), live.site(view), view.device.address()
        hosts = site.hosts if site and is_this_computer(address) else ()
        link = live.room.link(chair, reachable(address, hosts[self.host % len(hosts)] if hosts else ""))
        name, is_here = _title(chair, hero_names(view.campaign)), live.is_here(chair)
        opening = "Open the display" if chair.hero is None else "Open this seat"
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
            chair.hero is not None
            and rows(switch("Watch only", "", _watch([chair.id], not chair.watches), on=chair.watches)),
            buttons(
                bool(chair.asked)
                and button("Take back the roll", _take_back(chair.id), "quiet", icon="undo-2"),
                button("Revoke this seat", _revoke([chair.id]), "quiet", icon="x"),
            ),
        )
        state = h("span", badge("Here", "here") if is_here else badge("Away"), role="status")
        return Content(name if not chair.hero else f"{name}'s seat", body, link_buttons(view, link), state)


@action(Navigator, Live)
def _invite(pages: Navigator, live: Live, hero: int | None) -> None:
    if not (chair := live.room.of_hero(hero)):
        live.change(live.room.inviting(hero))
        chair = live.room.chairs[-1]
    pages.show(ChairPage(chair.id))


@action(Live)
def _watch(live: Live, ids: list[str], watches: bool) -> None:
    chairs = (replace(one, watches=watches, asked="") if one.id in ids else one for one in live.room.chairs)
    live.change(replace(live.room, chairs=tuple(chairs)))


@action(Live)
def _take_back(live: Live, chair: str) -> None:
    live.change(live.room.with_(replace(live.room.chair(chair), asked="")))


@action(Live)
def _revoke(live: Live, ids: list[str]) -> None:
    live.change(live.room.without(ids))
