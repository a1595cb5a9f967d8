"""What has been picked on the roll sheet."""

from dataclasses import dataclass, replace
from typing import Self

from engine.doubledown.rolling.intention import Intention, RollChoices
from engine.doubledown.table.state import Table
from ui.kit.fields import whole_number
from ui.kit.pages import Page


@dataclass(frozen=True)
class RollForm(RollChoices, Page):
    """`typing` is whose real die the pad is for, and `name` is for an unnamed tag."""

    more: bool = False
    pad: bool | None = None
    typing: int | None = None
    name: str = ""

    def without_dice(self) -> Self:
        return replace(self, picks=tuple(replace(picks, die=None) for picks in self.picks), typing=None)

    def intention(self, table: Table) -> Intention:
        plan = super().intention(table)
        return plan if self.difficulty is None else replace(plan, difficulty=whole_number(self.difficulty))
