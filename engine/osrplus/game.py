"""OSR+, as the engine plugs it in."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..checks.grades import TARGETS
from ..checks.solo import RollCheck
from ..display.views import TableView
from ..plugin import Game
from ..request import Askable
from .roster import Roster
from .sharing import SharedAdventurer
from .view import table_view


class OsrPlusGame(Game[Roster]):
    name = "OSR+"
    state = Roster
    shares = (SharedAdventurer,)
    difficulties: Mapping[str, int] = {"Success check": 0, **TARGETS}

    def ids(self, state: Roster) -> list[int]:
        return state.ids()

    def heroes(self, state: Roster) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.active}

    def hero_names(self, state: Roster) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.heroes if hero.status != "deleted"}

    def cast(self, state: Roster) -> Roster:
        return state

    def plain_roll(
        self,
        state: Roster,
        hero: int,
        difficulty: int | None = None,
        stat: int | None = None,
        *,
        is_own: bool = False,
    ) -> Askable:
        check = RollCheck(hero, state.party().member(hero).best_attribute if stat is None else stat)
        return replace(check, kind="target", target=difficulty) if difficulty else check

    def tags_of(self, state: Roster, hero: int) -> Iterable[str]:
        return (one.name for one in (*state.hero(hero).story_tags, *state.hero(hero).skills))

    def table_view(self, state: Roster) -> TableView:
        return table_view(state)

    def for_players(self, state: Roster, *, numbers: bool) -> Roster:
        heroes = tuple(replace(hero, notes="") for hero in state.active)
        return Roster(heroes=heroes, shared_tags=state.shared_tags)
