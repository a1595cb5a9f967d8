"""House rules and optional rules."""

from dataclasses import dataclass, replace

from ..core.play import Play
from ..core.refusal import Refusal
from .command import TableCommand
from .hero import EXTRA_STAT_LEVEL
from .table import StatNames, Switch, Table

HOUSE_RULES: dict[Switch, tuple[str, str]] = {
    "irrelevant_always_exhausts": ("Irrelevant tags always exhaust", "Even when the roll fails."),
    "reroll_ties": ("Reroll ties", "Otherwise a tie goes to the hero, or to whoever started it."),
    "fresh_cycle": ("Fresh cycle", "An enemy's tags all come back together, once all have been used."),
    "enemies_never_double_down": ("Enemies never double down", "Otherwise the GM chooses each time."),
}
OPTIONAL_RULES: dict[Switch, tuple[str, str]] = {
    "custom_stats": ("Custom stats", "Rename the stats or add more. Each new one starts at 3◆."),
    "random_stats": ("Random stats", "Each stat of a new hero is half a d10, rounded up."),
    "death_roll": ("Death roll", "When a hero would go OUT, a bare d20: 1 is death, and 20 holds on."),
    "corruption": ("Corruption", "Going OUT while resisting it leaves a tag that costs stress to use."),
    "side_sheets": ("Side sheets", "Pets, ships and guilds, with stats and tags of their own."),
}


@dataclass(frozen=True)
class SetSwitch(TableCommand):
    """Turn a house rule or an optional rule on or off, for rolls still to come."""

    switch: Switch
    on: bool

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        title, _ = (HOUSE_RULES | OPTIONAL_RULES)[self.switch]
        play.note("settings_changed", f"{title}: {'on' if self.on else 'off'}.")
        others = tuple(switch for switch in table.switches if switch != self.switch)
        return replace(table, switches=(*others, self.switch) if self.on else others)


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
        size = len(names)

        def fitted(levels: tuple[int, ...]) -> tuple[int, ...]:
            return (levels + (EXTRA_STAT_LEVEL,) * size)[:size]

        heroes = tuple(
            replace(
                hero,
                stats=fitted(hero.stats),
                attack_stat=min(hero.attack_stat, size - 1),
                defence_stat=min(hero.defence_stat, size - 1),
            )
            for hero in table.heroes
        )
        sheets = tuple(replace(sheet, stats=fitted(sheet.stats)) for sheet in table.side_sheets)
        play.note("settings_changed", f"The stats are now {', '.join(self.stats)}.")
        return replace(table, stats=self.stats, heroes=heroes, side_sheets=sheets)
