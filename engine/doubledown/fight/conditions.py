"""Putting conditions on heroes and enemies, and taking them off."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...core.limits import MAX_ENEMIES, Count, Id, Name
from ...core.play import Play
from ...core.rows import find, put, without
from ..table.command import TableCommand
from ..table.condition import Condition, Lasting, Modifier, Rounds
from ..table.opponents import tell
from ..table.state import RECENT_CONDITIONS, Table


@dataclass(frozen=True)
class SetCondition(TableCommand):
    """It takes the place of one of the same name."""

    on: Annotated[tuple[Id, ...], Count(MAX_ENEMIES, "bearers", least=1)]
    name: Name
    lasts: Lasting = "until_removed"
    rounds: Rounds = 1
    modifier: Modifier = 0

    def run(self, table: Table, play: Play) -> Table:
        def is_other(name: str) -> bool:
            return name.casefold() != self.name.casefold()

        acted = table.scene.this_round if table.scene else ()
        kept = [one for one in table.conditions if one.on not in self.on or is_other(one.name)]
        for who in dict.fromkeys(self.on):
            new = Condition(
                play.new_id(), who, self.name, self.lasts, self.rounds, self.modifier, who not in acted
            )
            span = " for the scene" if self.lasts == "scene" else ""
            tell(table, who, "condition_set", f"{table.member(who).name} is now {new.label}{span}.", play)
            kept.append(new)
        recent = (self.name, *filter(is_other, table.recent_conditions))[:RECENT_CONDITIONS]
        return replace(table, conditions=tuple(kept), recent_conditions=recent)


@dataclass(frozen=True)
class EndCondition(TableCommand):
    condition: Id

    def run(self, table: Table, play: Play) -> Table:
        return _ended(table, find(table.conditions, self.condition, "condition"), play)


def count_down(table: Table, play: Play) -> Table:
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


def _ended(table: Table, one: Condition, play: Play) -> Table:
    tell(table, one.on, "condition_ended", f"{table.member(one.on).name} is no longer {one.name}.", play)
    return replace(table, conditions=without(table.conditions, one.id))
