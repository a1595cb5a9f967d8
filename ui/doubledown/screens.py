"""Double Down, as the shared pages plug it in."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.campaign import Campaign
from engine.doubledown.shared import SharedEncounter, SharedEnemy
from engine.plugin import Shared
from engine.samples.dragon import dragon_fight
from engine.samples.mill import mill_fight
from ui.doubledown.enemies.encounters import EncountersPage
from ui.doubledown.enemies.forecast import ForecastPage
from ui.doubledown.enemies.forms import NewEnemyPage
from ui.doubledown.enemies.library import LibraryPage
from ui.doubledown.fight.clocks import ClockPage
from ui.doubledown.fight.scene import PlacePage
from ui.doubledown.fight.table import TablePage
from ui.doubledown.heroes.forms import EditSideSheetPage, NewHeroPage
from ui.doubledown.heroes.rest import RestPage
from ui.doubledown.party import EndNightPage, PartyPage
from ui.doubledown.rolling.choice import ChoicePage
from ui.doubledown.rolling.death_roll import DeathRollPage
from ui.doubledown.rolling.tension import TensionPage
from ui.doubledown.settings import rule_sections, shown_switches
from ui.kit.intents import show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import GameScreens, Link, Page, Sample
from ui.kit.widgets.buttons import button, icon
from ui.reference.scenechecks import SCENE_CHECK
from ui.reference.topics import folds

from .papers import papers, preview
from .reference import BRIDGE, TOPICS


class DoubleDownScreens(GameScreens):
    icon = "swords"
    pitch = "Turn by turn with a d20: contested rolls, boons and banes. It can run scene checks too."
    sample_pitch = "Turn by turn: one dragon, or a crowd in a burning mill."
    samples = (Sample("Try the dragon fight", dragon_fight), Sample("Try a whole party", mill_fight))
    menu = (
        Link("Party", "users", PartyPage()),
        Link("Rest", "tent", RestPage()),
        Link("End the night", "moon", EndNightPage()),
        Link("Enemy library", "skull", LibraryPage()),
        Link("Encounters", "swords", EncountersPage()),
        Link("Forecast", "chart-no-axes-column", ForecastPage()),
    )

    def table(self) -> Page:
        return TablePage()

    def decision(self, campaign: Campaign) -> Page | None:
        table = campaign.table
        return ChoicePage() if table.roll else DeathRollPage() if table.falls else None

    def dock_tool(self, campaign: Campaign) -> Markup:
        return _tension_tool(campaign.table.tension)

    def additions(self, campaign: Campaign) -> list[Link]:
        table = campaign.table
        return [
            Link("Enemy", "skull", NewEnemyPage(), "A name, a bonus and some health"),
            Link("From the library", "book-open", LibraryPage(), "Ready-made enemies, and your own"),
            Link("Encounter", "swords", EncountersPage(), "Something you prepared"),
            Link("Hero", "user-plus", NewHeroPage(), "A name is enough to begin"),
            *[Link("Side sheet", "paw-print", EditSideSheetPage(), "A pet, ship or guild")]
            * table.uses("side_sheets"),
            Link("Clock", "timer", ClockPage(), "How close the guards are"),
            *[Link("Place", "map-pin", PlacePage(), "Who is where")] * bool(table.scene),
        ]

    def settings(self, campaign: Campaign) -> tuple[list[Markup], list[Markup]]:
        return shown_switches(campaign), rule_sections(campaign.table)

    def rulebooks(self) -> Mapping[str, tuple[str, Sequence[Markup]]]:
        return {
            "turns": ("Double Down", folds(TOPICS)),
            "checks": ("Scene checks", folds((*SCENE_CHECK, BRIDGE))),
        }

    def papers(self, campaign: Campaign) -> Mapping[str, Markup]:
        return papers(campaign.table)

    def preview(self, shared: Shared) -> Markup:
        return preview(shared)

    def page_for(self, shared: Shared) -> Page | None:
        return {SharedEnemy.kind: LibraryPage(), SharedEncounter.kind: EncountersPage()}.get(shared.kind)


@lru_cache(maxsize=16)
def _tension_tool(tension: int) -> Markup:
    pool = join("Tension ", h("span.pool", icon("flame"), h("b", tension)))
    return button(pool, show(TensionPage()), "tool.tension", key="t")
