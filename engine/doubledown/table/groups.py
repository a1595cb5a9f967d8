"""Identical enemies, which can be handled as one and still keep their own health and turns."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from ...core.limits import MAX_ENEMIES, Count, Id
from .enemy import Enemy, StatBlock
from .scene import ActionScene

# Fewer than this are quicker to read one by one.
LEAST_IN_A_GROUP = 4

Members = Annotated[tuple[Id, ...], Count(MAX_ENEMIES, "members of a group", least=1)]


def kind_of(block: StatBlock) -> StatBlock:
    """The stat block without its copy's number."""
    return replace(block, name=_unnumbered(block.name))


@lru_cache(maxsize=512)
def _unnumbered(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def grouped(enemies: Iterable[Enemy]) -> list[tuple[Enemy, ...]]:
    """In their order, with each big enough set of copies gathered at its first."""
    enemies = list(enemies)
    # By name and then by comparing, since this runs on every tap and a stat block is slow to hash.
    namesakes: dict[str, list[list[Enemy]]] = {}
    for enemy in enemies:
        sets = namesakes.setdefault(_unnumbered(enemy.block.name), [])
        for copies in sets:
            if _are_alike(copies[0].block, enemy.block):
                copies.append(enemy)
                break
        else:
            sets.append([enemy])
    groups = {c[0].id: tuple(c) for sets in namesakes.values() for c in sets if len(c) >= LEAST_IN_A_GROUP}
    gathered = {enemy.id for group in groups.values() for enemy in group}
    return [groups.get(one.id, (one,)) for one in enemies if one.id in groups or one.id not in gathered]


def _are_alike(one: StatBlock, other: StatBlock) -> bool:
    return (one.bonus, one.health, one.tags, one.notes) == (
        other.bonus,
        other.health,
        other.tags,
        other.notes,
    )


def group_of(enemies: Iterable[Enemy], scene: ActionScene | None, enemy: Enemy) -> tuple[Enemy, ...]:
    """Its copies on the same side or, outside the scene, those who wait as it does. It is among them."""

    def company(one: Enemy) -> object:
        side = scene and scene.side_of(one.id)
        return side.id if side else (bool(one.outlasted),) if scene else (one.is_ally, one.off_stage)

    kind, own = kind_of(enemy.block), company(enemy)
    return tuple(one for one in enemies if kind_of(one.block) == kind and company(one) == own)


def among(words: Iterable[str], living: int) -> list[str]:
    """A group's conditions: "burning" if all who stand have it, or else "1 burning"."""
    return [word if count == living else f"{count} {word}" for word, count in Counter(words).items()]
