"""Where each card goes on the table. Density follows the crowd."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from engine.doubledown.fight.sides import RevealEnemies
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.groups import among, grouped
from engine.doubledown.table.hero import Hero, Holder, SideSheet
from engine.doubledown.table.opponents import lurking, opposed_heroes
from engine.doubledown.table.scene import ActionScene
from engine.doubledown.table.state import Switch, Table
from engine.pictures.gallery import Face
from engine.scenery.condition import Condition
from ui.doubledown.fight.cards import Situation, enemy_card, group_card, holder_card
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import slot
from ui.kit.widgets.buttons import button
from ui.kit.widgets.cards import Remembered, side_head

Member = Holder | Enemy
Tile = tuple[Member, ...]

# What a phone's screen holds: lines of full cards, and tiles in a column.
LINES_OF_CARDS = 21
TILES_IN_A_COLUMN = 6
ROOMY_TILES = 4

_PLAIN = [[Situation(has_acted, in_scene) for in_scene in (False, True)] for has_acted in (False, True)]


class Block(NamedTuple):
    """A side or a place, with its tiles."""

    key: object
    name: str
    tiles: list[Tile]
    to_act: bool = False


def layout_of(table: Table, faces: tuple[Face, ...], *, by_place: bool) -> "Layout":
    """Most taps change nobody on the table, so the last one is kept."""
    shown = (table.switches, table.heroes, table.side_sheets, table.enemies, table.scene, table.conditions)
    return _last_layout(0, *shown, faces, by_place)


@Remembered
def _last_layout(
    switches: tuple[Switch, ...],
    heroes: tuple[Hero, ...],
    side_sheets: tuple[SideSheet, ...],
    enemies: tuple[Enemy, ...],
    scene: ActionScene | None,
    conditions: tuple[Condition, ...],
    faces: tuple[Face, ...],
    by_place: bool,
) -> "Layout":
    table = Table(
        switches=switches,
        heroes=heroes,
        side_sheets=side_sheets,
        enemies=enemies,
        scene=scene,
        conditions=conditions,
    )
    return Layout(table, faces, by_place=by_place)


class Layout:
    """`markup` has slots for `parts` and `runs`, as a `Content` takes them."""

    def __init__(self, table: Table, faces: tuple[Face, ...], *, by_place: bool) -> None:
        self._table, self._faces, self._by_place = table, faces, by_place
        self._acted = frozenset(table.scene.exhausted if table.scene else ())
        self._conditions: dict[int, tuple[Condition, ...]] = {}
        for condition in table.conditions:
            self._conditions[condition.on] = (*self._conditions.get(condition.on, ()), condition)
        self._opposed = opposed_heroes(table)
        self.parts: dict[str, Markup] = {}
        self.runs: dict[str, list[str]] = {}
        blocks = [block for block in self._blocks() if block.tiles]
        tiles = [tile for block in blocks for tile in block.tiles]
        self.is_crowded = sum(map(_lines, tiles[:LINES_OF_CARDS])) > LINES_OF_CARDS
        columns = _columns(blocks)
        heights = [sum(len(block.tiles) for block in column) for column in columns]
        self.overflows = self.is_crowded and max(heights) > TILES_IN_A_COLUMN
        if not self.is_crowded:
            self.markup = h("div.sides", map(self._block, blocks))
            return
        drawn = [
            h(
                f"div.column.{'roomy' if height + len(column) - 1 <= ROOMY_TILES else 'tight'}",
                map(self._block, self._in_turn(column)),
            )
            for column, height in zip(columns, heights, strict=True)
        ]
        self.markup = h("div.sides.crowd.overflowing" if self.overflows else "div.sides.crowd", drawn)

    def _blocks(self) -> list[Block]:
        table, scene = self._table, self._table.scene
        if not scene:
            present = [one for one in table.enemies if not one.off_stage]
            return [
                Block("heroes", "Heroes", _tiles(table.holders)),
                Block("enemies", "Enemies", _tiles(one for one in present if not one.is_ally)),
                Block("allies", "Allies", _tiles(one for one in present if one.is_ally)),
                Block("hidden", "Hidden", _tiles(one for one in table.enemies if one.off_stage)),
            ]
        everyone: dict[int, Member] = {one.id: one for rows in (table.heroes, table.enemies) for one in rows}
        if self._by_place:
            fighters = [everyone[who] for side in scene.sides for who in side.members]
            blocks = [
                Block(
                    place and place.id,
                    place.name if place else "Elsewhere",
                    _tiles(f for f in fighters if scene.whereabouts.get(f.id) is place),
                )
                for place in (*scene.places, None)
            ]
        else:
            blocks = [
                Block(s.id, s.name, _tiles(everyone[who] for who in s.members), s.id == scene.to_act)
                for s in scene.sides
            ]
        outside = [
            one for rows in (table.holders, table.enemies) for one in rows if one.id not in scene.members
        ]
        earlier = {one.id for one in table.enemies if one.outlasted}
        return [
            *blocks,
            Block("off", "Not in the scene", _tiles(one for one in outside if one.id not in earlier)),
            Block("earlier", "From earlier scenes", _tiles(one for one in outside if one.id in earlier)),
        ]

    def _in_turn(self, column: list[Block]) -> list[Block]:
        """In a fight too big for the screen, those who are next come first."""
        if not self.overflows:
            return column

        def wait(tile: Tile) -> int:
            return min(2 if not _is_up(one) else int(one.id in self._acted) for one in tile)

        ordered = sorted(column, key=lambda block: not block.to_act)
        return [block._replace(tiles=sorted(block.tiles, key=wait)) for block in ordered]

    def _block(self, block: Block) -> Markup:
        head = f"side-{block.key}"
        self.parts[head] = side_head(block.name, to_act=block.to_act, part=head)
        cards, run = {f"card-{tile[0].id}": self._card(tile) for tile in block.tiles}, f"cards-{block.key}"
        self.parts |= cards
        self.runs[run] = list(cards)
        return h(
            "section.side",
            slot(head),
            h("div.cards", slot(run)),
            block.key == "off" and _reveal_all(self._table, block),
        )

    def _card(self, tile: Tile) -> Markup:
        table, first = self._table, tile[0]
        if not isinstance(first, Enemy):
            return holder_card(
                first.id,
                first,
                self._situation(tile),
                first.id in self._opposed,
                self._faces,
            )
        if len(tile) == 1:
            return enemy_card(first.id, first, self._situation(tile), table.uses("fresh_cycle"), self._faces)
        copies = cast(tuple[Enemy, ...], tile)
        return group_card(
            first.id,
            copies,
            self._acted.intersection(one.id for one in tile),
            self._situation(tile),
            self._by_place,
            self._faces,
        )

    def _situation(self, tile: Tile) -> Situation:
        scene, first = self._table.scene, tile[0].id
        plain = _PLAIN[first in self._acted][scene is not None and first in scene.members]
        places = scene.whereabouts if scene and not self._by_place else {}
        if scene and not plain.in_scene:
            plain = plain._replace(in_the_wings=True)
        if scene and self._by_place:
            plain = plain._replace(is_to_act=first in scene.acting.members)
        # A tile describes the living.
        living = [one for one in tile if not isinstance(one, Enemy) or one.is_standing]
        waiting = (one.waits_at for one in living if isinstance(one, Enemy) and one.waits_at)
        where = ", ".join(dict.fromkeys((*(places[o.id].name for o in living if o.id in places), *waiting)))
        if not where and not self._conditions:
            return plain
        labels = (each.label for one in living for each in self._conditions.get(one.id, ()))
        return plain._replace(place=where, conditions=tuple(among(labels, len(living))))


def _reveal_all(table: Table, block: Block) -> Markup:
    hidden = {one.id for one in lurking(table)}
    if sum(any(one.id in hidden for one in tile) for tile in block.tiles) < 2:
        return EMPTY
    return button("Reveal all", send(RevealEnemies(tuple(sorted(hidden))), "stay"), icon="eye")


def _is_up(one: Member) -> bool:
    return one.is_standing if isinstance(one, Enemy) else not one.is_out


def _tiles(members: Iterable[Member]) -> list[Tile]:
    members = list(members)
    holders: list[Tile] = [(one,) for one in members if not isinstance(one, Enemy)]
    return [*holders, *grouped(one for one in members if isinstance(one, Enemy))]


def _lines(tile: Tile) -> int:
    """About how many lines its full card takes, with three tags to a line."""
    first = tile[0]
    tags = len(first.block.tags) if isinstance(first, Enemy) else sum(bool(tag.name) for tag in first.tags)
    return 3 + max(1, -(-tags // 3))


def _columns(blocks: list[Block]) -> list[list[Block]]:
    """Each block goes in the shorter of two columns."""
    columns: list[list[Block]] = [[], []]
    for block in blocks:
        min(columns, key=lambda column: sum(len(one.tiles) + 1 for one in column)).append(block)
    return [column for column in columns if column] or [[]]
