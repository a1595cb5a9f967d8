"""Double Down, as the engine plugs it in."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..adventures.adventure import Setup
from ..adventures.dialect import Dialect
from ..core.namesakes import Named, namesake
from ..core.play import Command, Play
from ..display.views import TableView
from ..plugin import Game, SheetChange
from ..request import Askable
from .checks import Bridge
from .enemies.library import AddToLibrary, EditInLibrary, creatures
from .fight.rotation import in_order
from .prep import staging
from .prep.encounter import fight_in
from .rolling.intention import Picks, RollChoices
from .seat import week
from .seat.display import table_view
from .seat.view import PlayersTable, for_players
from .sharing import SharedEncounter, SharedEnemy, SharedHero
from .table import integrity
from .table.enemy import StatBlock
from .table.outcomes import BANDS
from .table.state import Table

# Its fall gets a moment on the stage.
BOSS_HEALTH = 6


class DoubleDownGame(Game[Table]):
    name = "Double Down"
    state = Table
    shares = (SharedHero, SharedEnemy, SharedEncounter)
    difficulties: Mapping[str, int] = {band.name: band.usual for band in BANDS}

    def ids(self, state: Table) -> list[int]:
        return integrity.ids(state)

    def heroes(self, state: Table) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.party}

    def cast(self, state: Table) -> Bridge:
        return Bridge(state)

    def table_view(self, state: Table) -> TableView:
        assert isinstance(state, PlayersTable)
        return table_view(state)

    def for_players(self, state: Table, *, numbers: bool) -> Table:
        return for_players(state, numbers=numbers)

    def verify(self, state: Table) -> None:
        integrity.verify(state)

    def in_order(self, state: Table, play: Play) -> Table:
        return in_order(state, play)

    def is_in_a_scene(self, state: Table) -> bool:
        return state.scene is not None

    def waiting_on(self, state: Table) -> object:
        return state.roll or state.falls or None

    def plain_roll(
        self,
        state: Table,
        hero: int,
        difficulty: int | None = None,
        stat: int | None = None,
        *,
        is_own: bool = False,
    ) -> Askable:
        choices = RollChoices(hero, attacks=False, picks=(Picks(hero, stat),))
        plan = (choices if is_own else replace(choices, turn=False, clock=0)).intention(state)
        return (plan if difficulty is None else replace(plan, difficulty=difficulty)).command()

    def sheet_alone(self, state: Table, hero: int) -> Table:
        return week.sheet_alone(state, hero)

    def change_between(self, before: Table, after: Table, hero: int) -> SheetChange | None:
        return week.change_between(before, after, hero)

    def readings(self, state: Table) -> Iterator[tuple[int, str, str]]:
        for enemy in state.enemies:
            yield enemy.id, enemy.name, f"{enemy.health} health" if enemy.health else "defeated"
        for hero in state.heroes:
            yield hero.id, hero.name, "OUT" if hero.is_out else f"{hero.stress} stress"
        for holder in state.holders:
            for tag in holder.tags:
                yield tag.id, f"{holder.name}'s {tag.label}", "exhausted" if tag.exhausted else "ready"
        yield 0, "Tension", str(state.tension)
        if scene := state.scene:
            yield 0, "To act", scene.acting.name
            for who in scene.members:
                yield (
                    who,
                    f"{state.member(who).name}'s turn",
                    "taken" if who in scene.exhausted else "to come",
                )

    def library(self, state: Table) -> Sequence[Named]:
        return state.library

    def taking_in(self, state: Table, entry: Named, *, replaces: bool) -> Command:
        assert isinstance(entry, StatBlock)
        old = namesake(entry.name, (one.block for one in creatures(state))) if replaces else None
        return EditInLibrary(old.name, entry) if old else AddToLibrary((entry,))

    def tags_of(self, state: Table, hero: int) -> Iterable[str]:
        return (tag.name for tag in state.holder(hero).tags)

    def is_a_boss(self, state: Table, enemy: int) -> bool:
        return any(one.id == enemy and one.block.health >= BOSS_HEALTH for one in state.enemies)

    def hero_names(self, state: Table) -> dict[int, str]:
        return {hero.id: hero.name for hero in state.heroes if hero.status != "deleted"}

    def tags_in_a_roll(self, state: Table) -> dict[int, str]:
        return {tag.id: tag.label for tag in state.rolling_tags}

    def dialect(self, state: Table) -> Dialect:
        # It brings in the Markdown parser, which is loaded on demand.
        from .prep.dialect import FightDialect

        return FightDialect(creature.block for creature in creatures(state))

    def set_up(self, state: Table, setup: Setup, play: Play, *, turns: bool) -> Table:
        return staging.set_up(state, fight_in(setup), play, turns=turns)

    def switched(
        self, state: Table, setup: Setup | None, brought: Collection[int], play: Play, *, turns: bool
    ) -> Table:
        return staging.switched(state, fight_in(setup) if setup else None, brought, play, turns=turns)

    def struck(self, state: Table, brought: Collection[int], play: Play) -> Table:
        return staging.struck(state, brought, play)
