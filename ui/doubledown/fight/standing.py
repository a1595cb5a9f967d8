"""What every card's sheet shows in a scene: conditions, place, side and turn."""

from collections.abc import Sequence
from typing import get_args

from engine.doubledown.enemies.editing import MarkEnemies
from engine.doubledown.fight.acting import MarkActed, Move, Pass
from engine.doubledown.fight.sides import JoinSide
from engine.doubledown.table.enemy import Enemy, Marker
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.state import Table
from ui.kit.fields import Field
from ui.kit.intents import send, set_to
from ui.kit.markup import EMPTY, Markup, join
from ui.kit.widgets.buttons import button, chip, switch
from ui.kit.widgets.layout import group
from ui.kit.widgets.marks import marker


def moving(table: Table, who: Sequence[int], takes_turn: Field[bool]) -> Markup:
    if not (scene := table.scene) or not scene.places or who[0] not in scene.members:
        return EMPTY
    here = {scene.whereabouts.get(one) for one in who}
    chips = [
        chip(place.name, send(Move(tuple(who), place.id, takes_turn.value)), on=here == {place})
        for place in scene.places
    ]
    as_turn = button(
        "As the turn",
        set_to(takes_turn, not takes_turn.value),
        "chip.faded",
        icon="footprints",
        pressed=takes_turn.value,
    )
    return group("Move to", chips, as_turn)


def siding(table: Table, one: Hero | Enemy) -> Markup:
    if not (scene := table.scene):
        return EMPTY
    now, has_acted = scene.side_of(one.id), one.id in scene.exhausted
    sides = [chip(side.name, send(JoinSide(one.id, side.id), "stay"), on=side is now) for side in scene.sides]
    return join(
        group("Side", sides, chip("Not in the scene", send(JoinSide(one.id, None), "stay"), on=now is None)),
        now is not None
        and switch("Has acted", "", send(MarkActed(one.id, not has_acted), "stay"), on=has_acted),
    )


def turn_buttons(table: Table, one: Hero | Enemy) -> Markup:
    if not table.scene or one.id not in table.scene.members:
        return EMPTY
    return join(
        not table.scene.places and button("Move only", send(Pass(one.id, moved=True)), icon="footprints"),
        button("Pass", send(Pass(one.id)), icon="skip-forward"),
    )


def markers(enemies: Sequence[Enemy]) -> Markup:
    ids, now = tuple(one.id for one in enemies), {one.marker for one in enemies}

    def one(colour: Marker) -> Markup:
        on = now == {colour}
        return button(
            marker(colour), send(MarkEnemies(ids, None if on else colour), "stay"), "chip.swatch", pressed=on
        )

    return group("Marker, to match its miniature", map(one, get_args(Marker)))
