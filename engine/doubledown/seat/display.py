"""The players' table as cards."""

from collections.abc import Iterator, Sequence

from ...core.words import signed
from ...display.views import CardView, SideView, TableView, TagView
from ..table.groups import LEAST_IN_A_GROUP, among
from ..table.hero import OUT, Hero, Holder
from .view import EnemyView, PlayersTable


def table_view(table: PlayersTable) -> TableView:
    scene, enemies = table.scene, {one.id: one for one in table.enemy_views}

    places = scene.whereabouts if scene else {}

    def card(one: Holder | EnemyView) -> CardView:
        plain = _enemy(one) if isinstance(one, EnemyView) else _holder(one)
        is_there = not isinstance(one, EnemyView) or one.is_standing
        marks = tuple(each.label for each in table.conditions_on(one.id)) if is_there else ()
        state = plain.state or ("Has acted" if scene and one.id in scene.exhausted else "")
        place = places[one.id].name if one.id in places and is_there else ""
        return plain._replace(
            state=state, is_idle=bool(state), marks=marks, is_down=bool(plain.state), place=place
        )

    def cards(members: Sequence[int]) -> Iterator[CardView]:
        """Copies of an enemy are one card in each place where some of them stand."""
        kinds: dict[str, list[CardView]] = {}
        for who in members:
            if enemy := enemies.get(who):
                kinds.setdefault(enemy.kind, []).append(card(enemy))
            else:
                yield card(table.hero(who))
        for name, copies in kinds.items():
            if len(copies) < LEAST_IN_A_GROUP:
                yield from copies
                continue
            first, *others = dict.fromkeys(one.place for one in copies if not one.is_down) or [""]
            yield _group(name, [one for one in copies if one.is_down or one.place == first], first)
            for place in others:
                yield _group(name, [one for one in copies if not one.is_down and one.place == place], place)

    sides = (
        [SideView(s.name, tuple(cards(s.members)), s.id == scene.to_act) for s in scene.sides]
        if scene
        else []
    )
    others = tuple(card(holder) for holder in table.holders if not (scene and holder.id in scene.members))
    sides.append(SideView("Elsewhere" if scene else "Heroes", others))
    shown = tuple(side for side in sides if side.cards)
    names, number = (tuple(one.name for one in scene.places), scene.round) if scene else ((), 0)
    return TableView(shown, table.roll_view, table.tension, table.clocks, table.waiting, names, number)


def _group(name: str, copies: list[CardView], place: str) -> CardView:
    standing = [one for one in copies if not one.is_down]
    is_idle = all(one.is_idle for one in copies)
    return CardView(
        f"{name} × {len(standing) or len(copies)}",
        is_enemy=True,
        state=(standing or copies)[0].state if is_idle else "",
        is_idle=is_idle,
        detail=f"{len(standing)} of {len(copies)} standing" * (len(standing) < len(copies)),
        marks=tuple(among((mark for one in standing for mark in one.marks), len(standing))),
        place=place,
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
