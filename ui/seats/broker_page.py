"""Choosing the broker that carries a table's messages."""

from dataclasses import dataclass
from typing import Self

from engine.core.refusal import Refusal
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import become, show
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import caution, fold, hint, rows, section
from ui.platform.device import Tested
from ui.wire.brokers import PRESETS, Broker, checked_broker, is_this_computer, read_broker

from .hosting import Seats, seats_of

WHAT_IT_SEES = (
    "The broker sees each phone's internet address, and when messages pass and how big they are. "
    "It cannot read or change them, because the keys are only in the links. It can stop carrying them."
)
FAULTS: dict[Tested, str] = {
    "login": "That broker refused the user name or password.",
    "permission": "This browser needs permission to reach the local network. Allow it in its settings.",
    "silent": "That broker did not carry a test message. Check the address and your connection.",
}
ONLY_HERE = "That address means “this computer”, so no phone can use it."


def ways_to_meet() -> Markup:
    """On a site that has no broker of its own."""
    relay = "Through a free public relay, which cannot read your game. It promises nothing."
    return join(
        h("h3", "How will phones reach your table?"),
        rows(row_button("Over the internet", relay, _meet_at(next(iter(PRESETS))), "share")),
        fold(
            "At this table, on my Wi-Fi",
            h("p", "This needs a laptop on that Wi-Fi, running “table-stakes serve --host 0.0.0.0”."),
            hint("Open the address that it prints, and import your campaign there."),
        ),
        fold("I have a broker of my own", button("Choose a broker", show(BrokerPage()))),
    )


@tall_sheet("live.broker")
@dataclass(frozen=True)
class BrokerPage(Page):
    address: str = ""
    user: str = ""
    password: str = ""

    def prefilled(self, view: View) -> Self:
        return type(self)(*read_broker(seats_of(view).seating.broker))

    def draw(self, view: View) -> Content:
        seats = seats_of(view)
        site = seats.site(view)
        presets = [
            row_button(
                name, "Public and free. It promises nothing.", become(self, BrokerPage(preset)), "share"
            )
            for preset, name in PRESETS.items()
        ]
        own = bool(site and site.broker) and row_button(
            "This server's own", "Nothing to set", _use(is_own=True), "monitor"
        )
        body = join(
            h("p", "Phones reach this table through an MQTT broker. Give its address, or pick one."),
            text_field(
                view, self.field(lambda f: f.address), "The broker's address", "wss://broker.example.org/mqtt"
            ),
            is_this_computer(self.address.strip()) and caution(ONLY_HERE),
            fold(
                "It needs a login",
                hint("Make one just for your players, since every link carries it."),
                text_field(view, self.field(lambda f: f.user), "The players' user name"),
                text_field(view, self.field(lambda f: f.password), "The players' password"),
                opened=bool(self.user or self.password),
            ),
            rows(own, presets),
            section("What a broker can see", hint(WHAT_IT_SEES)),
            seats.seating.is_open and caution("With another broker or login, everyone needs the new link."),
        )
        return Content("The broker", body, join(button("Test it", _test()), primary("Use it", _use())))


def _typed(host: Host, pages: Navigator) -> str:
    form = pages.top(BrokerPage)
    return checked_broker(Broker(form.address, form.user, form.password), host.device.address())


@action(Host, Navigator, Notices)
def _test(host: Host, pages: Navigator, notices: Notices) -> None:
    def tell(result: Tested) -> None:
        if result != "works":
            raise Refusal(FAULTS[result])
        notices.say("That broker works: it carried a test message.")

    address = _typed(host, pages)
    notices.say("Testing…")
    host.device.wire.test(address, lambda result: notices.answer(lambda: tell(result)))


@action(Host, Navigator, Seats)
def _use(host: Host, pages: Navigator, seats: Seats, *, is_own: bool = False) -> None:
    seats.change(seats.seating.through("" if is_own else _typed(host, pages)))
    pages.sent()
    pages.close()


@action(Seats)
def _meet_at(seats: Seats, broker: str) -> None:
    seats.change(seats.seating.through(broker))
