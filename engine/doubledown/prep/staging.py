"""Putting a prepared scene on the table, and clearing it away."""

from collections.abc import Collection
from dataclasses import replace

from ...core.play import Play
from ...core.rows import without
from ...scenery.clocks import WriteClock
from ...scenery.state import Place
from ..enemies.editing import AddEnemies, RemoveEnemies
from ..fight.scenes import EndScene, NewSide, StartScene
from ..table.state import Table
from .encounter import Fight


def set_up(table: Table, fight: Fight, play: Play, *, turns: bool) -> Table:
    """With no `turns`, only its clocks. If a scene is running, the enemies come as reinforcements."""
    if turns:
        table = _with_turns(table, fight, play)
    for clock in fight.clocks:
        table = WriteClock(clock.name, clock.size, clock.is_threat, clock.secret, True, clock.each_round).run(
            table, play
        )
    return table


def _with_turns(table: Table, fight: Fight, play: Play) -> Table:
    seen: dict[int, str] = {}
    for foe in fight.foes:
        table = AddEnemies(foe.block, foe.count, off_stage=foe.hidden).run(table, play)
        seen |= {enemy.id: foe.place.casefold() for enemy in table.enemies[-foe.count :] if not foe.hidden}
    if table.scene:
        return table
    # Enemies who were on the table already stay in the wings.
    party = tuple(hero.id for hero in table.party)
    table = StartScene((NewSide("Heroes", party), NewSide("Enemies", tuple(seen)))).run(table, play)
    if not fight.places:
        return table
    names = {name.casefold(): name for name in fight.places}
    where = dict.fromkeys(party, next(iter(names))) | seen
    places = tuple(
        Place(play.new_id(), name, tuple(who for who in where if where[who] == key))
        for key, name in names.items()
    )
    return replace(table, scene=replace(table.running_scene(), places=places))


def struck(table: Table, brought: Collection[int], play: Play) -> Table:
    """End any action scene, and take away what the last prepared one `brought`.

    If the GM ended it by hand and had its enemies stay, they do.
    """
    table.require_no_roll()
    staying = table.last_scene.members if table.last_scene and not table.scene else frozenset()
    if table.scene:
        table = EndScene(clears_defeated=True).run(table, play)
    if gone := tuple(one.id for one in table.enemies if one.id in brought and one.id not in staying):
        table = RemoveEnemies(gone).run(table, play)
    return replace(
        table, clocks=without(table.clocks, *(c.id for c in table.clocks if c.for_scene and c.id in brought))
    )
