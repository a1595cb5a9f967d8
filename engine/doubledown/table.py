"""The state of a Double Down campaign."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from ..core.limits import MAX_ENEMIES, MAX_HEROES, Count, Id, Name, Tally
from ..core.refusal import Refusal
from ..core.rows import find, put
from .enemy import Encounter, Enemy, StatBlock
from .hero import MAX_STATS, STATS, Hero, Holder, SideSheet, Tag
from .roll import Roll

MAX_SIDES = 8
MAX_LIBRARY = 500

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
class Side:
    """Heroes and enemies who take turns together."""

    id: Id
    name: Name
    members: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Scene:
    """An action scene. `to_act` is a side's id; `exhausted` holds the members who have had their turn."""

    sides: Annotated[tuple[Side, ...], Count(MAX_SIDES, "sides", least=2)]
    to_act: Id
    exhausted: tuple[Id, ...] = ()

    def side_of(self, member: int) -> Side | None:
        return next((side for side in self.sides if member in side.members), None)

    def without(self, *members: int) -> Self:
        def keep(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(member for member in ids if member not in members)

        sides = tuple(replace(side, members=keep(side.members)) for side in self.sides)
        return replace(self, sides=sides, exhausted=keep(self.exhausted))


@dataclass(frozen=True)
class Fall:
    """A hero who would go OUT, while the GM decides on a death roll."""

    hero: Id
    corrupting: bool = False


@dataclass(frozen=True)
class Table:
    """Who is here, the scene they are in, any roll in mid-air, and what the GM has prepared."""

    kind: Literal["doubledown"] = "doubledown"
    switches: tuple[Switch, ...] = ()
    stats: StatNames = STATS
    heroes: Annotated[tuple[Hero, ...], Count(MAX_HEROES, "heroes")] = ()
    side_sheets: Annotated[tuple[SideSheet, ...], Count(MAX_HEROES, "side sheets")] = ()
    enemies: Annotated[tuple[Enemy, ...], Count(MAX_ENEMIES, "enemies on the table")] = ()
    tension: Tally = 0
    scene: Scene | None = None
    last_scene: Scene | None = None
    roll: Roll | None = None
    falls: tuple[Fall, ...] = ()
    library: Annotated[tuple[StatBlock, ...], Count(MAX_LIBRARY, "enemies in the library")] = ()
    dropped_from_bestiary: tuple[Name, ...] = ()
    encounters: Annotated[tuple[Encounter, ...], Count(100, "encounters")] = ()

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

    def require_no_roll(self) -> None:
        if self.roll:
            raise Refusal("Finish or call off the roll first.")
        if self.falls:
            raise Refusal(f"Decide on {self.hero(self.falls[0].hero).name}'s death roll first.")
