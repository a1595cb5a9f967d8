"""Stats that are given as they are needed, and the optional rule of custom stats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.limits import Id
from ...core.play import Play
from ...core.refusal import Refusal
from ..table.command import TableCommand
from ..table.hero import MAX_STATS, Hero, Level, StatIndex
from ..table.state import StatNames, Table
from .creation import fitted


@dataclass(frozen=True)
class GiveStat(TableCommand):
    """Fill in a stat that was unknown."""

    who: Id
    stat: StatIndex
    level: Level

    def run(self, table: Table, play: Play) -> Table:
        holder, at = table.holder(self.who), self.stat
        if at >= len(table.stats):
            raise Refusal("This campaign has no such stat.", "stat")
        label = f"{holder.name}'s {table.stats[at]}"
        if holder.stats[at]:
            raise Refusal(f"{label} is {holder.stats[at]}◆ already.")
        play.announce("sheet_written", f"{label} is {self.level}◆.", holder.id)
        return table.with_(replace(holder, stats=(*holder.stats[:at], self.level, *holder.stats[at + 1 :])))

    def chooser(self, state: Table) -> int | None:
        return next((one.owners[0] for one in state.side_sheets if one.id == self.who), self.who)


@dataclass(frozen=True)
class NameStats(TableCommand):
    """Rename the stats in place, and add or drop those at the end."""

    stats: StatNames

    def run(self, table: Table, play: Play) -> Table:
        if not table.uses("custom_stats"):
            raise Refusal("Turn on custom stats in the campaign's settings first.")
        names = [name.casefold() for name in self.stats]
        for at, name in enumerate(names):
            if name in names[:at]:
                raise Refusal(f"There are two stats called {self.stats[at]}.", f"stats.{at}")
        play.note("settings_changed", f"The stats are now {', '.join(self.stats)}.")
        return with_every_stat(replace(table, stat_names=self.stats))


def can_add_stats(table: Table, names: Sequence[str]) -> bool:
    """Not while other stats are switched off, since the heroes still hold their levels in those."""
    every = [name.casefold() for name in (*table.stats, *names)]
    return table.stats == table.stat_names and len(set(every)) == len(every) <= MAX_STATS


def with_more_stats(table: Table, names: tuple[str, ...]) -> Table:
    switches = table.switches if table.uses("custom_stats") else (*table.switches, "custom_stats")
    return (
        with_every_stat(replace(table, switches=switches, stat_names=table.stats + names)) if names else table
    )


def with_every_stat(table: Table) -> Table:
    """Give everyone a place for each named stat, and for no other."""
    size = len(table.stat_names)
    heroes = tuple(
        replace(
            hero,
            stats=fitted(hero.stats, size),
            attack_stat=min(hero.attack_stat, size - 1),
            defence_stat=min(hero.defence_stat, size - 1),
        )
        for hero in table.heroes
    )
    sheets = tuple(replace(sheet, stats=fitted(sheet.stats, size)) for sheet in table.side_sheets)
    return replace(table, heroes=heroes, side_sheets=sheets)


def usual_stat(table: Table, hero: Hero, *, attacking: bool) -> int:
    """The one that they last used so, unless it is out of play."""
    last, default = (
        (hero.attack_stat, Hero.attack_stat) if attacking else (hero.defence_stat, Hero.defence_stat)
    )
    return last if last < len(table.stats) else default
