"""Putting conditions on heroes and enemies, and taking them off."""

from collections.abc import Sequence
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
    """One, or the same one on each of a group."""

    conditions: Annotated[tuple[Id, ...], Count(MAX_ENEMIES, "conditions", least=1)]

    def run(self, table: State, play: Play) -> State:
        ending = [find(table.conditions, one, "condition") for one in dict.fromkeys(self.conditions)]
        return _ended(table, ending, play)


def count_down(table: State, play: Play) -> State:
    """A round has ended."""
    for one in table.conditions:
        if one.lasts != "rounds":
            continue
        if one.begun and one.rounds == 1:
            table = _ended(table, [one], play)
        else:
            shorter = replace(one, rounds=one.rounds - one.begun, begun=True)
            table = replace(table, conditions=put(table.conditions, shorter))
    return table


def _ended(table: State, ending: Sequence[Condition], play: Play) -> State:
    alike: dict[tuple[str, bool], list[int]] = {}
    for one in ending:
        alike.setdefault((one.name, table.is_hidden(one.on)), []).append(one.on)
    for (name, _), who in alike.items():
        text = f"{table.named(who)} {'are' if who[1:] else 'is'} no longer {name}."
        table.tell(who[0], "condition_ended", text, play)
    return replace(table, conditions=without(table.conditions, *(one.id for one in ending)))
