"""Double Down's own settings."""

from dataclasses import dataclass, replace
from typing import Self

from engine.campaign import Campaign, Reveal
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.settings import HOUSE_RULES, OPTIONAL_RULES, SetNightlyExperience, SetSwitch
from engine.doubledown.table.hero import STATS
from engine.doubledown.table.state import Switch, Table
from ui.kit.fields import rows_of
from ui.kit.intents import send, set_to, show
from ui.kit.markup import Markup, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary, row_button, switch
from ui.kit.widgets.inputs import error, line, steps, text_box
from ui.kit.widgets.layout import buttons, hint, rows, section


def shown_switches(campaign: Campaign) -> list[Markup]:
    numbers = campaign.show_enemy_numbers
    flip = send(Reveal("enemy_numbers", not numbers), "stay")
    return [switch("Players see enemy numbers", "Bonus, health and tags.", flip, on=numbers)]


def rule_sections(table: Table) -> list[Markup]:
    stats = table.uses("custom_stats") and row_button(
        "Name the stats", ", ".join(table.stats), show(StatNamesPage()), "pencil"
    )
    nightly = steps(
        "experience a night", table.nightly_experience, 0, 99, lambda n: send(SetNightlyExperience(n), "stay")
    )
    return [
        section(
            "House rules",
            rows(_switches(table, HOUSE_RULES)),
            line("Experience a night", nightly, "The book gives 5, or 2 to 3 in a long campaign."),
        ),
        section("Optional rules", rows(_switches(table, OPTIONAL_RULES), stats)),
    ]


def _switches(table: Table, rules: dict[Switch, tuple[str, str]]) -> list[Markup]:
    return [
        switch(title, detail, send(SetSwitch(name, not table.uses(name)), "stay"), on=table.uses(name))
        for name, (title, detail) in rules.items()
    ]


@tall_sheet("doubledown.stat_names")
@dataclass(frozen=True)
class StatNamesPage(Page):
    stats: tuple[str, ...] = ()

    def prefilled(self, view: View) -> Self:
        return replace(self, stats=view.campaign.table.stats)

    def draw(self, view: View) -> Content:
        stats = self.field(lambda f: f.stats)
        body = join(
            [
                join(text_box(view, name, f"Stat {at}"), error(view, name))
                for at, name in enumerate(rows_of(stats), 1)
            ],
            error(view, stats),
            buttons(
                button("Add a stat", set_to(stats, (*self.stats, "")), icon="plus"),
                len(self.stats) > len(STATS)
                and button("Drop the last", set_to(stats, self.stats[:-1]), icon="minus"),
            ),
            hint("Each new stat adds a 3◆ to the spread. Its level is asked for at its first roll."),
        )
        return Content("Stats", body, primary("Save", send(NameStats(tuple(map(str.strip, self.stats))))))
