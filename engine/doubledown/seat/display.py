"""The players' table as cards."""

from collections.abc import Iterator, Sequence

from ...core.words import signed
from ...display.views import CardView, SideView, TableView, TagView
from ..table.groups import LEAST_IN_A_GROUP, among
from ..table.hero import OUT, Hero, Holder
from .view import EnemyView, PlayersTable


def table_view(table: PlayersTable) -> TableView:
    scene, enemies = table.scene, {one.id: one for one in table.enemy_views}

    def card(one: Holder | EnemyView) -> CardView:
        plain = _enemy(one) if isinstance(one, EnemyView) else _holder(one)
        marks = table.marks_on(one.id) if not isinstance(one, EnemyView) or one.is_standing else ()
        state = plain.state or ("Has acted" if scene and one.id in scene.exhausted else "")
        return plain._replace(state=state, is_idle=bool(state), marks=marks, is_down=bool(plain.state))

    def cards(members: Sequence[int]) -> Iterator[CardView]:
        kinds: dict[str, list[EnemyView]] = {}
        for who in members:
            if enemy := enemies.get(who):
                kinds.setdefault(enemy.kind, []).append(enemy)
            else:
                yield card(table.hero(who))
        for name, copies in kinds.items():
            each = list(map(card, copies))
            yield from [_group(name, each, _marks(table, copies))] if len(each) >= LEAST_IN_A_GROUP else each

    sides = (
        [SideView(s.name, tuple(cards(s.members)), s.id == scene.to_act) for s in scene.sides]
        if scene
        else []
    )
    others = tuple(card(holder) for holder in table.holders if not (scene and holder.id in scene.members))
    sides.append(SideView("Elsewhere" if scene else "Heroes", others))
    shown = tuple(side for side in sides if side.cards)
    return TableView(shown, table.roll_view, table.tension, table.clocks, table.waiting)


def _marks(table: PlayersTable, copies: list[EnemyView]) -> tuple[str, ...]:
    """Where the living are, and how many of them have each condition."""
    living, places = (
        [one.id for one in copies if one.is_standing],
        table.scene.whereabouts if table.scene else {},
    )
    labels = (each.label for who in living for each in table.conditions_on(who))
    return (*dict.fromkeys(places[who].name for who in living if who in places), *among(labels, len(living)))


def _group(name: str, copies: list[CardView], marks: tuple[str, ...]) -> CardView:
    standing = [one for one in copies if not one.is_down]
    is_idle = all(one.is_idle for one in copies)
    return CardView(
        f"{name} × {len(standing) or len(copies)}",
        is_enemy=True,
        state=(standing or copies)[0].state if is_idle else "",
        is_idle=is_idle,
        detail=f"{len(standing)} of {len(copies)} standing",
        marks=marks,
        marker=(standing or copies)[0].marker,
        is_down=not standing,
    )


def _holder(holder: Holder) -> CardView:
    tags = tuple(TagView(tag.name, tag.level, tag.exhausted) for tag in holder.tags if tag.name)
    if not isinstance(holder, Hero):
        return CardView(holder.name, state="OUT" if holder.is_out else "", tags=tags)
    state = "Dead" if holder.status == "dead" else "OUT" if holder.is_out else ""
    return CardView(holder.name, state=state, track=(holder.stress, OUT), tags=tags)


def _enemy(one: EnemyView) -> CardView:
    card = CardView(one.name, True, "" if one.is_standing else "Defeated", marker=one.marker or "")
    if not one.numbers:
        return card._replace(detail="Hurt" * one.is_hurt)
    block, health = one.numbers.block, one.numbers.health
    tags = tuple(TagView(tag.name, tag.level, False) for tag in block.tags)
    return card._replace(detail=f"Bonus {signed(block.bonus)}", track=(health, block.health), tags=tags)
