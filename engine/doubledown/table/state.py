"""The state of a Double Down campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from ...core.limits import MAX_ENEMIES, MAX_HEROES, Between, Count, Id, Name, Tally
from ...core.refusal import Pending, Refusal
from ...core.rows import find, put
from ...core.words import listed
from ...scenery.clock import Clock
from ...scenery.condition import Condition
from ...scenery.state import Place, Scenery
from .enemy import Enemy, StatBlock
from .groups import LEAST_IN_A_GROUP, kind_of
from .hero import MAX_STATS, STATS, Hero, Holder, SideSheet, Tag
from .roll import Roll, TagUse
from .scene import ActionScene

MAX_LIBRARY = 500
NIGHTLY_EXPERIENCE = 5
MOST_EARLIER_ROLLS = 12

Award = Annotated[int, Between(0, 99)]
StatNames = Annotated[tuple[Name, ...], Count(MAX_STATS, "stats", least=len(STATS))]
Switch = Literal[
    "irrelevant_always_exhausts",
    "reroll_ties",
    "fresh_cycle",
    "enemies_never_double_down",
    "custom_stats",
    "random_stats",
    "death_roll",
    "corruption",
    "side_sheets",
]


@dataclass(frozen=True)
class Fall:
    """A hero who would go OUT, while the GM decides on a death roll."""

    hero: Id
    corrupting: bool = False


@dataclass(frozen=True)
class Leftovers:
    """What the end of the last scene cleared away, kept so that it can resume.

    A scene that `is_paused` has not ended, so nothing was cleared.
    """

    enemy_tags: tuple[TagUse, ...] = ()
    conditions: tuple[Condition, ...] = ()
    clocks: tuple[Clock, ...] = ()
    is_paused: bool = False


@dataclass(frozen=True)
class Table(Scenery):
    """Who is here, the scene they are in, any roll in mid-air, and what the GM has prepared.

    `rolls` counts those that are over, which tells one roll's picks from the next one's.
    `real_dice` is whether the GM's last was made with them, and `real_rollers` the heroes whose player's was.
    `stood` is whether the player of the roll in mid-air chose to stand.
    `earlier_rolls` are the roll in mid-air as it first landed, and as it was before each later change.
    """

    kind: Literal["doubledown"] = "doubledown"
    switches: tuple[Switch, ...] = ()
    stat_names: StatNames = STATS
    heroes: Annotated[tuple[Hero, ...], Count(MAX_HEROES, "heroes")] = ()
    side_sheets: Annotated[tuple[SideSheet, ...], Count(MAX_HEROES, "side sheets")] = ()
    enemies: Annotated[tuple[Enemy, ...], Count(MAX_ENEMIES, "enemies on the table")] = ()
    tension: Tally = 0
    scene: ActionScene | None = None
    last_scene: ActionScene | None = None
    roll: Roll | None = None
    falls: tuple[Fall, ...] = ()
    library: Annotated[tuple[StatBlock, ...], Count(MAX_LIBRARY, "enemies in the library")] = ()
    dropped_from_bestiary: tuple[Name, ...] = ()
    nightly_experience: Award = NIGHTLY_EXPERIENCE
    rolls: Id = 0
    real_dice: bool = False
    leftovers: Leftovers = Leftovers()
    stood: bool = False
    earlier_rolls: Annotated[tuple[Roll, ...], Count(MOST_EARLIER_ROLLS, "changes to a roll")] = ()
    real_rollers: tuple[Id, ...] = ()

    @property
    def stats(self) -> tuple[str, ...]:
        """Those in play. A hero's levels in any others are kept for when custom stats are on again."""
        return self.stat_names if self.uses("custom_stats") else STATS

    @property
    def rolling_tags(self) -> list[Tag]:
        found = (self.find_tag(effort.tag) for effort in (self.roll.efforts if self.roll else ()))
        return [tag for _, tag in filter(None, found)]

    def named(self, who: Sequence[int]) -> str:
        """'Bog Rat × 30' for a group, or else a list of names."""
        members = [self.member(one) for one in who]
        kinds = {kind_of(one.block).name if isinstance(one, Enemy) else None for one in members}
        if len(members) >= LEAST_IN_A_GROUP and len(kinds) == 1 and None not in kinds:
            return f"{kinds.pop()} × {len(members)}"
        return listed(one.name for one in members)

    def running_scene(self) -> ActionScene:
        if not self.scene:
            raise Refusal("No action scene is running.")
        return self.scene

    def sides(self) -> dict[int, tuple[str, tuple[int, ...]]]:
        return {side.id: (side.name, side.members) for side in self.running_scene().sides}

    def places(self) -> tuple[Place, ...]:
        return self.running_scene().places

    def with_places(self, places: tuple[Place, ...]) -> Self:
        return replace(self, scene=replace(self.running_scene(), places=places))

    def is_hidden(self, who: int) -> bool:
        """Players see an enemy only once it is in the scene."""
        return not (self.scene and who in self.scene.members) and any(e.id == who for e in self.enemies)

    def marks_on(self, who: int) -> tuple[str, ...]:
        """Its place, and then its conditions."""
        place = self.scene and self.scene.whereabouts.get(who)
        return (*([place.name] if place else []), *(one.label for one in self.conditions_on(who)))

    def has_acted_this_round(self, who: int) -> bool:
        return self.scene is not None and who in self.scene.this_round

    def in_play(self, wanted: int | None) -> Holder:
        holder = self.holder(wanted)
        if isinstance(holder, SideSheet) and not self.uses("side_sheets"):
            raise Refusal(f"Side sheets are turned off, so {holder.name} is not in play.")
        return holder

    def payers(self, holder: Holder) -> tuple[Hero, ...]:
        """Who can pay for its tags, or roll with it: the hero, or a side sheet's owners who are in play."""
        return (
            (holder,) if isinstance(holder, Hero) else tuple(h for h in self.party if h.id in holder.owners)
        )

    def uses(self, switch: Switch) -> bool:
        return switch in self.switches

    @property
    def party(self) -> tuple[Hero, ...]:
        return tuple(hero for hero in self.heroes if hero.status == "active")

    @property
    def holders(self) -> tuple[Holder, ...]:
        """Every sheet in play that can hold tags."""
        return (*self.party, *(self.side_sheets if self.uses("side_sheets") else ()))

    def hero(self, wanted: int | None) -> Hero:
        return find(self.heroes, wanted, "hero")

    def enemy(self, wanted: int | None) -> Enemy:
        return find(self.enemies, wanted, "enemy")

    def holder(self, wanted: int | None) -> Holder:
        holders: tuple[Holder, ...] = (*self.heroes, *self.side_sheets)
        return find(holders, wanted, "hero or side sheet")

    def member(self, wanted: int | None) -> Hero | Enemy:
        members: tuple[Hero | Enemy, ...] = (*self.heroes, *self.enemies)
        return find(members, wanted, "hero or enemy")

    def find_tag(self, wanted: int | None) -> tuple[Holder, Tag] | None:
        holders: tuple[Holder, ...] = (*self.heroes, *self.side_sheets)
        return next(((h, tag) for h in holders for tag in h.tags if tag.id == wanted), None)

    def tag(self, wanted: int | None) -> tuple[Holder, Tag]:
        if found := self.find_tag(wanted):
            return found
        raise Refusal("That tag is not here.")

    def with_(self, changed: Hero | SideSheet | Enemy) -> Self:
        if isinstance(changed, Hero):
            return replace(self, heroes=put(self.heroes, changed))
        if isinstance(changed, SideSheet):
            return replace(self, side_sheets=put(self.side_sheets, changed))
        return replace(self, enemies=put(self.enemies, changed))

    def with_tag(self, holder: Holder, tag: Tag) -> Self:
        return self.with_(replace(holder, tags=put(holder.tags, tag)))

    def with_roll(self, roll: Roll) -> Self:
        earlier = (*self.earlier_rolls, self.roll) if self.roll else ()
        return replace(self, roll=roll, earlier_rolls=(*earlier[:1], *earlier[1:][1 - MOST_EARLIER_ROLLS :]))

    def after_a_roll(self) -> Self:
        return replace(self, roll=None, earlier_rolls=(), rolls=self.rolls + 1)

    def require_no_roll(self) -> None:
        if self.roll:
            raise Pending("Finish or call off the roll first.")
        if self.falls:
            raise Pending(f"Decide on {self.hero(self.falls[0].hero).name}'s death roll first.")
