"""A campaign that arrives, by file or from another device, when this one may have a copy of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from engine.core.refusal import Refusal
from engine.devices.comparing import Since, parted
from engine.devices.merging import merged
from engine.formats.stamps import Kinship, Stamp
from engine.session import Session
from ui.host import Host
from ui.kit.actions import action
from ui.kit.markup import h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import line
from ui.kit.widgets.layout import hint
from ui.storage.shelf import Shelf, Slot

Answer = Literal["update", "merge", "both", "leave"]
STANDINGS: dict[Kinship, str] = {
    "newer": "This is a newer copy. The one that is here will go under Deleted.",
    "older": "This is an older copy. The one that is here has all of it, and more.",
    "same": "This device has exactly this copy already.",
    "both changed": "Both copies have changed since they were last the same.",
}


class Arrival(NamedTuple):
    """`settled` is told the id of the campaign that now stands for it, or None if none does."""

    session: Session
    settled: Callable[[str | None], None] = lambda _: None


# A campaign is too big for a page's fields.
waiting: list[Arrival] = []
_compared: list[tuple[object, tuple[Since, Since]]] = []


def counterpart(shelf: Shelf, session: Session) -> tuple[Slot, Kinship] | None:
    sound = (
        (one, one.session) for one in shelf.slots() if one.session and not (one.fault or one.marks.deleted)
    )
    kin = ((slot, session.stamp.against(ours.stamp)) for slot, ours in sound)
    return next((one for one in kin if one[1] != "unrelated"), None)


def _both_sides(shelf: Shelf, slot: Slot, session: Session) -> tuple[Since, Since]:
    key = slot.session and (slot.session.stamp, session.stamp)
    if not _compared or _compared[0][0] != key:
        _compared[:] = [(key, parted(shelf.apart().load(slot.id), session))]
    return _compared[0][1]


def _takes_their_play(here: Since, there: Since) -> bool:
    return bool(there.play and not here.play)


@sheet("campaigns.arrival", keeps="nothing")
@dataclass(frozen=True)
class ArrivalPage(Page):
    def draw(self, view: View) -> Content:
        if not waiting or not (found := counterpart(view.shelf, session := waiting[0].session)):
            raise Refusal("No campaign is waiting to be taken in.")
        slot, kinship = found
        body, usual = h("p", STANDINGS[kinship]), primary("Keep what is here", _answer("leave"))
        if kinship == "newer":
            usual = primary("Update", _answer("update"))
        elif kinship == "both changed":
            here, there = _both_sides(view.shelf, slot, session)
            label = "Take its play, with this prep" if _takes_their_play(here, there) else "Take its prep"
            body = join(
                body,
                line("Here", None, f"{here.summary(session).capitalize()}."),
                line("There", None, f"{there.summary(here.session).capitalize()}."),
                bool(here.play and there.play)
                and h("p", "Play is not merged: what was played there stays behind."),
                hint("What players wrote or bought comes too. The other copy goes under Deleted."),
            )
            usual = primary(label, _answer("merge"))
        return Content(slot.name, body, join(button("Keep both", _answer("both")), usual))


@action(Host, Navigator, Notices)
def _answer(host: Host, pages: Navigator, notices: Notices, answer: Answer) -> None:
    if waiting:
        settle(host, notices, waiting[0], answer)
        del waiting[0]
    pages.close()
    pages.follow(host)
    if waiting:
        pages.show(ArrivalPage())


def settle(host: Host, notices: Notices, arrival: Arrival, answer: Answer) -> None:
    host.save()
    session, name = arrival.session, arrival.session.campaign.name
    if not (found := counterpart(host.shelf, session)):
        arrival.settled(host.add(session))
        notices.say(f"{name} has arrived.")
        return
    slot, kinship = found
    if answer == "both":
        copy = host.shelf.slot(host.add(replace(session, stamp=Stamp())))
        notices.say(f"Imported {copy.name}, as a separate campaign.")
        arrival.settled(None)
    elif answer == "leave":
        arrival.settled(slot.id if kinship in ("same", "older") else None)
    elif answer == "update" and kinship == "newer":
        arrival.settled(host.succeed(slot.id, session))
        notices.say(f"{name} is up to date.")
    elif answer == "merge" and kinship == "both changed":
        here, there = _both_sides(host.shelf, slot, session)
        play, prep = (there, here) if _takes_their_play(here, there) else (here, there)
        stamp = here.session.stamp.joined(session.stamp, host.shelf.new_id())
        both = replace(merged(play, prep, host.device.now()), stamp=stamp)
        arrival.settled(host.succeed(slot.id, both, binning=prep.session))
        last = both.journal.last
        left = (
            [one.text for one in last.events if one.kind == "lapsed"]
            if last and last != play.session.journal.last
            else []
        )
        notices.say(" ".join([f"{name} now has both.", *left[:3]]))
    else:
        raise Refusal("The copy that is here has changed meanwhile. Look again.")
