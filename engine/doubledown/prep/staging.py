"""Putting a prepared scene on the table, and clearing it away."""

from collections.abc import Collection
from dataclasses import replace

from ...core.play import Play
from ...core.rows import put, without
from ...scenery.clocks import started
from ...scenery.state import MAX_PLACES, Place
from ..enemies.editing import AddEnemies, RemoveEnemies
from ..fight.scenes import EndScene, NewSide, ResumeScene, StartScene, paused, usual_sides
from ..table.state import Table
from .encounter import Fight


def set_up(table: Table, fight: Fight, play: Play, *, turns: bool) -> Table:
    """With no `turns`, only its clocks. If a scene is running, the enemies come as reinforcements."""
    return started(_with_turns(table, fight, play) if turns else table, fight.clocks, play)


def switched(
    table: Table, fight: Fight | None, brought: Collection[int], play: Play, *, turns: bool
) -> Table:
    """Go on with or without `turns`. Only the enemies of `fight` are new: all else is as it was left."""
    if table.scene and not turns:
        return paused(table, play)
    if turns and not table.scene and table.last_scene and (table.leftovers.is_paused or not fight):
        table = ResumeScene().run(table, play)
    # Ending the turns by hand put the scene's clocks away, but the scene is not over.
    kept = table.leftovers
    if back := [clock for clock in kept.clocks if clock.id in brought]:
        kept = replace(kept, clocks=without(kept.clocks, *(clock.id for clock in back)))
        table = replace(table, clocks=(*table.clocks, *back), leftovers=kept)
    return _with_turns(table, fight, play) if turns and fight else table


def _with_turns(table: Table, fight: Fight, play: Play) -> Table:
    first = play.next_id
    for foe in fight.foes:
        scene = table.scene
        if scene and foe.place and not scene.place_called(foe.place) and len(scene.places) < MAX_PLACES:
            table = table.with_places((*scene.places, Place(play.new_id(), foe.place)))
        table = AddEnemies(foe.block, foe.count, off_stage=foe.hidden, place=foe.place).run(table, play)
    if table.scene:
        return table
    # Enemies who were on the table already stay in the wings.
    party, enemies = usual_sides(table)
    sides = (party, NewSide(enemies.name, tuple(who for who in enemies.members if who >= first)))
    table = StartScene(sides, places=fight.places).run(table, play)
    for start in table.places()[:1]:
        table = table.with_places(
            put(table.places(), replace(start, members=(*party.members, *start.members)))
        )
    return table


def struck(table: Table, brought: Collection[int], play: Play) -> Table:
    """End any action scene, and take away what the last prepared one `brought`.

    Allies stay. So do its enemies, if the GM ended it by hand and said so.
    """
    table.require_no_roll()
    if table.leftovers.is_paused and not table.scene:
        table = replace(table, scene=table.last_scene, last_scene=None)
    staying = table.last_scene.members if table.last_scene and not table.scene else frozenset()
    if table.scene:
        table = EndScene(clears_defeated=True).run(table, play)
    staying |= {one.id for one in table.enemies if one.is_ally and one.is_standing}
    if gone := tuple(one.id for one in table.enemies if one.id in brought and one.id not in staying):
        table = RemoveEnemies(gone).run(table, play)
    return replace(
        table, clocks=without(table.clocks, *(c.id for c in table.clocks if c.for_scene and c.id in brought))
    )
