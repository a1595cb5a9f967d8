"""What a game gives the rest of the engine. Shared code asks these, and never tests which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from .adventures.adventure import Setup
from .adventures.dialect import Dialect
from .checks.party import Cast
from .checks.state import Checks
from .core.namesakes import Named
from .core.play import Command, Play
from .core.refusal import Refusal
from .display.views import TableView
from .request import Askable

# In place of a hero's id, which is never 0: a player who has still to make one.
NEWCOMER = 0


class GameState(Protocol):
    """A frozen dataclass, whose `kind` names its game and whose every field has a default."""

    @property
    def kind(self) -> str: ...


State = TypeVar("State", bound=GameState)


class GameCommand(Command, ABC, Generic[State]):
    """A change to one game's state."""

    game: ClassVar[str]

    @abstractmethod
    def applied(self, state: State, checks: Checks, play: Play) -> State: ...

    def chooser(self, state: State) -> int | None:
        """The hero whose player may send this too, or None if it is the GM's alone."""
        return None


class LinkCommand(Command, ABC):
    """What travels in a link: a command that adds it to a campaign."""

    kind: str
    caveat: ClassVar[str] = "Notes and conditions stay behind."

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    def changes(self, state: Any) -> list[str] | None:
        """What it would change, if it is a hero who is in this campaign already."""
        return None

    def as_copy(self, state: Any) -> Self:
        """The same, but to be added beside that hero."""
        return self


class SheetChange(Command, ABC):
    """All that a player changed on their sheet away from the table, to be checked at the next meeting."""


class Game(ABC, Generic[State]):
    name: str
    state: type[State]
    shares: tuple[type[LinkCommand], ...] = ()
    # By name, those that a `plain_roll` is usually made against.
    difficulties: Mapping[str, int] = {}

    @property
    def kind(self) -> str:
        return self.state().kind

    @abstractmethod
    def ids(self, state: State) -> list[int]:
        """Of everything that has one."""

    @abstractmethod
    def heroes(self, state: State) -> dict[int, str]:
        """The names of those who are in play, by id."""

    @abstractmethod
    def cast(self, state: State) -> Cast[State]:
        """The heroes, as a scene check sees them."""

    @abstractmethod
    def for_players(self, state: State, *, numbers: bool) -> State:
        """A state that is built afresh from what players may know, with or without the enemies' numbers."""

    @abstractmethod
    def table_view(self, state: State) -> TableView:
        """The cards and dice, given what `for_players` returned."""

    def verify(self, state: State) -> None:
        """Refuse a state whose parts do not fit together."""

    def in_order(self, state: State, play: Play) -> State:
        """Whatever follows by itself from any command."""
        return state

    def is_in_a_scene(self, state: State) -> bool:
        return False

    def waiting_on(self, state: State) -> object:
        """What the table must answer before play goes on, or None."""
        return None

    def plain_roll(
        self,
        state: State,
        hero: int,
        difficulty: int | None = None,
        stat: int | None = None,
        *,
        is_own: bool = False,
    ) -> Askable:
        """One hero's roll against a difficulty. One that `is_own` was their idea, and may use their turn."""
        raise Refusal(f"{self.name} has no roll for one hero.")

    def sheet_alone(self, state: State, hero: int) -> State | None:
        """A state with only this hero, if there is anything that their player can change between nights."""
        return None

    def change_between(self, before: State, after: State, hero: int) -> SheetChange | None:
        """Of two that began as a `sheet_alone`."""
        return None

    def readings(self, state: State) -> Iterator[tuple[int, str, str]]:
        """Whatever a roll can change, for a correction's preview: its id, its name and how it stands."""
        party = self.cast(state).party()
        for tag in (
            *party.shared_tags,
            *(t for one in party.members for t in (*one.story_tags, *one.weaknesses)),
        ):
            yield tag.id, tag.name, "spent" if tag.spent else "ready"

    def library(self, state: State) -> Sequence[Named]:
        """What the GM has prepared that is part of the game's own state."""
        return ()

    def taking_in(self, state: State, entry: Named, *, replaces: bool) -> Command:
        """For an entry of another copy's `library`. One that `replaces` takes its namesake's place."""
        raise NotImplementedError

    def tags_of(self, state: State, hero: int) -> Iterable[str]:
        """Those that say most of a hero first, for their emblem."""
        return ()

    def is_a_boss(self, state: State, enemy: int) -> bool:
        return False

    def hero_names(self, state: State) -> Mapping[int, str]:
        """Of everyone who has been in the party."""
        return {}

    def tags_in_a_roll(self, state: State) -> Mapping[int, str]:
        """By id, the names of tags that count in a roll that is not settled yet."""
        return {}

    def dialect(self, state: State) -> Dialect:
        """How its part of a scene is read and written."""
        return Dialect()

    def set_up(self, state: State, setup: Setup, play: Play, *, turns: bool) -> State:
        """Put its part of a scene on the table, with or without an action scene."""
        return state

    def switched(
        self, state: State, setup: Setup | None, brought: Collection[int], play: Play, *, turns: bool
    ) -> State:
        """Go on with the same scene, with or without turns. `setup` is None once its enemies have come."""
        return state

    def struck(self, state: State, brought: Collection[int], play: Play) -> State:
        """Clear the table for the next scene. `brought` holds the ids of what the last one put there."""
        return state
