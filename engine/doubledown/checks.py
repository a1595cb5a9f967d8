"""Our house rule for running an OSR+ scene check with Double Down heroes."""

from dataclasses import dataclass
from typing import Self

from ..checks.party import Member, Party, Trait
from ..core.play import Play
from ..core.refusal import Refusal
from ..scenery.clocks import after_act
from .fight.harm import wear_tag
from .table.hero import Hero, Tag, spare_tags
from .table.state import Table


@dataclass(frozen=True)
class Bridge:
    """A stat is the attribute, a ready tag is the skill or story tag, and any tag can be the weakness."""

    state: Table

    def party(self) -> Party:
        table = self.state
        heroes = [hero for hero in table.heroes if hero.is_standing]
        busy = frozenset(tag.id for tag in table.rolling_tags)
        return Party(
            table.stats,
            tuple(_member(hero, len(table.stats)) for hero in heroes),
            bridged=True,
            levels={tag.id: tag.level for hero in heroes for tag in hero.tags},
            busy=busy,
            spares=frozenset().union(*(spare_tags(t for t in h.tags if t.id not in busy) for h in heroes)),
        )

    def after_roll(self, helped: tuple[int, ...], weakness: int | None, play: Play, *, poor: bool) -> Self:
        table = self.state
        for tag in helped:
            table = wear_tag(table, tag, play, exhausts=not poor)
        return type(self)(table)

    def after_act(self, result: str, play: Play) -> Self:
        return type(self)(after_act(self.state, result, play))

    def after_fate(self, hero: int, play: Play) -> Self:
        raise Refusal("Double Down heroes have no fate points.")

    def after_stance(self, stance: int) -> Self:
        raise Refusal("Double Down heroes have no stances.")


def _cheapest_first(hero: Hero) -> list[Tag]:
    """All give +2 here, so that is the one to suggest."""
    return sorted(hero.tags, key=lambda tag: (tag.kind != "lasting", not tag.name, tag.level))


def _member(hero: Hero, stats: int) -> Member:
    tags = tuple(Trait(tag.id, tag.title, tag.exhausted) for tag in _cheapest_first(hero))
    weaknesses = tuple(Trait(tag.id, tag.name) for tag in tags)
    return Member(hero.id, hero.name, hero.stats[:stats], (0,) * stats, 0, tags, tags, weaknesses)
