"""OSR+'s part of a prepared scene, its places and clocks, and clearing them away."""

from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal, Self

from ..adventures.adventure import Prose, Setup
from ..checks.state import Checks
from ..core.limits import Count, Id, Name
from ..core.play import Play
from ..core.words import counted
from ..scenery.clock import PlannedClocks
from ..scenery.clocks import started
from ..scenery.places import moved
from ..scenery.state import MAX_PLACES, Place
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class Setting(Setup):
    """`wording` is the Markdown that it was read from, kept only if ours would drop one of its words."""

    places: Annotated[tuple[Name, ...], Count(MAX_PLACES, "places")] = ()
    clocks: PlannedClocks = ()
    wording: Prose = field(default="", compare=False)
    kind: Literal["osrplus"] = "osrplus"
    has_turns: ClassVar[bool] = False

    @property
    def summary(self) -> str:
        counts = ((len(self.places), "place"), (len(self.clocks), "clock"))
        return " · ".join(counted(*one) for one in counts if one[0])

    @property
    def has_enemies(self) -> bool:
        return False

    @property
    def is_a_race(self) -> bool:
        return False

    @property
    def place_names(self) -> tuple[str, ...]:
        return self.places

    def called(self, name: str) -> Self:
        return self


def setting_in(setup: Setup | None) -> Setting:
    return setup if isinstance(setup, Setting) else Setting()


def set_up(roster: Roster, setting: Setting, play: Play) -> Roster:
    """The heroes start in the first place, unless they are somewhere already."""
    places = {one.name.casefold(): one for one in roster.scene_places}
    for name in setting.places:
        if name.casefold() not in places and len(places) < MAX_PLACES:
            there = () if places else tuple(hero.id for hero in roster.active)
            places[name.casefold()] = Place(play.new_id(), name, there)
    return started(roster.with_places(tuple(places.values())), setting.clocks, play)


def struck(roster: Roster) -> Roster:
    return replace(
        roster,
        scene_places=(),
        clocks=tuple(one for one in roster.clocks if not one.for_scene),
        conditions=tuple(one for one in roster.conditions if one.lasts != "scene"),
    )


@dataclass(frozen=True)
class ClearScene(RosterCommand):
    """Put away the places, and the clocks and conditions that last for the scene."""

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        if struck(roster) != roster:
            play.announce("scene_ended", "The scene is over.")
        return struck(roster)


@dataclass(frozen=True)
class GoTo(RosterCommand):
    hero: Id
    place: Id | None

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        return moved(roster, (self.hero,), self.place, play)

    def chooser(self, state: Roster) -> int:
        return self.hero
