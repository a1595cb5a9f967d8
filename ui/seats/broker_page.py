"""Choosing the broker that carries a table's messages."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.refusal import Refusal
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import set_to
from ui.kit.markup import h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import caution, hint, rows, section
from ui.wire.brokers import PRESETS, checked_broker

from .hosting import Seats, seats_of

WHAT_IT_SEES = (
    "The broker sees each phone's internet address, and when messages pass and how big they are. "
    "It cannot read or change them, because the keys are only in the links. It can stop carrying them."
)


@tall_sheet("live.broker")
@dataclass(frozen=True)
class BrokerPage(Page):
    address: str = ""

    def prefilled(self, view: View) -> Self:
        return replace(self, address=seats_of(view).seating.broker)

    def draw(self, view: View) -> Content:
        seats, address = seats_of(view), self.field(lambda f: f.address)
        site = seats.site(view)
        presets = [
            row_button(name, "Public and free. It promises nothing.", set_to(address, preset), "share")
            for preset, name in PRESETS.items()
        ]
        own = bool(site and site.broker) and row_button(
            "This server's own", "Nothing to set", _use(""), "monitor"
        )
        body = join(
            h("p", "Phones reach this table through an MQTT broker. Give its address, or pick one."),
            text_field(view, address, "The broker's address", "wss://broker.example.org/mqtt"),
            rows(own, presets),
            section("What a broker can see", hint(WHAT_IT_SEES)),
            bool(seats.seating.invitations)
            and caution("With another broker, everyone has to scan their code again."),
        )
        footer = join(button("Test it", _test(self.address)), primary("Use it", _use(self.address or " ")))
        return Content("The broker", body, footer)


@action(Host, Notices)
def _test(host: Host, notices: Notices, typed: str) -> None:
    def tell(works: bool) -> None:
        if not works:
            raise Refusal("That broker did not carry a test message. Check the address and your connection.")
        notices.say("That broker works: it carried a test message.")

    address = checked_broker(typed, host.device.address())
    notices.say("Testing…")
    host.device.wire.test(address, lambda works: notices.answer(lambda: tell(works)))


@action(Host, Navigator, Seats)
def _use(host: Host, pages: Navigator, seats: Seats, typed: str) -> None:
    """With nothing typed at all, the server's own."""
    seats.change(replace(seats.seating, broker=typed and checked_broker(typed, host.device.address())))
    pages.sent()
    pages.close()
