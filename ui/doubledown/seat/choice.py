"""A player's choice once the dice have landed: stand or double down, and what to spend boons on."""

from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.doubledown.rolling.rolls import DoubleDown, may_double_down, roll_of
from engine.doubledown.rolling.settling import Settle, payout
from engine.doubledown.seat.commands import Stand
from engine.doubledown.seat.view import MaskedContest
from engine.doubledown.table.roll import Effort, Roll
from ui.doubledown.rolling.choice import die_sum, foreseen, real_double, verdict
from ui.doubledown.rolling.gamble import sides_of_the_choice
from ui.doubledown.rolling.spend import SpendForm, Spending, lost_picks
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, two_lines
from ui.kit.widgets.faces import cheer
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
        settle = Settle() if roll.banes else Settle(spending.spends)
        told, standing, fault = foreseen(table, settle)
        enemies = {enemy.id for enemy in table.enemies}
        summary = ", ".join(text for who, text in told.items() if who not in enemies) or "nothing to spend"
        paid = payout(roll.gambler, roll.results()[0][1])
        body = h(
            "div.roll",
            h(f"div.landed.{'paid' * bool(roll.cheered)}", _dice(roll)),
            cheer(roll.cheered),
            verdict(roll, roll.gambler),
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
            footer = hint("Waiting for the GM to spend the banes.")
        else:
            footer = primary(two_lines("Apply", summary), send(settle, "sheets"))
        return Content(" against ".join(names), body, footer, rules_button())

    def _choice(self, roll: Roll, settle: Settle, summary: str) -> Markup:
        field, leaving = self.field(lambda f: f.pad), (self, replace(self, pad=False))
        if self.pad:
            return real_double(
                f"You need a total of {roll.to_meet}.", leaving, button("Back", set_to(field, False))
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


def _dice(roll: Roll) -> list[Markup]:
    def die(effort: Effort, face: int, title: str) -> Markup:
        return h("p.sum", die_sum(effort, face, title))

    dice = [die(one, one.die, one.name) for one in sorted(roll.efforts, key=lambda one: one.is_enemy)]
    if isinstance(roll, MaskedContest):
        dice.append(h("p.sum.unseen", h("b", roll.enemy), " ", h("strong", roll.to_meet)))
    return [*dice, die(roll.gambler, roll.second_die, "You double down")] if roll.second_die else dice
