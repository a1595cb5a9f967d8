"""Putting conditions on heroes and enemies, and taking them off."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..core.limits import MAX_ENEMIES, Count, Id, Name
from ..core.play import Play
from ..core.rows import find, put, without
from .condition import Condition, Lasting, Modifier, Rounds
from .state import RECENT_CONDITIONS, SceneryCommand, State


@dataclass(frozen=True)
class SetCondition(SceneryCommand):
    """It takes the place of one of the same name."""

    on: Annotated[tuple[Id, ...], Count(MAX_ENEMIES, "bearers", least=1)]
    name: Name
    lasts: Lasting = "until_removed"
    rounds: Rounds = 1
    modifier: Modifier = 0

    def run(self, table: State, play: Play) -> State:
        def is_other(name: str) -> bool:
            return name.casefold() != self.name.casefold()

        kept = [one for one in table.conditions if one.on not in self.on or is_other(one.name)]
        for who in dict.fromkeys(self.on):
            begun = not table.has_acted_this_round(who)
            new = Condition(play.new_id(), who, self.name, self.lasts, self.rounds, self.modifier, begun)
            span = " for the scene" if self.lasts == "scene" else ""
            table.tell(who, "condition_set", f"{table.named([who])} is now {new.label}{span}.", play)
            kept.append(new)
        recent = (self.name, *filter(is_other, table.recent_conditions))[:RECENT_CONDITIONS]
        return replace(table, conditions=tuple(kept), recent_conditions=recent)


@dataclass(frozen=True)
class EndCondition(SceneryCommand):
    condition: Id

    def run(self, table: State, play: Play) -> State:
        return _ended(table, find(table.conditions, self.condition, "condition"), play)


def count_down(table: State, play: Play) -> State:
    """A round has ended."""
    for one in table.conditions:
        if one.lasts != "rounds":
            continue
        if one.begun and one.rounds == 1:
            table = _ended(table, one, play)
        else:
            shorter = replace(one, rounds=one.rounds - one.begun, begun=True)
            table = replace(table, conditions=put(table.conditions, shorter))
    return table


def _ended(table: State, one: Condition, play: Play) -> State:
    table.tell(one.on, "condition_ended", f"{table.named([one.on])} is no longer {one.name}.", play)
    return replace(table, conditions=without(table.conditions, one.id))
