"""A hero, an enemy or an encounter in a link."""

from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import Literal, Self

from ..adventures.adventure import LOOSE, Prep, Scene
from ..adventures.editing import PrepCommand
from ..core.limits import Name, OptionalName, Tally
from ..core.names import unused_name
from ..core.play import Play
from ..core.words import listed
from ..plugin import LinkCommand
from ..scenery.clock import PlannedClock
from .enemies.library import AddToLibrary
from .heroes.arrivals import Arrival, ArrivingTag, BringHeroes, landings
from .heroes.creation import fitted
from .heroes.editing import TagLine, TagLines
from .heroes.stats import NameStats
from .prep.encounter import Fight, Foe
from .settings import SetSwitch
from .table.command import TableCommand
from .table.enemy import Group, Groups, StatBlock
from .table.hero import STATS, Hero, Stats, Stress
from .table.state import StatNames, Table


@dataclass(frozen=True)
class SharedHero(TableCommand, LinkCommand):
    """Stats travel with their names, since the campaign at the other end may have its own.

    `exhausted` holds positions among the tags.
    """

    name: Name
    stat_names: StatNames
    stats: Stats
    tags: TagLines
    experience: Tally
    stress: Stress = 0
    earned: Tally = 0
    exhausted: tuple[int, ...] = ()
    kind: Literal["hero"] = "hero"

    @property
    def title(self) -> str:
        return self.name

    def run(self, table: Table, play: Play) -> Table:
        if self.stat_names != table.stats and not table.heroes and table.stat_names == STATS:
            table = NameStats(self.stat_names).run(SetSwitch("custom_stats", on=True).run(table, play), play)
        arrival = self._arrival(table)
        brought = BringHeroes((arrival,)).run(table, play)
        if arrival.notes and brought != table:
            play.note("corrected", f"{arrival.notes} That is kept in {self.name}'s notes.")
        return brought

    def changes(self, state: Table) -> list[str] | None:
        (landing,) = landings(state, [self._arrival(state)])
        return landing.changes if landing.old else None

    def as_copy(self, state: Table) -> Self:
        return replace(self, name=unused_name(self.name, (hero.name for hero in state.heroes)))

    def _arrival(self, table: Table) -> Arrival:
        stats, notes = self._stats_for(table.stats)
        tags = tuple(
            ArrivingTag(line.name, line.level, at in self.exhausted, line.kind)
            for at, line in enumerate(self.tags)
        )
        return Arrival(self.name, stats, tags, self.stress, self.experience, self.earned, notes)

    def _stats_for(self, ours: tuple[str, ...]) -> tuple[Stats, str]:
        """With a note of those that this campaign has no name for."""
        levels = dict(zip(self.stat_names, self.stats, strict=False))
        # A stat that either side has renamed is matched by its place.
        strangers = {at: name for at, name in enumerate(levels) if name not in ours}
        stats = tuple(
            levels.get(name, levels[strangers[at]] if at in strangers else None)
            for at, name in enumerate(ours)
        )
        lost = listed(f"{name} {levels[name]}◆" for name in strangers.values() if levels[name])
        return stats, lost and f"Stats that this campaign does not have: {lost}."


@dataclass(frozen=True)
class SharedEnemy(TableCommand, LinkCommand):
    """Goes to the library."""

    block: StatBlock
    kind: Literal["enemy"] = "enemy"

    @property
    def title(self) -> str:
        return self.block.name

    def run(self, table: Table, play: Play) -> Table:
        return AddToLibrary((self.block,)).run(table, play)


@dataclass(frozen=True)
class Posting:
    hidden: bool = False
    place: OptionalName = ""


@dataclass(frozen=True)
class SharedEncounter(PrepCommand, LinkCommand):
    """Goes to the loose scenes. Each of `postings` is where one of the `groups` starts."""

    name: Name
    groups: Groups
    kind: Literal["encounter"] = "encounter"
    postings: tuple[Posting, ...] = ()
    places: tuple[Name, ...] = ()
    clocks: tuple[PlannedClock, ...] = ()

    @property
    def fight(self) -> Fight:
        postings = chain(self.postings, repeat(Posting()))
        foes = (
            Foe(one.block, one.count, at.hidden, at.place)
            for one, at in zip(self.groups, postings, strict=False)
        )
        return Fight(tuple(foes), self.places, self.clocks)

    @property
    def title(self) -> str:
        return self.name

    @property
    def game(self) -> str:
        return Fight.kind

    def run(self, prep: Prep, play: Play) -> Prep:
        play.note("prepared", f"The encounter {self.name} is prepared.")
        loose = replace(prep.adventure(LOOSE), deleted=False)
        return prep.with_scene(loose, Scene(play.new_id(), self.name, setup=self.fight))


def share_hero(table: Table, hero: Hero) -> SharedHero:
    tags = tuple(TagLine(tag.name, tag.level, tag.kind) for tag in hero.tags)
    exhausted = tuple(at for at, tag in enumerate(hero.tags) if tag.exhausted)
    stats = fitted(hero.stats, len(table.stats))
    return SharedHero(
        hero.name, table.stats, stats, tags, hero.experience, hero.stress, hero.earned, exhausted
    )


def share_enemy(block: StatBlock) -> SharedEnemy:
    return SharedEnemy(replace(block, notes=""))


def share_encounter(name: str, fight: Fight) -> SharedEncounter:
    groups = tuple(Group(share_enemy(one.block).block, one.count) for one in fight.foes)
    postings = tuple(Posting(one.hidden, one.place) for one in fight.foes)
    return SharedEncounter(name, groups, postings=postings, places=fight.places, clocks=fight.clocks)
