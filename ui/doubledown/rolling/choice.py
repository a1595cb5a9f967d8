"""After the dice land: stand or double down, and then the spend."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from engine.core.refusal import Refusal
from engine.core.sums import terms
from engine.core.words import listed
from engine.doubledown.rolling.aftermath import aftermath
from engine.doubledown.rolling.corrections import CallOffRoll, CorrectDie
from engine.doubledown.rolling.gamble import Gamble, standing_from, standing_pat
from engine.doubledown.rolling.rolls import DoubleDown, may_double_down, roll_of, state_of_play
from engine.doubledown.rolling.settling import Refund, Settle, as_settled, payout
from engine.doubledown.table.hero import Tag
from engine.doubledown.table.roll import Effort, Roll
from engine.doubledown.table.state import Table
from ui.doubledown.rolling.gamble import sides_of_the_choice
from ui.doubledown.rolling.retarget import retarget_page
from ui.doubledown.rolling.spend import SpendForm, Spending, lost_picks
from ui.doubledown.terms import BANE, BOON
from ui.kit.actions import Intent
from ui.kit.intents import send, send_face, set_to, show, undo
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, two_lines
from ui.kit.widgets.dice import d20, pad
from ui.kit.widgets.faces import cheer
from ui.kit.widgets.inputs import choices, disclosure
from ui.kit.widgets.layout import buttons, caution, fold, group, hint
from ui.kit.widgets.marks import diamonds
from ui.reference.rules import rules_button
from ui.reference.terms import term

Die = Literal["starter", "rival", "second"]


@tall_sheet("doubledown.choice", keeps="picks")
@dataclass(frozen=True)
class ChoicePage(Page):
    """`pad` is what the foot of the sheet is asking for, when it is not the choice itself.

    A stored place may hold "target" there, which shows the choice.
    """

    spend: SpendForm = SpendForm()
    refunds: tuple[Refund, ...] = ()
    pad: Literal["", "double", "target", Die] = ""

    def occasion(self, view: View) -> object:
        """The roll as it first landed, so that the picks outlast a correction or a double down."""
        table = view.campaign.table
        return table.rolls, (*table.earlier_rolls, roll_of(table))[0]

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        roll = roll_of(table)
        spending, is_open = (
            Spending(view, self.field(lambda f: f.spend), roll),
            may_double_down(table, roll) and not table.stood,
        )
        refunds = tuple(
            one
            for one in self.refunds
            if any(t.id == one.tag and t.level > one.level for t in table.rolling_tags)
        )
        unused = (table.find_tag(one.tag) for one in self.refunds if one not in refunds)
        lost = [*spending.lost, *(f"the refund of {tag.label}" for _, tag in filter(None, unused))]
        settle = Settle(spending.spends, refunds)
        told, standing, fault = foreseen(table, settle)
        # Boons that the usual spend leaves over are shown, since they would lapse.
        is_editing = spending.is_open or bool(fault) or (roll.boons > 0 and not spending.is_exact)
        body = h(
            "div.roll",
            h(f"div.landed.{'paid' * bool(roll.cheered)}", self._dice(roll)),
            cheer(roll.cheered),
            h("div.verdicts", [verdict(roll, effort) for effort in _hero_first(roll)]),
            roll.is_tied and roll.second_die is None and hint(state_of_play(roll)),
            lost_picks(lost),
            is_open and sides_of_the_choice(view, roll, standing, self.spend if self.spend.changes else None),
            spending.shortcuts(),
            fault and caution(fault),
            is_editing and spending.editor(),
            self._other_things(table, roll, can_edit=not is_editing or spending.is_open),
        )
        tools = join(
            icon_button("undo-2", "Undo", undo() if view.session.undo_steps else None, key="u"),
            rules_button(),
        )
        title = f"{roll.starter.name} against {roll.rival.name if roll.rival else roll.difficulty}"
        return Content(
            title, body, self._asking(table, roll) or self._choice(roll, settle, told, is_open=is_open), tools
        )

    def _ask(self, what: Literal["", "double", Die]) -> Intent:
        return set_to(self.field(lambda f: f.pad), what)

    def _dice(self, roll: Roll) -> list[Markup]:
        def die(which: Die, effort: Effort, face: int, title: str) -> Markup:
            text = join(die_sum(effort, face, title), h("span.sr-only", " Correct this die"))
            return button(text, self._ask(which), "sum")

        dice = [
            die("starter" if one is roll.starter else "rival", one, one.die, one.name)
            for one in _hero_first(roll)
        ]
        if roll.second_die:
            dice.append(die("second", roll.gambler, roll.second_die, f"{roll.gambler.name} doubles down"))
        return dice

    def _other_things(self, table: Table, roll: Roll, *, can_edit: bool) -> Markup:
        tags = [tag for tag in table.rolling_tags if tag.kind == "lasting"]
        # The fold may be shut, so its title says what is picked.
        picked = listed(
            f"{tag.label} {f'goes down to {diamonds(one.level)}' if one.level else 'is all used up'}"
            for tag in tags
            for one in self.refunds
            if one.tag == tag.id and one.level < tag.level
        )
        title = picked or "The tag was a consumable"
        return join(
            h(
                "div.buttons.asides",
                can_edit
                and bool(roll.boons or roll.banes)
                and disclosure(self.field(lambda f: f.spend.is_open), "Spend it differently"),
                roll.rival is not None and button("Change target", show(retarget_page(table)), "quiet"),
                button("Call off", send(CallOffRoll(), "sheets"), "quiet", name="Call off this roll"),
            ),
            bool(tags) and fold(title, map(self._refund, tags)),
        )

    def _refund(self, tag: Tag) -> Markup:
        others = tuple(one for one in self.refunds if one.tag != tag.id)
        lower = (
            [((*others, Refund(tag.id, tag.level - 1)), f"Down to {diamonds(tag.level - 1)}")]
            if tag.level > 1
            else []
        )
        options = [(others, "Keep it"), *lower, ((*others, Refund(tag.id, 0)), "All used up")]
        return group(f"Refund {tag.label}", choices(self.field(lambda f: f.refunds), options))

    def _asking(self, table: Table, roll: Roll) -> Markup:
        leaving, go_back = (self, replace(self, pad="")), button("Back", self._ask(""))
        if self.pad == "double" and may_double_down(table, roll):
            return real_double(f"{roll.gambler.name} needs a total of {roll.to_meet}.", leaving, go_back)
        if self.pad in get_args(Die):
            faces = pad(
                20,
                "The right face",
                send_face(CorrectDie(cast(Die, self.pad), 1), lambda c: c.die, "stay", leaving),
            )
            return h("div.throw", hint("What did that die really show?"), faces, buttons(go_back))
        return EMPTY

    def _choice(self, roll: Roll, settle: Settle, told: Mapping[int | None, str], *, is_open: bool) -> Markup:
        gambler, summary = roll.gambler, ", ".join(told.values()) or "nothing to spend"
        if not is_open:
            return primary(two_lines("Apply", summary), send(settle, "sheets"), key="s")
        double = self._ask("double") if gambler.real_die else send(DoubleDown(), "stay")
        # An enemy doubles down only if the GM goes out of their way.
        if gambler.is_enemy:
            stand = primary(two_lines("Apply", summary), send(settle, "sheets"), key="s")
            gamble = button(
                two_lines("Enemy doubles down", f"The GM's choice: needs {roll.to_meet}"), double, key="d"
            )
        else:
            stand = button(two_lines("Stand", summary), send(settle, "sheets"), "stand", key="s")
            gamble = button(
                two_lines("Double down", f"{gambler.name} needs {roll.to_meet}"), double, "gamble", key="d"
            )
        real = not gambler.real_die and icon_button(
            "hand", "Double down with a real die", self._ask("double")
        )
        return h("div.throw", buttons(stand, gamble, real))


def foreseen(table: Table, settle: Settle) -> tuple[dict[int | None, str], Gamble, str]:
    """What settling would do, how standing would turn out, and why this spend cannot be made, if so."""
    try:
        after = as_settled(table, settle)
    except Refusal as refusal:
        return {None: "this spend cannot be made"}, standing_pat(table, Settle()), refusal.message
    return aftermath(table, after, settle.spends or ()), standing_from(table, after), ""


def die_sum(effort: Effort, face: int, title: str) -> Markup:
    parts = h("small", f"{face}{terms(effort.parts)}", h("span.sr-only", " ="))
    picture = d20(face, "enemy" if effort.is_enemy else "hero")
    return join(picture, h("b", title), " ", parts, " ", h("strong", face + effort.modifier))


def real_double(needs: str, leaving: tuple[Page, Page], go_back: Markup) -> Markup:
    real = pad(20, "Real die for the double down", send_face(DoubleDown(), lambda c: c.die, "stay", leaving))
    ours = primary("Roll", send(DoubleDown(), "stay", leaving), icon="d20", key="r")
    return h("div.throw", hint(needs), real, buttons(go_back, ours))


def _hero_first(roll: Roll) -> list[Effort]:
    return sorted(roll.efforts, key=lambda effort: effort.is_enemy)


def verdict(roll: Roll, effort: Effort) -> Markup:
    result = next(result for one, result in roll.results() if one is effort)
    amount = payout(effort, result)
    paid = amount and term(BOON if result.outcome.is_success else BANE, amount)
    if effort.is_enemy:
        detail = join("Takes ", paid) if paid else "Unhurt"
    else:
        detail = join(paid, f" at difficulty {result.difficulty}") if paid else "Nothing to spend"
    tone = "good" if result.outcome.is_success else "bad"
    return h(
        f"p.verdict.{tone}",
        h("span.sr-only", f"{effort.name} "),
        h("b", result.outcome.label),
        " ",
        h("span", detail),
    )
