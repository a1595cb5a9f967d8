"""Notes that play: dice and tables that a tap rolls, and checks that it opens."""

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from engine.adventures.adventure import checksum_of
from engine.campaign import RollDice, TableLine
from engine.core.facts import DiceFell
from engine.core.folding import folded
from engine.core.limits import MAX_NOTES
from engine.seats.requests import AskFor
from engine.staging import ReadAloud
from ui.kit.intents import send, show, swap
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.layout import hint, rows

if TYPE_CHECKING:
    from .rendering import Slot

REMEMBERED_ENTRIES = 40


class Rolls:
    """For one text of notes, whose `slots` these are."""

    def __init__(self, view: View, notes: str, slots: list["Slot"]) -> None:
        self._view, self._slots, self._notes = view, slots, checksum_of(notes)
        entries = [
            one for one in islice(view.session.journal.newest_first(), REMEMBERED_ENTRIES) if not one.undone
        ]
        self._fell = {
            fact.key: fact.total for one in entries[::-1] for fact in one.facts if isinstance(fact, DiceFell)
        }

    def filled(self, slot: "Slot") -> Markup:
        if slot.kind == "check":
            return self._check(slot)
        total = self._fell.get(key := f"{self._notes}:{slot.line}")
        if slot.kind == "row":
            return h("span.drawn", " ", self._result(total, slot.text)) if total in slot.span else EMPTY
        own = (one for one in self._slots if one.kind == "row" and one.line == slot.line)
        lines = tuple(TableLine(one.span[0], one.span[-1], one.text[:MAX_NOTES]) for one in own if one.span)
        roll = send(RollDice(slot.names[0], secret=True, key=key, lines=lines), "stay")
        if slot.kind == "table":
            is_missed = total is not None and not any(one.low <= total <= one.high for one in lines)
            return h(
                "div.chips",
                button(f"Roll {slot.names[0]}", roll, "chip", icon="dices"),
                is_missed and hint(f"No row has {total}."),
            )
        result = total is not None and self._result(total, f"{slot.text}: {total}")
        return join(button(slot.text, roll, "lead.rolls", name=f"Roll {slot.text}"), result)

    def _result(self, total: int | None, text: str) -> Markup:
        is_shown, text = self._view.campaign.read_aloud == text[:MAX_NOTES], text[:MAX_NOTES]
        showing = send(ReadAloud("" if is_shown else text), "stay")
        return join(
            h("b.fell", total), text and button("Take it down" if is_shown else "Show it", showing, "lead")
        )

    def _check(self, slot: "Slot") -> Markup:
        campaign, (word, hardness) = self._view.campaign, slot.names
        stats = [folded(one) for one in campaign.cast.party().attributes]
        stat = stats.index(folded(word)) if folded(word) in stats else None
        bands = {name.casefold(): number for name, number in campaign.rules.difficulties.items()}
        difficulty = int(hardness) if hardness.isdecimal() else bands.get(hardness.casefold())
        if not (difficulty or (stat is not None and not hardness)) or (
            stat is None and "DC" not in slot.text
        ):
            return join(slot.text)
        return button(slot.text, show(CallPage(slot.text, stat, difficulty)), "lead.rolls")


@sheet("adventures.call", keeps="nothing")
@dataclass(frozen=True)
class CallPage(Page):
    text: str
    stat: int | None = None
    difficulty: int | None = None

    def draw(self, view: View) -> Content:
        campaign, links = view.campaign, view.game.rolls(view.campaign, self.stat, self.difficulty)
        body = join(
            self.stat is None and hint("That is no stat of this game's, so pick one on the roll."),
            rows(row_button(f"Roll for {one.label}", "", swap(one.page), one.icon) for one in links)
            if links
            else hint("No hero can roll now."),
        )
        seated = [one.id for one in campaign.cast.party().members if one.id in view.seated_heroes]
        asked = tuple(
            campaign.rules.plain_roll(campaign.game, one, self.difficulty, self.stat).text for one in seated
        )
        ask = bool(asked) and primary("Ask everyone", send(AskFor(asked), "sheets"), icon="message-circle")
        return Content(self.text.strip("()"), body, join(ask))
