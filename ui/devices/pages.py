"""Pairing with the GM's other device, and sending it the campaign."""

import zlib
from dataclasses import dataclass

from engine.core.refusal import Refusal
from ui.campaigns import arrivals
from ui.campaigns.arrivals import ArrivalPage
from ui.campaigns.files import export
from ui.campaigns.links import link_buttons
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.layout import banner, caution, hint, qr_code, rows
from ui.seats.callers import WORDS
from ui.seats.hosting import GmView
from ui.seats.invite import ONLY_HERE, address_for_phones
from ui.wire.brokers import PRESETS, is_this_computer

from .partner import Meeting, Partner


@dataclass(frozen=True, kw_only=True)
class DeviceView(GmView):
    partner: Partner


def _partner(view: View) -> Partner:
    assert isinstance(view, DeviceView)
    return view.partner


def _words(secret: str) -> str:
    words = WORDS.split()
    return " ".join(words[zlib.crc32(f"{at}{secret}".encode()) % len(words)] for at in range(3))


@sheet("devices.send", keeps="nothing")
@dataclass(frozen=True)
class SendPage(Page):
    host: int = 0

    def draw(self, view: View) -> Content:
        partner, title = _partner(view), "Send to my other device"
        if meeting := partner.meeting:
            return self._meeting(view, meeting)
        if not view.open_session:
            raise Refusal("Open a campaign first.")
        by_file = row_button(
            "By file", "Import it there. It needs no network.", export([view.campaign_id or ""]), "download"
        )
        if not (pairing := partner.pairing):
            return Content(
                title,
                join(
                    hint("Pair them once, by a code. After that it is one tap."), rows(_ways(view), by_file)
                ),
            )
        forget = button("End the pairing", _unpair(), "quiet", icon="x")
        if pairing.sending != view.campaign_id:
            body = h(
                "p",
                f"{view.campaign.name} goes with its pictures and its seats, and players keep their links.",
            )
            return Content(title, join(body, rows(by_file), forget), primary("Send", _send(), icon="send"))
        waiting = (
            "It has arrived, and waits for your choice there."
            if partner.is_waiting_there
            else "Sending… Open Table Stakes on your other device."
        )
        return Content(title, h("p", waiting, role="status"), button("Stop sending", _cancel()))

    def _meeting(self, view: View, meeting: Meeting) -> Content:
        cancel = button("Cancel", _end_meeting())
        if meeting.state == "used":
            return Content(
                "Pair two devices", caution("Another device has used this code. Make a new one."), cancel
            )
        if meeting.secret:
            body = join(
                h(
                    "div.door",
                    h("p.word", h("small", "Both should show"), " ", h("b", _words(meeting.secret))),
                ),
                hint("Pair only a device of your own: it will be sent your notes and every secret."),
            )
            is_sure = meeting.state == "confirmed"
            go = primary("Now confirm it there" if is_sure else "They match", None if is_sure else _confirm())
            return Content("Pair two devices", body, join(cancel, go))
        if not meeting.key:
            return Content(
                "Pair two devices", h("p", "Looking for your other device…", role="status"), cancel
            )
        link = f"{address_for_phones(view, self.field(lambda f: f.host))}#{meeting.fragment}"
        text = "Scan it with your other device, or use Paste a link there. It works once, for ten minutes."
        body = join(
            is_this_computer(link) and caution(ONLY_HERE),
            qr_code(view, link, "invitation"),
            h(
                "div.line",
                h("span", h("small", text)),
                h("a.join", "The link", href=link, target="_blank", rel="noopener"),
            ),
        )
        return Content("Pair two devices", body, join(cancel, link_buttons(view, link)))


def _ways(view: View) -> Markup:
    assert isinstance(view, GmView)
    site, own = view.seats.site(view), view.seats.seating.broker
    if site and site.broker and not own:
        return row_button("Pair by a code", "On this Wi-Fi", _make_code(""), "qr-code")
    detail = (
        "Through this table's broker"
        if own
        else "Over the internet, through a free public relay that cannot read it"
    )
    return row_button(
        "Pair by a code", detail, _make_code(own or next(iter(PRESETS))) if site else None, "qr-code"
    )


def arrival_banner(view: View) -> Markup:
    if not arrivals.waiting or not arrivals.counterpart(view.shelf, session := arrivals.waiting[0].session):
        return EMPTY
    return banner(
        "info", f"Another copy of {session.campaign.name} has arrived.", button("Look", show(ArrivalPage()))
    )


def follow_code(partner: Partner, pages: Navigator, code: str) -> None:
    partner.follow_code(code)
    pages.show(SendPage())


@action(Partner)
def _make_code(partner: Partner, broker: str) -> None:
    partner.make_code(broker)


@action(Partner)
def _confirm(partner: Partner) -> None:
    partner.confirm()


@action(Partner, Navigator)
def _end_meeting(partner: Partner, pages: Navigator) -> None:
    partner.end_meeting()
    pages.close()


@action(Partner, Host)
def _send(partner: Partner, host: Host) -> None:
    partner.send(host.campaign_id or "")


@action(Partner)
def _cancel(partner: Partner) -> None:
    partner.cancel()


@action(Partner)
def _unpair(partner: Partner) -> None:
    partner.unpair()
