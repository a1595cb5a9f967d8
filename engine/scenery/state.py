"""What a game's state inherits in order to have clocks, places and conditions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self, TypeVar

from ..core.event_kinds import EventKind
from ..core.limits import Count, Id, Name
from ..core.play import Command, Play
from ..core.rows import find
from .clock import Clock
from .condition import Condition

MAX_PLACES = 20
RECENT_CONDITIONS = 12


@dataclass(frozen=True)
class Place:
    """Somewhere in the scene, and who is there."""

    id: Id
    name: Name
    members: tuple[Id, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scenery(ABC):
    """The game keeps the places itself, since how long they last is its own rule."""

    has_rounds: ClassVar[bool] = True

    conditions: Annotated[tuple[Condition, ...], Count(500, "conditions")] = ()
    recent_conditions: Annotated[tuple[Name, ...], Count(RECENT_CONDITIONS, "recent conditions")] = ()
    clocks: Annotated[tuple[Clock, ...], Count(24, "clocks")] = ()

    @abstractmethod
    def named(self, who: Sequence[int]) -> str:
        """Their names, as one phrase. It refuses an id that is nobody's."""

    @abstractmethod
    def sides(self) -> dict[int, tuple[str, tuple[int, ...]]]:
        """Everyone who can be in a place: by each side's id, its name and its members."""

    @abstractmethod
    def places(self) -> tuple[Place, ...]: ...

    @abstractmethod
    def with_places(self, places: tuple[Place, ...]) -> Self: ...

    def is_hidden(self, who: int) -> bool:
        return False

    def has_acted_this_round(self, who: int) -> bool:
        return False

    def tell(self, who: int, kind: EventKind, text: str, play: Play) -> None:
        """Announce it, unless it would give away someone who is hidden."""
        (play.note if self.is_hidden(who) else play.announce)(kind, text, who)

    def conditions_on(self, who: int) -> tuple[Condition, ...]:
        return tuple(condition for condition in self.conditions if condition.on == who)

    def clocks_running(self, *, secrets: bool) -> list[str]:
        running = [clock for clock in self.clocks if clock.left and (secrets or not clock.secret)]
        return [f"{clock.name}, at {clock.filled} of {clock.size}" for clock in running]

    def clock(self, wanted: int | None) -> Clock:
        return find(self.clocks, wanted, "clock")


State = TypeVar("State", bound=Scenery)


class SceneryCommand(Command, ABC):
    @abstractmethod
    def run(self, table: State, play: Play) -> State: ...
