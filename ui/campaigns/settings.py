"""A campaign's settings, the keyboard shortcuts, and the credits."""

from engine.campaign import RenameCampaign, Reveal
from engine.doubledown.hero import STATS
from engine.doubledown.settings import HOUSE_RULES, OPTIONAL_RULES, NameStats, SetSwitch
from engine.doubledown.table import Switch, Table
from ui.actions import fill, send, show
from ui.campaigns.manage import exports
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, primary, row_button, switch
from ui.kit.widgets.fields import error, text_box, text_field
from ui.kit.widgets.layout import buttons, grid, hint, rows, section
from ui.pages import Page, View, screen, sheet, tall_sheet

SHORTCUTS = {
    "U or Ctrl+Z": "Undo",
    "Y or Ctrl+Shift+Z": "Redo",
    "R": "Roll",
    "S": "Stand, apply, or settle an act",
    "D": "Double down",
    "T": "Tension",
    "C": "Scene checks (OSR+)",
    "A": "Add",
    "J": "Journal",
    "P": "Player view, and back",
    "M": "Menu",
    "Enter": "The next text box or, from the last, the main button",
    "Esc": "Close the sheet, or go back",
}
CREDITS = (
    "Double Down is a free game published at doubledown.help under CC BY-NC 4.0. "
    "The app follows its edition of 15 April 2026.",
    "OSR+ is published at osrplus.com, all rights reserved. The app uses none of its text or art.",
    "Table Stakes is unofficial, and is not endorsed by the makers of either game.",
    "It runs on PyScript, Pyodide and Python, with MarkupSafe, idiomorph, Workbox, uqr, Lucide's icons, "
    "and the Fraunces and Figtree typefaces.",
    "Nothing that you enter leaves this device unless you export or share it.",
)


@screen
def settings(view: View) -> Page:
    campaign, game = view.campaign, view.campaign.game
    odds, numbers = campaign.show_odds, campaign.show_enemy_numbers
    shown = [
        switch(
            "Show odds", "Exact chances before each gamble.", send(Reveal("odds", not odds), "stay"), on=odds
        )
    ]
    rules: list[Markup] = []
    if isinstance(game, Table):
        intent = send(Reveal("enemy_numbers", not numbers), "stay")
        shown.append(switch("Players see enemy numbers", "Bonus, health and tags.", intent, on=numbers))
        stats = row_button(
            "Name the stats", ", ".join(game.stats), show("campaigns.settings.stat_names"), "pencil"
        )
        rules = [
            section("House rules", rows(_switches(game, HOUSE_RULES))),
            section(
                "Optional rules", rows(_switches(game, OPTIONAL_RULES), game.uses("custom_stats") and stats)
            ),
        ]
    rename = row_button("Rename", campaign.name, show("campaigns.settings.rename"), "pencil")
    keys = row_button("Keyboard shortcuts", "", show("campaigns.settings.shortcuts"), "keyboard")
    credit = row_button("About and credits", "", show("campaigns.settings.about"), "info")
    body = h(
        "div.columns",
        section("This campaign", rows(rename, exports(view, view.campaign_id or ""))),
        section("What is shown", rows(shown)),
        rules,
        section("The app", rows(keys, credit)),
    )
    return Page("Settings", body)


def _switches(table: Table, rules: dict[Switch, tuple[str, str]]) -> list[Markup]:
    return [
        switch(title, detail, send(SetSwitch(name, not table.uses(name)), "stay"), on=table.uses(name))
        for name, (title, detail) in rules.items()
    ]


@sheet
def rename(view: View) -> Page:
    name = view.campaign.name
    command = RenameCampaign(view.text("name", name))
    return Page("Rename", text_field(view, "name", "Campaign name", name), primary("Rename", send(command)))


@tall_sheet
def stat_names(view: View) -> Page:
    count = view.number("count", len(view.table.stats))
    old = [*view.table.stats, *[""] * count][:count]
    fields = {f"stats.{at}": name for at, name in enumerate(old)}
    body = join(
        [
            join(text_box(view, field, f"Stat {at}", fields[field]), error(view, field))
            for at, field in enumerate(fields, 1)
        ],
        buttons(
            button("Add a stat", fill({"count": count + 1}), icon="plus"),
            count > len(STATS) and button("Drop the last", fill({"count": count - 1}), icon="minus"),
        ),
        hint("Each hero starts a new stat at 3◆."),
    )
    names = tuple(view.text(field, name) for field, name in fields.items())
    return Page("Stats", body, primary("Save", send(NameStats(names))))


@sheet
def shortcuts(view: View) -> Page:
    table = grid(("Key", "Does"), [(h("kbd", key), does) for key, does in SHORTCUTS.items()])
    return Page(
        "Keyboard shortcuts", join(table, hint("Tab reaches every button; Enter or Space presses it."))
    )


@sheet
def about(view: View) -> Page:
    licences = h(
        "a", "Licences of the bundled libraries", href="licenses.txt", target="_blank", rel="noopener"
    )
    return Page("About Table Stakes", join([h("p", line) for line in CREDITS], licences))
