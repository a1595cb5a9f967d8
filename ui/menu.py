"""The two sheets that the dock opens."""

from engine.doubledown.table import Table
from ui.actions import swap
from ui.campaigns.home import close_campaign, offline_status
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, row_button
from ui.kit.widgets.layout import rows
from ui.pages import Page, View, sheet


def _tile(label: str, icon: str, route: str) -> Markup:
    return button(label, swap(route), "tile", icon=icon)


@sheet
def menu(view: View) -> Page:
    if isinstance(view.campaign.game, Table):
        own = [
            _tile("Party", "users", "doubledown.party.party"),
            _tile("Rest", "tent", "doubledown.downtime.rest"),
            _tile("End the night", "moon", "doubledown.downtime.end_night"),
            _tile("Enemy library", "skull", "prep.library.library"),
            _tile("Encounters", "swords", "prep.encounters.encounters"),
            _tile("Forecast", "chart-no-axes-column", "prep.forecast.forecast"),
        ]
    else:
        own = [
            _tile("Rest", "tent", "osrplus.hero.rest"),
            _tile("New game night", "moon", "osrplus.hero.new_night"),
        ]
    tiles = h(
        "div.tiles",
        own,
        _tile("Scene checks", "dices", "checks.plans.plans"),
        _tile("Journal", "scroll-text", "journal.journal"),
        _tile("Rules", "book-open", "reference.rules.rules"),
        _tile("Print", "printer", "reference.printing.printing"),
        _tile("Settings", "settings", "campaigns.settings.settings"),
        button("Campaigns", close_campaign(), "tile", icon="library-big"),
    )
    return Page("Menu", join(tiles, offline_status(view)))


@sheet
def add(view: View) -> Page:
    game = view.campaign.game
    if isinstance(game, Table):
        options = [
            row_button(
                "Enemy", "A name, a bonus and some health", swap("doubledown.enemy_form.add_enemy"), "skull"
            ),
            row_button(
                "From the library",
                "Ready-made enemies, and your own",
                swap("prep.library.library"),
                "book-open",
            ),
            row_button("Encounter", "Something you prepared", swap("prep.encounters.encounters"), "swords"),
            row_button(
                "Hero", "A name is enough to begin", swap("doubledown.hero_form.hero_form"), "user-plus"
            ),
        ]
        if game.uses("side_sheets"):
            route = swap("doubledown.hero_form.side_sheet_form")
            options.append(row_button("Side sheet", "A pet, ship or guild", route, "paw-print"))
    else:
        options = [
            row_button("Hero", "A name is enough to begin", swap("osrplus.forms.hero_form"), "user-plus"),
            row_button(
                "Shared tag", "A story tag that anyone can use", swap("osrplus.forms.shared_tags"), "users"
            ),
        ]
    note = row_button("Journal note", "For your eyes only", swap("journal.note"), "pencil")
    return Page("Add", rows(options, note))
