"""Putting right a roll that is over, from its line in the journal."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.refusal import Refusal
from engine.corrections.correcting import CorrectRoll, NewFace, correction, settled_roll, standing_correction
from engine.corrections.difference import differences
from engine.formats.patches import diff
from ui.kit.actions import action
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.dice import pad
from ui.kit.widgets.inputs import line
from ui.kit.widgets.layout import caution, group, hint, section


@tall_sheet("journal.correct", keeps="nothing")
@dataclass(frozen=True)
class CorrectPage(Page):
    """`die` is the one that the pad is for."""

    entry: int
    faces: tuple[NewFace, ...] = ()
    taken_back: bool = False
    die: int = 0

    def prefilled(self, view: View) -> Self:
        old = standing_correction(view.session, self.entry)
        return replace(self, faces=old.faces, taken_back=old.taken_back)

    def draw(self, view: View) -> Content:
        wanted, back = (
            CorrectRoll(self.entry, self.faces, self.taken_back),
            self.field(lambda f: f.taken_back),
        )
        roll = settled_roll(view.session, wanted)
        # An explosion that a new face calls for is asked for next.
        is_unfinished = roll.sides == 6 and roll.dice[-1].face is None
        at = len(roll.dice) - 1 if is_unfinished else min(self.die, len(roll.dice) - 1)
        dice = [
            chip(
                one.label,
                set_to(self.field(lambda f: f.die), place),
                on=place == at,
                detail=str(one.face or "none"),
            )
            for place, one in enumerate(roll.dice)
        ]
        is_changed = wanted != standing_correction(view.session, self.entry)
        body = join(
            group("Which die", dice, chip("Take the roll back", set_to(back, not back.value), on=back.value)),
            _preview(view, wanted) if is_changed else hint("Tap the face that it showed. Later steps stay."),
        )
        go = primary(
            "Take it back" if self.taken_back else "Correct it", send(wanted, "table") if is_changed else None
        )
        keys = not self.taken_back and pad(roll.sides, f"The face of: {roll.dice[at].label}", _face(at))
        return Content(roll.name, body, h("div.throw", keys, go))


def _preview(view: View, wanted: CorrectRoll) -> Markup:
    try:
        new = correction(view.session, wanted)
    except Refusal as refusal:
        return caution(refusal.message)
    changes = [
        line(what, h("span.change", h("del", was), " → ", h("b", now)))
        for what, was, now in differences(view.campaign, new.campaign)
    ]
    resting = [h("p", h("b", entry.story[0].text), " ", how) for entry, how in new.resting]
    return join(
        [h("p", one.text) for one in new.events if one.kind == "settled"][:2],
        section("What changes now", changes or hint("Nothing on the table.")),
        bool(resting) and section("These rest on it, and stay", resting),
    )


@action(Navigator)
def _face(pages: Navigator, die: int, face: int = 1) -> None:
    form = pages.top(CorrectPage)
    pages.fill(diff(form, replace(form, faces=(*form.faces, NewFace(die, face)), die=die)))
