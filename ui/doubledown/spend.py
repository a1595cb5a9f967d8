"""Spending boons, banes and tension."""

from collections.abc import Iterator
from itertools import count

from engine.core.words import counted
from engine.doubledown.hero import OUT, Hero, Holder, exhausted_tags
from engine.doubledown.odds import corruption_cost
from engine.doubledown.roll import Roll
from engine.doubledown.spending import RECOVER_TAG_COST, TENSION_COST, BaneKind, BoonKind, Spend, costs
from engine.doubledown.tension import SetTension, SpendTension
from ui.actions import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.fields import disclosure, line, pick, stepper, steps, text_box
from ui.kit.widgets.layout import group, hint
from ui.kit.widgets.marks import badge, diamonds
from ui.pages import Page, View, sheet


class SpendForm:
    """Steppers over a prefilled spend. With no roll, the banes come from tension."""

    def __init__(
        self, view: View, boons: int, banes: int, prefill: tuple[Spend, ...], roll: Roll | None
    ) -> None:
        self._view, self._boons, self._banes, self._roll = view, boons, banes, roll
        self._prefill = {(spend.kind, spend.on): spend.amount for spend in prefill}
        self._near = {effort.who for effort in roll.efforts} | {roll.helped} if roll else set()
        self.spends = tuple(spend for spend in self._everything() if spend.amount)

    @property
    def is_exact(self) -> bool:
        return costs(self.spends) == (self._boons, self._banes)

    def _holders(self) -> list[Holder]:
        everyone = self._view.flag("everyone") or not self._roll
        return [holder for holder in self._view.table.holders if everyone or holder.id in self._near]

    def _spend(self, kind: BoonKind | BaneKind, on: int | None = None, nth: int = 0) -> Spend:
        name = _field(kind, on, nth)
        return Spend(
            kind,
            on,
            self._view.number(name, self._prefill.get((kind, on), 0)),
            self._view.text(f"{name}.note"),
        )

    def _one_use_tags(self, holder: Holder) -> Iterator[Spend]:
        """Those bought so far, and then an empty one."""
        for nth in count():
            yield (spend := self._spend("one_use_tag", holder.id, nth))
            if not spend.amount:
                return

    def _everything(self) -> Iterator[Spend]:
        for holder in self._holders():
            if self._boons:
                yield self._spend("recover_stress", holder.id)
                yield from (self._spend("recover_tag", tag.id) for tag in exhausted_tags(holder))
                yield from self._one_use_tags(holder)
            yield self._spend("stress", holder.id)
        yield from (self._spend("reward"), self._spend("tension"), self._spend("complication"))

    def summary(self) -> str:
        """What one tap will do, for the button that does it."""
        words = []
        if self._roll:
            words += [
                f"{r.banes} damage" for effort, r in self._roll.results() if effort.is_enemy and r.banes
            ]
            corrupted = sum(corruption_cost(self._view.table, *pair) for pair in self._roll.results())
            words += [f"{corrupted} stress from corruption"] if corrupted else []
        if self.spends and all(spend.kind == "stress" for spend in self.spends):
            words.append(f"{sum(spend.amount for spend in self.spends)} stress")
        else:
            words += [
                f"spend {counted(n, w)}"
                for n, w in zip(costs(self.spends), ("boon", "bane"), strict=True)
                if n
            ]
        lapsing = self._boons + self._banes - sum(costs(self.spends))
        return ", ".join([*words, f"{lapsing} unspent"] if lapsing > 0 else words) or "nothing to spend"

    def editor(self) -> Markup:
        boons, banes = costs(self.spends)
        others = bool(self._roll) and len(self._view.table.holders) > len(self._holders())
        return join(
            self._boons > 0 and self._pool("boon", self._boons, boons, self._boon_lines()),
            (self._banes > 0 or not self._roll)
            and self._pool("bane", self._banes, banes, self._bane_lines()),
            others and disclosure(self._view, "everyone", "Spend on someone else"),
        )

    def _pool(self, word: str, have: int, cost: int, lines: Iterator[Markup]) -> Markup:
        left = (
            badge(f"{have - cost} left", "turn" if have > cost else "")
            if have >= cost
            else badge(f"{cost - have} too many", "bad")
        )
        return h(f"section.spend.{word}", h("h3", f"{counted(have, word)} to spend ", left), lines)

    def _stepper(
        self, spend: Spend, label: str, most: int, detail: str, note: str = "", nth: int = 0
    ) -> Markup:
        name = _field(spend.kind, spend.on, nth)
        box = note and spend.amount > 0 and text_box(self._view, f"{name}.note", note, placeholder=note)
        return join(stepper(self._view, name, label, spend.amount, 0, most, detail), box)

    def _boon_lines(self) -> Iterator[Markup]:
        for holder in self._holders():
            if isinstance(holder, Hero) and holder.stress:
                spend = self._spend("recover_stress", holder.id)
                detail = f"1 each · {holder.stress} → {holder.stress - spend.amount}"
                yield self._stepper(spend, f"Recover {holder.name}'s stress", holder.stress, detail)
            if worn := exhausted_tags(holder):
                chosen = {tag.id: self._spend("recover_tag", tag.id).amount for tag in worn}
                chips = [
                    chip(
                        t.label,
                        pick(_field("recover_tag", t.id), 1 - chosen[t.id]),
                        on=bool(chosen[t.id]),
                        detail=diamonds(t.level),
                    )
                    for t in worn
                ]
                yield group(f"Recover {holder.name}'s tags, {RECOVER_TAG_COST} each", chips)
            for nth, spend in enumerate(self._one_use_tags(holder)):
                detail = (
                    f"{diamonds(spend.amount)} for {spend.cost}"
                    if spend.amount
                    else "1, 3, 5, 7 or 9, by level"
                )
                label = f"{'Another one-use' if nth else 'One-use'} tag for {holder.name}"
                yield self._stepper(spend, label, 5, detail, "Name of the tag (optional)", nth)
        yield self._stepper(self._spend("reward"), "Story reward", 99, "Any amount", "The reward (optional)")

    def _bane_lines(self) -> Iterator[Markup]:
        for holder in self._holders():
            spend = self._spend("stress", holder.id)
            if isinstance(holder, Hero):
                after = holder.stress + spend.amount
                detail = f"1 each · {holder.stress} → {after}{', OUT' if after == OUT else ''}"
                yield self._stepper(spend, f"Stress on {holder.name}", OUT - holder.stress, detail)
            elif not holder.is_out:
                yield self._stepper(spend, f"Put {holder.name} OUT", 1, "Or its roller takes the stress")
        if self._roll:
            yield self._stepper(self._spend("tension"), "Build tension", 99, f"{TENSION_COST} each")
        yield self._stepper(
            self._spend("complication"), "Story complication", 99, "Any amount", "The complication (optional)"
        )


def _field(kind: str, on: int | None, nth: int = 0) -> str:
    return f"{kind}.{on}.{nth}"


@sheet
def tension(view: View) -> Page:
    pool = view.table.tension
    form = SpendForm(view, 0, pool, (), None)
    nudge = steps("tension", pool, 0, 9999, lambda value: send(SetTension(value), "stay"))
    body = form.editor() if pool else hint("Build tension with banes. At any time, turn it back into banes.")
    cost = costs(form.spends)[1]
    spend = primary(
        f"Spend {cost} tension" if cost else "Spend tension",
        send(SpendTension(form.spends)) if cost else None,
    )
    pooled = line("In the pool", nudge, "Everyone sees it, and it lasts between game nights.")
    return Page("Tension", body, h("div.throw", pooled, spend))
