"""Bringing enemies to the table, correcting them, and clearing them away."""

from dataclasses import dataclass, replace
from itertools import count

from ...core.facts import EnemyFell, TakenBack
from ...core.limits import Id, Name, OptionalName
from ...core.names import suffixed
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import without
from ..fight.sides import enter, out_of_scenes
from ..table.command import TableCommand
from ..table.enemy import Copies, Enemy, Groups, Health, Marker, StatBlock, after_using
from ..table.groups import Members, group_of, kind_of
from ..table.opponents import usual_side
from ..table.state import Table


@dataclass(frozen=True)
class AddEnemies(TableCommand):
    """Add independent copies of an enemy, numbered if there are several.

    In a scene they join `side`, or else wait `off_stage`, where players do not see them.
    They come to the `place` of that name, if the scene has one.
    """

    block: StatBlock
    count: Copies = 1
    side: Id | None = None
    off_stage: bool = False
    place: OptionalName = ""

    def run(self, table: Table, play: Play) -> Table:
        names = _names(self.block.name, self.count, {enemy.name for enemy in table.enemies})
        blocks = [replace(self.block, name=name) for name in names]
        new = [
            Enemy(play.new_id(), block, block.health, off_stage=self.off_stage, waits_at=self.place)
            for block in blocks
        ]
        table, ids = replace(table, enemies=(*table.enemies, *new)), [enemy.id for enemy in new]
        if not (scene := table.scene) or self.off_stage:
            play.note("enemy_added", f"{table.named(ids)} {'are' if ids[1:] else 'is'} on the table.", *ids)
            return table
        return enter(table, ids, usual_side(table, scene, None) if self.side is None else self.side, play)


@dataclass(frozen=True)
class AddGroups(TableCommand):
    """Add several kinds of enemy in one step."""

    groups: Groups
    side: Id | None = None
    off_stage: bool = False
    place: OptionalName = ""

    def run(self, table: Table, play: Play) -> Table:
        for group in self.groups:
            table = AddEnemies(group.block, group.count, self.side, self.off_stage, self.place).run(
                table, play
            )
        return table


def _names(name: str, copies: int, taken: set[str]) -> list[str]:
    if copies == 1 and taken.isdisjoint((name, suffixed(name, " 1"), suffixed(name, " 2"))):
        return [name]
    numbered = (suffixed(name, f" {number}") for number in count(2 if name in taken else 1))
    free = (candidate for candidate in numbered if candidate not in taken)
    return [next(free) for _ in range(copies)]


@dataclass(frozen=True)
class EditEnemy(TableCommand):
    """Rewrite one copy's stat block or, `with_copies`, its whole group's. Damage and numbers stay."""

    enemy: Id
    block: StatBlock
    with_copies: bool = False

    def run(self, table: Table, play: Play) -> Table:
        first = table.enemy(self.enemy)
        copies = group_of(table.enemies, table.scene, first) if self.with_copies else (first,)
        taken = {one.name for one in table.enemies if one not in copies}
        for old in copies:
            block = self.block
            if self.with_copies:
                name = suffixed(block.name, old.name.removeprefix(kind_of(old.block).name))
                block = replace(block, name=_names(block.name, 1, taken)[0] if name in taken else name)
                taken.add(block.name)
            health = max(1, old.health + block.health - old.block.health) if old.health else 0
            used = tuple(name for name in old.used if any(tag.name == name for tag in block.tags))
            table = table.with_(replace(old, block=block, health=health, used=used))
        ids = [one.id for one in copies]
        play.note("corrected", f"{table.named(ids)} {'are' if ids[1:] else 'is'} edited.", *ids)
        return table


@dataclass(frozen=True)
class SetHealth(TableCommand):
    """Correct an enemy's health."""

    enemy: Id
    health: Health

    def run(self, table: Table, play: Play) -> Table:
        enemy = table.enemy(self.enemy)
        play.note("corrected", f"{enemy.name}'s health is set to {self.health}.", enemy.id)
        if enemy.health and not self.health:
            table.tell(enemy.id, "defeated", f"{enemy.name} is defeated.", play)
            play.remember(EnemyFell(kind_of(enemy.block).name, enemy.id))
        elif self.health and not enemy.health:
            table.tell(enemy.id, "recovered", f"{enemy.name} is standing again.", play)
            play.remember(TakenBack(enemy.id))
        return table.with_(replace(enemy, health=self.health))


@dataclass(frozen=True)
class MarkEnemyTag(TableCommand):
    """Correct whether an enemy's tag has been used."""

    enemy: Id
    tag: Name
    used: bool

    def run(self, table: Table, play: Play) -> Table:
        enemy = table.enemy(self.enemy)
        name = enemy.block.tag(self.tag).name
        if self.used:
            used = after_using(enemy.block, enemy.used, name, fresh=table.uses("fresh_cycle"))
        else:
            used = tuple(other for other in enemy.used if other != name)
        play.note(
            "corrected", f"{enemy.name}'s {name} is marked {'used' if self.used else 'available'}.", enemy.id
        )
        return table.with_(replace(enemy, used=used))


@dataclass(frozen=True)
class MarkEnemies(TableCommand):
    """Give enemies the colour of their miniatures, or none."""

    enemies: Members
    marker: Marker | None

    def run(self, table: Table, play: Play) -> Table:
        for enemy in map(table.enemy, self.enemies):
            table = table.with_(replace(enemy, marker=self.marker))
        marker = f"the {self.marker} marker" if self.marker else "no marker"
        table.tell(self.enemies[0], "marked", f"{table.named(self.enemies)}: {marker}.", play)
        return table


@dataclass(frozen=True)
class RemoveEnemies(TableCommand):
    """Take enemies off the table."""

    enemies: tuple[Id, ...]

    def run(self, table: Table, play: Play) -> Table:
        if not self.enemies:
            raise Refusal("There is nobody to remove.")
        play.note(
            "removed", f"Taken off the table: {table.named([table.enemy(one).id for one in self.enemies])}."
        )
        return out_of_scenes(replace(table, enemies=without(table.enemies, *self.enemies)), *self.enemies)
