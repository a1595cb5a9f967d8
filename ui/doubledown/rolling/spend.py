"""Spending boons, banes and tension: the usual spend, with whatever has been changed by hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from engine.core.words import counted, listed
from engine.doubledown.rolling.purchases import Kind, Purchase, Wishes, basket, pools
from engine.doubledown.rolling.spending import (
    BANE_KINDS,
    RECOVER_TAG_COST,
    SEGMENT_COST,
    TENSION_COST,
    Spend,
    costs,
)
from engine.doubledown.rolling.suggestions import diversions, suggested_spends
from engine.doubledown.table.hero import OUT, Hero, Holder, exhausted_tags
from engine.doubledown.table.roll import Roll
from ui.doubledown.terms import BANE, BOON
from ui.kit.actions import Intent
from ui.kit.fields import Field, rows_of
from ui.kit.intents import set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import View
from ui.kit.terms import Term
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.inputs import disclosure, line, steps, text_box
from ui.kit.widgets.layout import caution, group
from ui.kit.widgets.marks import badge, diamonds
from ui.reference.terms import term


@dataclass(frozen=True)
class SpendForm(Wishes):
    is_open: bool = False
    everyone: bool = False


class Spending:
    """With no roll, the banes come from tension. `lost` are the picks that no longer fit."""

    def __init__(self, view: View, form: Field[SpendForm], roll: Roll | None) -> None:
        table = view.campaign.table
        self._view, self._table, self._form, self._roll = view, table, form, roll
        self.boons, self.banes = pools(table, roll)
        self._amounts, self.spends, self.lost = basket(table, roll, form.value)
        self._changes = {one.key: one for one in form.value.changes}
        self._near = (roll.involved if roll else set()) | {one.on for one in self.spends}

    @property
    def is_exact(self) -> bool:
        return costs(self.spends) == (self.boons, self.banes)

    def _holders(self) -> list[Holder]:
        everyone = self._form.value.everyone or not self._roll
        return [holder for holder in self._table.holders if everyone or holder.id in self._near]

    def _of(self, kind: Kind, on: int | None = None, nth: int = 0) -> Purchase:
        return self._changes.get((kind, on, nth), Purchase(kind, on, nth))

    def _amount(self, purchase: Purchase) -> int:
        return self._amounts.get(purchase.key, 0)

    def _buying(self, purchase: Purchase, amount: int) -> Intent:
        """The rest of that pool's picks become what is on the screen. Once used, the editor stays open."""
        form, is_bane = self._form.value, purchase.is_bane
        changes = {
            key: replace(one, amount=self._amount(one)) if one.amount and one.is_bane == is_bane else one
            for key, one in self._changes.items()
        } | {purchase.key: replace(purchase, amount=amount)}
        form = replace(form, banes=self.banes) if is_bane else replace(form, boons=self.boons)
        return set_to(self._form, replace(form, changes=tuple(changes.values()), is_open=True))

    def shortcuts(self) -> Markup:
        """All the banes somewhere else, in one tap."""
        if not self._roll or not (others := diversions(self._table, self._roll)):
            return EMPTY

        def banes_in(spends: tuple[Spend, ...]) -> set[Spend]:
            return {replace(one, note="") for one in spends if one.kind in BANE_KINDS}

        # The complication's row holds its words, whichever way the banes go.
        rows = {("complication", None, 0): Purchase("complication"), **self._changes}
        kept = tuple(replace(one, amount=None) if one.is_bane else one for one in rows.values())

        def way(label: str, to: Purchase | None, spends: tuple[Spend, ...]) -> Markup:
            intent = set_to(self._form, replace(self._form.value, changes=kept, way=to))
            return chip(label, intent, on=banes_in(spends) == banes_in(self.spends))

        usual = way("Stress", None, suggested_spends(self._table, self._roll))
        chips = [way(one.name, Purchase(one.kind, one.on), one.spends) for one in others]
        note = not self.is_open and self._note(self._of("complication"), "The complication (optional)")
        return join(
            group(f"The GM spends {counted(self.banes, 'bane')} on", usual, chips, style="chips.bad.ways"),
            note,
        )

    @property
    def is_open(self) -> bool:
        return self._form.value.is_open or not self._roll

    def editor(self) -> Markup:
        boons, banes = costs(self.spends)
        has_others = bool(self._roll) and (
            self._form.value.everyone or len(self._table.holders) > len(self._holders())
        )
        return join(
            self.boons > 0 and _pool(BOON, self.boons, boons, self._boon_lines()),
            (self.banes > 0 or not self._roll) and _pool(BANE, self.banes, banes, self._bane_lines()),
            has_others and disclosure(self._form.part(lambda f: f.everyone), "Spend on someone else"),
        )

    def _note(self, purchase: Purchase, label: str) -> Markup:
        for row in rows_of(self._form.part(lambda f: f.changes)):
            if row.value.key == purchase.key and self._amount(purchase):
                return text_box(self._view, row.part(lambda one: one.note), label, label)
        return EMPTY

    def _stepper(self, purchase: Purchase, label: str, most: int, detail: str, note: str = "") -> Markup:
        control = steps(label, self._amount(purchase), 0, most, lambda amount: self._buying(purchase, amount))
        return join(line(label, control, detail), note and self._note(purchase, note))

    def _clock_lines(self, kind: Literal["progress", "threat"]) -> Iterator[Markup]:
        for clock in self._table.clocks:
            if clock.is_threat == (kind == "threat") and clock.left:
                detail = f"{SEGMENT_COST} a segment · at {clock.filled} of {clock.size}"
                yield self._stepper(self._of(kind, clock.id), f"Fill {clock.name}", clock.left, detail)

    def _boon_lines(self) -> Iterator[Markup]:
        yield from self._clock_lines("progress")
        for holder in self._holders():
            if isinstance(holder, Hero) and holder.stress:
                healed = self._of("recover_stress", holder.id)
                detail = f"1 each · {holder.stress} → {holder.stress - self._amount(healed)}"
                yield self._stepper(healed, f"Recover {holder.name}'s stress", holder.stress, detail)
            if worn := {tag: self._of("recover_tag", tag.id) for tag in exhausted_tags(holder)}:
                chips = [
                    chip(
                        tag.label,
                        self._buying(one, 1 - self._amount(one)),
                        on=bool(self._amount(one)),
                        detail=diamonds(tag.level),
                    )
                    for tag, one in worn.items()
                ]
                yield group(f"Recover {holder.name}'s tags, {RECOVER_TAG_COST} each", chips)
            yield from self._one_use_lines(holder)
        yield self._stepper(self._of("reward"), "Story reward", 99, "Any amount", "The reward (optional)")

    def _one_use_lines(self, holder: Holder) -> Iterator[Markup]:
        """Those bought so far, and then an empty one."""
        bought = (key for key, amount in self._amounts.items() if amount)
        last = max((nth for kind, on, nth in bought if (kind, on) == ("one_use_tag", holder.id)), default=-1)
        for nth in range(last + 2):
            tag = self._of("one_use_tag", holder.id, nth)
            level = self._amount(tag)
            detail = f"{diamonds(level)} for {tag.cost(level)}" if level else "1, 3, 5, 7 or 9, by level"
            label = f"{'Another one-use' if nth else 'One-use'} tag for {holder.name}"
            yield self._stepper(tag, label, 5, detail, "Name of the tag (optional)")

    def _bane_lines(self) -> Iterator[Markup]:
        for holder in self._holders():
            stress = self._of("stress", holder.id)
            if isinstance(holder, Hero):
                after = holder.stress + self._amount(stress)
                detail = f"1 each · {holder.stress} → {after}{', OUT' if after == OUT else ''}"
                yield self._stepper(stress, f"Stress on {holder.name}", OUT - holder.stress, detail)
            elif not holder.is_out:
                yield self._stepper(
                    stress, f"Put {holder.name} OUT", max(1, self.banes), "Or its roller takes the stress"
                )
        yield from self._clock_lines("threat")
        if self._roll:
            yield self._stepper(self._of("tension"), "Build tension", 99, f"{TENSION_COST} each")
        yield self._stepper(
            self._of("complication"), "Story complication", 99, "Any amount", "The complication (optional)"
        )


def lost_picks(lost: list[str]) -> Markup:
    return caution(f"No longer possible: {listed(lost)}.") if lost else EMPTY


def _pool(kind: Term, have: int, cost: int, lines: Iterator[Markup]) -> Markup:
    word = kind.word.lower()
    left = (
        badge(f"{have - cost} left", "turn" if have > cost else "")
        if have >= cost
        else badge(f"{cost - have} too many", "bad")
    )
    return h(
        f"section.spend.{word}",
        h("h3", h("span", term(kind, counted(have, word)), " to spend "), left),
        lines,
    )
