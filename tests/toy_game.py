"""A third game, as small as one can be: a count of sheep."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from engine.checks.party import Party
from engine.core.limits import Tally
from engine.display.views import CardView, SideView, TableView
from engine.plugin import Game, GameCommand


@dataclass(frozen=True)
class Flock:
    kind: Literal["flock"] = "flock"
    sheep: Tally = 0


@dataclass(frozen=True)
class CountSheep(GameCommand[Flock]):
    game = "flock"

    def applied(self, state, checks, play):
        more = play.roll(6)
        play.announce("corrected", f"{more} more sheep.")
        return replace(state, sheep=state.sheep + more)


@dataclass(frozen=True)
class LoseSheepQuietly(GameCommand[Flock]):
    game = "flock"

    def applied(self, state, checks, play):
        return replace(state, sheep=state.sheep - 1)


class Nobody(NamedTuple):
    state: Flock

    def party(self):
        return Party((), ())


class FlockGame(Game[Flock]):
    name = "Flock"
    state = Flock

    def ids(self, state):
        return []

    def heroes(self, state):
        return {}

    def cast(self, state):
        return Nobody(state)

    def for_players(self, state, *, numbers):
        return state

    def table_view(self, state):
        return TableView((SideView("The field", (CardView(f"{state.sheep} sheep"),)),))
