"""OSR+, as the engine plugs it in."""

from dataclasses import replace

from ..plugin import Game
from ..seats.seen import SeenTable
from .roster import Roster
from .seen import seen_table
from .sharing import SharedAdventurer


class OsrPlusGame(Game[Roster]):
    name = "OSR+"
    state = Roster
    shares = (SharedAdventurer,)

    def ids(self, state: Roster) -> list[int]:
        return state.ids()

    def heroes(self, state: Roster) -> list[int]:
        return [hero.id for hero in state.active]

    def hero_names(self, state: Roster) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.heroes if hero.status != "deleted"}

    def cast(self, state: Roster) -> Roster:
        return state

    def seen(self, state: Roster, *, numbers: bool) -> SeenTable:
        return seen_table(state)

    def shown(self, state: Roster, *, numbers: bool) -> Roster:
        heroes = tuple(replace(hero, notes="") for hero in state.active)
        return Roster(heroes=heroes, shared_tags=state.shared_tags)
