"""OSR+, as the engine plugs it in."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from ..adventures.adventure import Setup
from ..adventures.dialect import Dialect
from ..checks.grades import TARGETS
from ..checks.solo import RollCheck
from ..checks.state import Checks
from ..core.play import Play
from ..display.views import TableView
from ..plugin import Game
from ..request import Askable
from .roster import Roster
from .setting import ClearScene, set_up, setting_in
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
        ids = {hero.id for hero in heroes}
        return Roster(
            heroes=heroes,
            shared_tags=state.shared_tags,
            scene_places=state.scene_places,
            clocks=tuple(one for one in state.clocks if not one.secret),
            conditions=tuple(one for one in state.conditions if one.on in ids),
        )

    def verify(self, state: Roster) -> None:
        state.named(
            [*(one.on for one in state.conditions), *(who for one in state.places() for who in one.members)]
        )

    def readings(self, state: Roster) -> Iterator[tuple[int, str, str]]:
        yield from super().readings(state)
        yield from ((one.id, one.name, f"{one.filled} of {one.size}") for one in state.clocks)

    def dialect(self, state: Roster) -> Dialect:
        # It brings in the Markdown parser, which is loaded on demand.
        from .dialect import SettingDialect

        return SettingDialect()

    def set_up(self, state: Roster, setup: Setup, play: Play, *, turns: bool) -> Roster:
        return set_up(state, setting_in(setup), play)

    def struck(self, state: Roster, brought: Collection[int], play: Play) -> Roster:
        return ClearScene().run(state, Checks(), play)
