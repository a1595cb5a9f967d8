"""The state of an OSR+ campaign: its heroes, and the tags that they share."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, Self

from ..checks.party import Member, Party, Trait
from ..checks.state import Checks
from ..core.limits import MAX_HEROES, Count
from ..core.play import Play
from ..core.rows import find, put
from ..core.sums import Part
from ..core.words import listed
from ..plugin import GameCommand
from ..scenery.clocks import after_act
from ..scenery.state import MAX_PLACES, Place, Scenery
from .hero import ATTRIBUTES, Adventurer, Traits


@dataclass(frozen=True)
class Roster(Scenery):
    """It is also the `Cast` of this game's checks."""

    kind: Literal["osrplus"] = "osrplus"
    heroes: Annotated[tuple[Adventurer, ...], Count(MAX_HEROES, "heroes")] = ()
    shared_tags: Traits = ()
    scene_places: Annotated[tuple[Place, ...], Count(MAX_PLACES, "places")] = ()
    has_rounds: ClassVar[bool] = False

    @property
    def active(self) -> tuple[Adventurer, ...]:
        return tuple(hero for hero in self.heroes if hero.status == "active")

    def hero(self, wanted: int | None) -> Adventurer:
        return find(self.heroes, wanted, "hero")

    def with_(self, hero: Adventurer) -> Self:
        return replace(self, heroes=put(self.heroes, hero))

    def ids(self) -> list[int]:
        traits = [trait.id for hero in self.heroes for trait in hero.traits]
        rows = (self.heroes, self.shared_tags, self.scene_places, self.clocks, self.conditions)
        return [*traits, *(one.id for some in rows for one in some)]

    def named(self, who: Sequence[int]) -> str:
        return listed(self.hero(one).name for one in who)

    def sides(self) -> dict[int, tuple[str, tuple[int, ...]]]:
        return {0: ("The party", tuple(hero.id for hero in self.active))}

    def places(self) -> tuple[Place, ...]:
        return self.scene_places

    def with_places(self, places: tuple[Place, ...]) -> Self:
        return replace(self, scene_places=places)

    def place_of(self, hero: int) -> str:
        return next((one.name for one in self.scene_places if hero in one.members), "")

    def marking(self, ids: Container[int | None], *, spent: bool) -> Self:
        """Mark these story tags, weakness tags and stances. A skill is never spent."""

        def mark(tags: tuple[Trait, ...]) -> tuple[Trait, ...]:
            return tuple(replace(tag, spent=spent) if tag.id in ids else tag for tag in tags)

        heroes = tuple(
            replace(
                hero,
                story_tags=mark(hero.story_tags),
                weaknesses=mark(hero.weaknesses),
                stances=tuple(
                    replace(s, used=spent, used_tonight=spent) if s.id in ids else s for s in hero.stances
                ),
            )
            for hero in self.heroes
        )
        return replace(self, heroes=heroes, shared_tags=mark(self.shared_tags))

    @property
    def state(self) -> Self:
        return self

    def party(self) -> Party:
        members = tuple(
            Member(
                h.id,
                h.name,
                h.attributes,
                h.damage,
                h.wounds,
                h.skills,
                h.story_tags,
                h.weaknesses,
                h.stances,
                h.fate,
                tuple(Part(one.name, one.modifier) for one in self.conditions_on(h.id) if one.modifier),
            )
            for h in self.active
        )
        return Party(ATTRIBUTES, members, self.shared_tags)

    def after_roll(self, helped: tuple[int, ...], weakness: int | None, play: Play, *, poor: bool) -> Self:
        return self.marking({*helped, weakness}, spent=True)

    def after_act(self, result: str, play: Play) -> Self:
        return after_act(self, result, play)

    def after_fate(self, hero: int, play: Play) -> Self:
        payer = self.hero(hero)
        if payer.status != "active":
            play.forbid(f"{payer.name} is {payer.status}.")
        if not payer.fate:
            play.forbid(f"{payer.name} has no fate points left.")
        play.announce("fate_spent", f"{payer.name} spends a fate point.", payer.id)
        return self.with_(replace(payer, fate=max(0, payer.fate - 1)))

    def after_stance(self, stance: int) -> Self:
        return self.marking({stance}, spent=True)


class RosterCommand(GameCommand[Roster], ABC):
    game = Roster.kind

    @abstractmethod
    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster: ...

    def applied(self, state: Roster, checks: Checks, play: Play) -> Roster:
        return self.run(state, checks, play)
