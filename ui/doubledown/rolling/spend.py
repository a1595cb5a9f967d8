"""Spending boons, banes and tension: the usual spend, with whatever has been changed by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.core.words import counted
from engine.doubledown.rolling.spending import (
    BANE_KINDS,
    RECOVER_TAG_COST,
    SEGMENT_COST,
    TENSION_COST,
    BaneKind,
    BoonKind,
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
from ui.kit.widgets.layout import group
from ui.kit.widgets.marks import badge, diamonds
from ui.reference.terms import term

Kind = Literal[BoonKind, BaneKind]


@dataclass(frozen=True)
class Purchase:
    """`nth` tells one holder's one-use tags apart."""

    kind: Kind
    on: int | None = None
    nth: int = 0
    amount: int = 0
    note: str = ""

    @property
    def key(self) -> tuple[str, int | None, int]:
        return self.kind, self.on, self.nth


@dataclass(frozen=True)
class SpendForm:
    changes: tuple[Purchase, ...] = ()
    is_open: bool = False
    everyone: bool = False


class Spending:
    """With no roll, the banes come from tension."""

    def __init__(self, view: View, form: Field[SpendForm], roll: Roll | None) -> None:
        table = view.campaign.table
        self._view, self._table, self._form, self._roll = view, table, form, roll
        self.boons, self.banes = (roll.boons, roll.banes) if roll else (0, table.tension)
        self._usual = (
            [Purchase(s.kind, s.on, 0, s.amount) for s in suggested_spends(table, roll)] if roll else []
        )
        self._bought = {one.key: one for one in (*self._usual, *form.value.changes)}
        self._near = (roll.involved if roll else set()) | {one.on for one in form.value.changes if one.amount}
        on_offer = {*self._offers()}
        self.spends = tuple(
            Spend(one.kind, one.on, one.amount, one.note.strip())
            for one in self._bought.values()
            if one.amount and (one.kind, one.on) in on_offer
        )

    @property
    def is_exact(self) -> bool:
        return costs(self.spends) == (self.boons, self.banes)

    def _offers(self) -> Iterator[tuple[Kind, int | None]]:
        """A purchase that is no longer among these, such as a tag that is ready again, is dropped."""
        for holder in self._table.holders:
            yield from (("recover_stress", holder.id), ("one_use_tag", holder.id), ("stress", holder.id))
            yield from (("recover_tag", tag.id) for tag in holder.tags if tag.exhausted)
        yield from (("threat" if clock.is_threat else "progress", clock.id) for clock in self._table.clocks)
        yield from (("reward", None), ("tension", None), ("complication", None))

    def _holders(self) -> list[Holder]:
        everyone = self._form.value.everyone or not self._roll
        return [holder for holder in self._table.holders if everyone or holder.id in self._near]

    def _of(self, kind: Kind, on: int | None = None, nth: int = 0) -> Purchase:
        return self._bought.get((kind, on, nth), Purchase(kind, on, nth))

    def _buying(self, purchase: Purchase, amount: int) -> Intent:
        """Once it has been used, the editor stays open."""
        changes = {one.key: one for one in self._form.value.changes} | {
            purchase.key: replace(purchase, amount=amount)
        }
        return set_to(self._form, replace(self._form.value, changes=tuple(changes.values()), is_open=True))

    def shortcuts(self) -> Markup:
        """All the banes somewhere else, in one tap."""
        if not self._roll or not (others := diversions(self._table, self._roll)):
            return EMPTY
        now = {(spend.kind, spend.on, spend.amount) for spend in self.spends}

        def way(label: str, purchases: Sequence[Purchase]) -> Markup:
            cleared = {
                one.key: replace(one, amount=0) for one in self._bought.values() if one.kind in BANE_KINDS
            }
            wanted = {one.key: replace(one, note=self._of(one.kind, one.on).note) for one in purchases}
            changes = tuple(({one.key: one for one in self._form.value.changes} | cleared | wanted).values())
            on = {one for one in now if one[0] in BANE_KINDS} == {
                (one.kind, one.on, one.amount) for one in purchases
            }
            return chip(label, set_to(self._form.part(lambda f: f.changes), changes), on=on)

        usual = way("Stress", [one for one in self._usual if one.kind in BANE_KINDS])
        chips = [way(one.name, [Purchase(s.kind, s.on, 0, s.amount) for s in one.spends]) for one in others]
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
            if row.value.key == purchase.key and purchase.amount:
                return text_box(self._view, row.part(lambda one: one.note), label, label)
        return EMPTY

    def _stepper(self, purchase: Purchase, label: str, most: int, detail: str, note: str = "") -> Markup:
        control = steps(label, purchase.amount, 0, most, lambda amount: self._buying(purchase, amount))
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
                detail = f"1 each · {holder.stress} → {holder.stress - healed.amount}"
                yield self._stepper(healed, f"Recover {holder.name}'s stress", holder.stress, detail)
            if worn := {tag: self._of("recover_tag", tag.id) for tag in exhausted_tags(holder)}:
                chips = [
                    chip(
                        tag.label,
                        self._buying(one, 1 - one.amount),
                        on=bool(one.amount),
                        detail=diamonds(tag.level),
                    )
                    for tag, one in worn.items()
                ]
                yield group(f"Recover {holder.name}'s tags, {RECOVER_TAG_COST} each", chips)
            yield from self._one_use_lines(holder)
        yield self._stepper(self._of("reward"), "Story reward", 99, "Any amount", "The reward (optional)")

    def _one_use_lines(self, holder: Holder) -> Iterator[Markup]:
        """Those bought so far, and then an empty one."""
        last = max(
            (o.nth for o in self._bought.values() if o.key[:2] == ("one_use_tag", holder.id) and o.amount),
            default=-1,
        )
        for nth in range(last + 2):
            tag = self._of("one_use_tag", holder.id, nth)
            cost = Spend(tag.kind, amount=tag.amount).cost
            detail = f"{diamonds(tag.amount)} for {cost}" if tag.amount else "1, 3, 5, 7 or 9, by level"
            label = f"{'Another one-use' if nth else 'One-use'} tag for {holder.name}"
            yield self._stepper(tag, label, 5, detail, "Name of the tag (optional)")

    def _bane_lines(self) -> Iterator[Markup]:
        for holder in self._holders():
            stress = self._of("stress", holder.id)
            if isinstance(holder, Hero):
                after = holder.stress + stress.amount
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
