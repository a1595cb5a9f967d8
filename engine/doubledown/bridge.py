"""Our house rule for running an OSR+ scene check with Double Down heroes."""

from dataclasses import dataclass
from typing import Self

from ..core.play import Play
from ..core.refusal import Refusal
from ..scenecheck.party import Member, Party, Trait
from .harm import wear_tag
from .hero import Hero
from .table import Table


@dataclass(frozen=True)
class Bridge:
    """A stat is the attribute, a ready tag is the skill or story tag, and any tag can be the weakness."""

    table: Table

    def party(self) -> Party:
        members = tuple(_member(hero) for hero in self.table.heroes if hero.is_standing)
        return Party(self.table.stats, members, bridged=True)

    def after_roll(self, helped: tuple[int, ...], weakness: int | None, play: Play, *, poor: bool) -> Self:
        table = self.table
        for tag in helped:
            table = wear_tag(table, tag, play, exhausts=not poor)
        return type(self)(table)

    def after_fate(self, hero: int, play: Play) -> Self:
        raise Refusal("Double Down heroes have no fate points.")

    def after_stance(self, stance: int) -> Self:
        raise Refusal("Double Down heroes have no stances.")


def _member(hero: Hero) -> Member:
    # The cheapest first: all give +2 here, so that is the one to suggest.
    by_level = sorted(hero.tags, key=lambda tag: (tag.kind != "lasting", not tag.name, tag.level))
    tags = tuple(Trait(tag.id, tag.title, tag.exhausted) for tag in by_level)
    weaknesses = tuple(Trait(tag.id, tag.name) for tag in tags)
    return Member(hero.id, hero.name, hero.stats, (0,) * len(hero.stats), 0, tags, tags, weaknesses)
