"""House rules and optional rules."""

from dataclasses import dataclass, replace

from ..core.play import Play
from .heroes.stats import with_every_stat
from .table.command import TableCommand
from .table.state import Award, Switch, Table

HOUSE_RULES: dict[Switch, tuple[str, str]] = {
    "irrelevant_always_exhausts": ("Irrelevant tags always exhaust", "Even when the roll fails."),
    "reroll_ties": ("Reroll ties", "Otherwise a tie goes to the hero, or to whoever started it."),
    "fresh_cycle": ("Fresh cycle", "An enemy's tags all come back together, once all have been used."),
    "enemies_never_double_down": ("Enemies never double down", "Otherwise the GM chooses each time."),
}
OPTIONAL_RULES: dict[Switch, tuple[str, str]] = {
    "custom_stats": ("Custom stats", "Rename the stats or add more. Each new one adds a 3◆ to the spread."),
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
        table = replace(table, switches=(*others, self.switch) if self.on else others)
        return with_every_stat(table) if table.uses("custom_stats") else table


@dataclass(frozen=True)
class SetNightlyExperience(TableCommand):
    amount: Award

    def run(self, table: Table, play: Play) -> Table:
        play.note("settings_changed", f"A game night now gives {self.amount} experience.")
        return replace(table, nightly_experience=self.amount)
