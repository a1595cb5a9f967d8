"""A player's choice once the dice have landed: stand or double down, and what to spend boons on."""

from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.core.sums import terms
from engine.doubledown.rolling.aftermath import aftermath
from engine.doubledown.rolling.gamble import standing_pat
from engine.doubledown.rolling.rolls import DoubleDown, may_double_down, roll_of
from engine.doubledown.rolling.settling import Settle, as_settled, payout
from engine.doubledown.seat.commands import Stand
from engine.doubledown.seat.view import MaskedContest
from engine.doubledown.table.roll import Effort, Roll
from engine.doubledown.table.state import Table
from ui.doubledown.rolling.gamble import sides_of_the_choice
from ui.doubledown.rolling.spend import SpendForm, Spending, lost_picks
from ui.kit.intents import send, send_face, set_to
from ui.kit.markup import Markup, h
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, two_lines
from ui.kit.widgets.dice import d20, pad
from ui.kit.widgets.layout import buttons, caution, hint
from ui.reference.rules import rules_button
from ui.seats.views import SeatPage, SeatView


@tall_sheet("seat.doubledown.choice", keeps="picks")
@dataclass(frozen=True)
class SeatChoicePage(SeatPage):
    spend: SpendForm = SpendForm()
    pad: bool = False

    def occasion(self, view: View) -> object:
        """The picks outlast a correction or a double down."""
        return view.campaign.table.rolls, roll_of(view.campaign.table).gambler.who

    def at_seat(self, view: SeatView) -> Content:
        table = view.campaign.table
        roll = roll_of(table)
        if roll.gambler.who != view.hero:
            raise Refusal("That choice is not yours.")
        is_open = may_double_down(table, roll) and not table.stood
        spending = Spending(view, self.field(lambda f: f.spend), roll)
        # Banes are the GM's, so a roll that has any is the GM's to settle.
        settle, fault = Settle() if roll.banes else Settle(spending.spends), ""
        try:
            summary, standing = _summary(table, settle), standing_pat(table, settle)
        except Refusal as refusal:
            summary, standing, fault = (
                "this spend cannot be made",
                standing_pat(table, Settle()),
                refusal.message,
            )
        result = roll.results()[0][1]
        paid = payout(roll.gambler, result)
        body = h(
            "div.roll",
            h("div.landed", _dice(roll)),
            h(
                f"p.verdict.{'good' if result.outcome.is_success else 'bad'}",
                h("b", result.outcome.label),
                " ",
                h("span", f"{paid} at difficulty {result.difficulty}" if paid else "Nothing to spend"),
            ),
            is_open and sides_of_the_choice(view, roll, standing),
            fault and caution(fault),
            lost_picks(spending.lost),
            roll.boons > 0 and not roll.banes and spending.editor(),
        )
        names = [roll.starter.name, roll.rival.name if roll.rival else str(roll.difficulty)]
        if isinstance(roll, MaskedContest):
            names = [roll.enemy, names[0]] if roll.enemy_starts else [names[0], roll.enemy]
        if is_open:
            footer = self._choice(roll, settle, f"the GM spends {paid}" if roll.banes else summary)
        elif roll.banes:
            footer = hint("The GM spends the banes.")
        else:
            footer = primary(two_lines("Apply", summary), send(settle, "sheets"))
        return Content(" against ".join(names), body, footer, rules_button())

    def _choice(self, roll: Roll, settle: Settle, summary: str) -> Markup:
        field, leaving = self.field(lambda f: f.pad), (self, replace(self, pad=False))
        if self.pad:
            real = send_face(DoubleDown(), lambda c: c.die, "stay", leaving)
            ours = primary("Roll", send(DoubleDown(), "stay", leaving), icon="d20")
            return h(
                "div.throw",
                hint(f"You need a total of {roll.to_meet}."),
                pad(20, "Your real die for the double down", real),
                buttons(button("Back", set_to(field, False)), ours),
            )
        stand = send(Stand(), "stay") if roll.banes else send(settle, "sheets")
        is_real = roll.gambler.real_die
        double = set_to(field, True) if is_real else send(DoubleDown(), "stay")
        return h(
            "div.throw",
            buttons(
                button(two_lines("Stand", summary), stand, "stand"),
                button(two_lines("Double down", f"You need {roll.to_meet}"), double, "gamble"),
                not is_real and icon_button("hand", "Double down with a real die", set_to(field, True)),
            ),
        )


def _summary(table: Table, settle: Settle) -> str:
    """What becomes of the heroes."""
    enemies = {enemy.id for enemy in table.enemies}
    told = [
        text
        for who, text in aftermath(table, as_settled(table, settle), settle.spends or ()).items()
        if who not in enemies
    ]
    return ", ".join(told) or "nothing to spend"


def _dice(roll: Roll) -> list[Markup]:
    def die(effort: Effort, face: int, title: str) -> Markup:
        parts = h("small", f"{face}{terms(effort.parts)}", h("span.sr-only", " ="))
        picture = d20(face, "enemy" if effort.is_enemy else "hero")
        return h("p.sum", picture, h("b", title), " ", parts, " ", h("strong", face + effort.modifier))

    dice = [die(one, one.die, one.name) for one in sorted(roll.efforts, key=lambda one: one.is_enemy)]
    if isinstance(roll, MaskedContest):
        dice.append(h("p.sum.unseen", h("b", roll.enemy), " ", h("strong", roll.to_meet)))
    return [*dice, die(roll.gambler, roll.second_die, "You double down")] if roll.second_die else dice
