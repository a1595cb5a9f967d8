"""Enemies for a fight that nobody prepared. They are our own, tuned with the forecast."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...core.limits import Count
from ...core.play import Play
from ..fight.scenes import StartScene
from ..table.enemy import Group, StatBlock
from ..table.state import Table
from .editing import AddGroups

# With no tags, there is nothing to pick or to keep track of.
PRESETS = (StatBlock("Weak enemy", 3, 2), StatBlock("Tough enemy", 7, 6), StatBlock("Boss", 10, 16))


@dataclass(frozen=True)
class StartFight(StartScene):
    """Begin an action scene with new enemies, on the second side or, if it has a hero, the next without."""

    groups: Annotated[tuple[Group, ...], Count(len(PRESETS), "kinds of enemy")] = ()

    def run(self, table: Table, play: Play) -> Table:
        heroes, had = {hero.id for hero in table.heroes}, len(table.enemies)
        table = AddGroups(self.groups).run(table, play)
        sides = list(self.sides)
        at = next((at for at, side in enumerate(sides) if at and heroes.isdisjoint(side.members)), 1)
        sides[at] = replace(sides[at], members=(*sides[at].members, *(one.id for one in table.enemies[had:])))
        return StartScene(tuple(sides), self.first, self.places).run(table, play)
