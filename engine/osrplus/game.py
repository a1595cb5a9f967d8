"""OSR+, as the engine plugs it in."""

from dataclasses import replace

from ..display.views import TableView
from ..plugin import Game
from .roster import Roster
from .sharing import SharedAdventurer
from .view import table_view


class OsrPlusGame(Game[Roster]):
    name = "OSR+"
    state = Roster
    shares = (SharedAdventurer,)

    def ids(self, state: Roster) -> list[int]:
        return state.ids()

    def heroes(self, state: Roster) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.active}

    def hero_names(self, state: Roster) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.heroes if hero.status != "deleted"}

    def cast(self, state: Roster) -> Roster:
        return state

    def table_view(self, state: Roster) -> TableView:
        return table_view(state)

    def for_players(self, state: Roster, *, numbers: bool) -> Roster:
        heroes = tuple(replace(hero, notes="") for hero in state.active)
        return Roster(heroes=heroes, shared_tags=state.shared_tags)
