"""Heroes, side sheets and their tags."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from ...core.limits import MAX_HEROES, MAX_TAGS, Between, Count, Id, Name, Notes, OptionalName, Tally

STATS = ("Agility", "Charisma", "Combat", "Finesse", "Intelligence", "Perception", "Toughness", "Wisdom")
MAX_STATS = 16
SPREAD = (5, 4, 4, 3, 3, 2, 2, 1)
# The spread, laid out for a program that adds a hero with no stats.
DEFAULT_STATS = (4, 2, 5, 3, 2, 3, 4, 1)
EXTRA_STAT_LEVEL = 3
STARTING_TAGS = (3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1)
OUT = 8

Level = Annotated[int, Between(1, 5)]
Stress = Annotated[int, Between(0, OUT)]
StatIndex = Annotated[int, Between(0, MAX_STATS - 1)]
# None is a stat that nobody has given.
Stats = Annotated[tuple[Level | None, ...], Count(MAX_STATS, "stats", least=len(STATS))]
Owners = Annotated[tuple[Id, ...], Count(MAX_HEROES, "owners", least=1)]
Status = Literal["active", "retired", "dead", "deleted"]
TagKind = Literal["lasting", "one_use", "corruption"]
KIND_NAMES: dict[TagKind, str] = {"lasting": "", "one_use": "one use", "corruption": "corruption"}


@dataclass(frozen=True)
class Tag:
    """A trait, piece of gear or power. Its name may be left for later.

    `unpaid` is the experience that the GM waived, which a refund does not return.
    """

    id: Id
    name: OptionalName
    level: Level
    kind: TagKind = "lasting"
    exhausted: bool = False
    unpaid: Tally = 0

    @property
    def label(self) -> str:
        return self.name or "Unnamed tag"

    @property
    def title(self) -> str:
        """Its label, and a warning if using it has a price."""
        kind = KIND_NAMES[self.kind]
        return f"{self.label} ({kind})" if kind and kind != self.name.lower() else self.label

    def bonus(self, *, irrelevant: bool = False) -> int:
        return self.level - 1 if irrelevant else self.level


Tags = Annotated[tuple[Tag, ...], Count(MAX_TAGS, "tags")]


@dataclass(frozen=True)
class Hero:
    """`stats` follow the campaign's list. `experience` is left to spend; `earned` is all there ever was."""

    id: Id
    name: Name
    stats: Stats
    tags: Tags = ()
    stress: Stress = 0
    experience: Tally = 0
    earned: Tally = 0
    notes: Notes = ""
    status: Status = "active"
    attack_stat: StatIndex = STATS.index("Combat")
    defence_stat: StatIndex = STATS.index("Agility")
    replaced: bool = False

    @property
    def is_out(self) -> bool:
        return self.stress == OUT

    @property
    def is_standing(self) -> bool:
        return self.status == "active" and self.stress < OUT


@dataclass(frozen=True)
class SideSheet:
    """A pet, ship or guild: stats and tags, but no stress or experience."""

    id: Id
    name: Name
    stats: Stats
    owners: Owners
    tags: Tags = ()
    is_out: bool = False
    notes: Notes = ""


Holder = Hero | SideSheet


def stress_bonus(stress: int) -> int:
    return min(stress, OUT - 1) // 2


def tag_value(level: int) -> int:
    return level**2


def spare_tags(tags: Iterable[Tag]) -> set[int]:
    """Unnamed tags of one level and kind are all alike, so the first ready one stands for the rest."""
    unnamed = [tag for tag in tags if not tag.name]
    firsts = {(tag.level, tag.kind): tag.id for tag in reversed(unnamed) if not tag.exhausted}
    return {tag.id for tag in unnamed}.difference(firsts.values())


def exhausted_tags(holder: Holder) -> list[Tag]:
    """Best first, which is the order a player would most often recover them in."""
    return sorted((tag for tag in holder.tags if tag.exhausted), key=lambda tag: -tag.level)
