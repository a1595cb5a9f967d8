"""Enemies, their stat blocks, and the cycle of their tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from ...core.limits import Between, Count, Id, Name, Notes, OptionalName
from ...core.refusal import Refusal
from .hero import Level

MAX_BONUS = 10
MAX_HEALTH = 99
MAX_ENEMY_TAGS = 12
MAX_COPIES = 50

Copies = Annotated[int, Between(1, MAX_COPIES)]
Health = Annotated[int, Between(0, MAX_HEALTH)]
Marker = Literal["red", "orange", "yellow", "green", "blue", "purple", "white", "black"]


@dataclass(frozen=True)
class EnemyTag:
    """Known by its name, which is unique on its enemy."""

    name: Name
    level: Level


@dataclass(frozen=True)
class StatBlock:
    """An enemy as it is written down, at full health."""

    name: Name
    bonus: Annotated[int, Between(0, MAX_BONUS)]
    health: Annotated[int, Between(1, MAX_HEALTH)]
    tags: Annotated[tuple[EnemyTag, ...], Count(MAX_ENEMY_TAGS, "tags on an enemy")] = ()
    notes: Notes = ""

    def verify(self) -> None:
        names = [tag.name.casefold() for tag in self.tags]
        for at, name in enumerate(names):
            if name in names[:at]:
                raise Refusal(f"{self.name} has two tags called {self.tags[at].name}.", f"tags.{at}.name")

    def tag(self, name: str) -> EnemyTag:
        for tag in self.tags:
            if tag.name == name:
                return tag
        raise Refusal(f"{self.name} has no tag called {name}.")


@dataclass(frozen=True)
class Enemy:
    """One copy on the table. `used` names each tag that it has used, the latest last.

    One that is `off_stage` is left out of the next scene too, until the GM brings it in.
    `is_ally` is whether it last stood with the heroes, and `outlasted` how many scenes have ended since it
    came. It will enter a scene in the place that it `waits_at`.
    """

    id: Id
    block: StatBlock
    health: Health
    used: tuple[Name, ...] = ()
    marker: Marker | None = None
    off_stage: bool = False
    is_ally: bool = False
    outlasted: Id = 0
    waits_at: OptionalName = ""

    @property
    def name(self) -> str:
        return self.block.name

    @property
    def is_standing(self) -> bool:
        return self.health > 0


@dataclass(frozen=True)
class Group:
    """Some copies of one enemy."""

    block: StatBlock
    count: Copies = 1


Groups = Annotated[tuple[Group, ...], Count(30, "kinds of enemy", least=1)]


def waiting_for(block: StatBlock, used: Sequence[str], tag: str, *, fresh: bool) -> list[str]:
    """The tags that must be used before this one is available again."""
    if tag not in used:
        return []
    counted = used if fresh else used[used.index(tag) :]
    return [other.name for other in block.tags if other.name not in counted]


def available_tags(block: StatBlock, used: Sequence[str], *, fresh: bool) -> list[EnemyTag]:
    return [tag for tag in block.tags if not waiting_for(block, used, tag.name, fresh=fresh)]


def best_tag(block: StatBlock, used: Sequence[str], *, fresh: bool) -> EnemyTag | None:
    return max(available_tags(block, used, fresh=fresh), key=lambda tag: tag.level, default=None)


def after_using(block: StatBlock, used: Sequence[str], tag: str, *, fresh: bool) -> tuple[str, ...]:
    if fresh and len(used) == len(block.tags):
        return (tag,)
    return (*(name for name in used if name != tag), tag)
