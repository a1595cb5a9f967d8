"""Double Down, as the shared pages plug it in."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engine.adventures.adventure import Setup
from engine.campaign import Campaign
from engine.core.play import Command
from engine.core.sums import Unknown
from engine.doubledown.enemies.library import creatures
from engine.doubledown.heroes.creation import fitted
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.prep.encounter import fight_in
from engine.doubledown.rolling.intention import Picks
from engine.doubledown.sharing import SharedEncounter, SharedEnemy
from engine.plugin import LinkCommand
from engine.samples.dragon import dragon_fight
from engine.samples.first_games import first_fight
from engine.samples.mill import mill_fight
from engine.samples.one_shot import one_shot
from ui.adventures.people import people_link
from ui.adventures.prep import PREP
from ui.adventures.scene import NotesPage
from ui.adventures.table import WithAdventures
from ui.checks.plans import PlansPage
from ui.doubledown.enemies.forms import NewEnemyPage
from ui.doubledown.enemies.library import LibraryPage
from ui.doubledown.enemies.paste import PastePage
from ui.doubledown.fight.table import TablePage
from ui.doubledown.findings import findings
from ui.doubledown.heroes.bringing import BringHeroesPage
from ui.doubledown.heroes.forms import EditSideSheetPage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.heroes.rest import RestPage
from ui.doubledown.party import PartyPage
from ui.doubledown.prep.forecast import ForecastPage
from ui.doubledown.prep.outlooks import outlook_line
from ui.doubledown.prep.setup import EncounterPage, PersonStatsPage
from ui.doubledown.rolling.choice import ChoicePage
from ui.doubledown.rolling.death_roll import DeathRollPage
from ui.doubledown.rolling.roll import RollPage
from ui.doubledown.rolling.tension import TensionPage
from ui.doubledown.rolling.unknowns import ask_level
from ui.doubledown.settings import rule_sections, shown_switches
from ui.kit.intents import show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Finding, Link, Page, Sample, View
from ui.kit.widgets.buttons import button, icon
from ui.reference.scenechecks import SCENE_CHECK
from ui.reference.topics import chapters
from ui.scenery.clocks import ClockPage
from ui.scenery.places import PlacePage

from .guide import coach_fight
from .papers import fight_cards, papers, preview
from .reference import BRIDGE, TOPICS
from .terms import GLOSSARIES


class DoubleDownScreens(WithAdventures):
    icon = "swords"
    pitch = "Turn by turn with a d20: contested rolls, boons and banes. It can run scene checks too."
    sample_pitch = "Turn by turn: one dragon, a crowd in a burning mill, or an evening’s adventure."
    samples = (
        Sample("Try the dragon fight", dragon_fight),
        Sample("Try a whole party", mill_fight),
        Sample("Run a whole one-shot", one_shot, NotesPage()),
        Sample("Learn to run a fight", first_fight, is_guided=True),
    )
    glossaries = GLOSSARIES
    menu = (PREP, Link("Party", "users", PartyPage()), Link("Rest", "tent", RestPage()))

    def table(self) -> Page:
        return TablePage()

    def decision(self, campaign: Campaign) -> Page | None:
        table = campaign.table
        return ChoicePage() if table.roll else DeathRollPage() if table.falls else None

    def new_hero(self, campaign: Campaign, name: str) -> Command:
        return AddHero(name, fitted((), len(campaign.table.stats)))

    def ask_level(self, unknown: Unknown) -> Markup:
        return ask_level(unknown)

    def preparations(self) -> list[Link]:
        return [
            Link("Enemy library", "skull", LibraryPage(), "Ready-made enemies, and your own"),
            Link("Forecast", "chart-no-axes-column", ForecastPage(), "How the party would fare"),
            Link("Prepare an encounter", "swords", EncounterPage(), "Enemies, places and clocks"),
        ]

    def dock_tool(self, campaign: Campaign) -> Markup:
        return _tension_tool(campaign.table.tension)

    def additions(self, campaign: Campaign) -> list[Link]:
        table = campaign.table
        return [
            Link("Enemy", "skull", NewEnemyPage(), "A name, a bonus and some health"),
            Link("From the library", "book-open", LibraryPage(), "Ready-made enemies, and your own"),
            Link("Paste enemies", "clipboard-paste", PastePage(to="table"), "Stat blocks, or a spreadsheet"),
            Link("Encounter", "swords", PREP.page, "Something you prepared"),
            Link("Hero", "user-plus", NewHeroPage(), "A name is enough to begin"),
            Link(
                "Paste or open heroes", "clipboard-paste", BringHeroesPage(), "Text, a spreadsheet or the PDF"
            ),
            *[Link("Side sheet", "paw-print", EditSideSheetPage(), "A pet, ship or guild")]
            * table.uses("side_sheets"),
            people_link(campaign),
            Link("Scene check", "dices", PlansPage(), "The whole party, in one roll or three"),
            Link("Clock", "timer", ClockPage(), "How close the guards are"),
            *[Link("Place", "map-pin", PlacePage(), "Who is where")] * bool(table.scene),
        ]

    def settings(self, campaign: Campaign) -> tuple[list[Markup], list[Markup]]:
        return shown_switches(campaign), rule_sections(campaign.table)

    def rulebooks(self) -> Mapping[str, tuple[str, Sequence[tuple[str, Markup]]]]:
        return {
            "turns": ("Double Down", chapters(TOPICS)),
            "checks": ("Scene checks", chapters((*SCENE_CHECK, BRIDGE))),
        }

    def coaching(self, view: View, page: Page) -> Markup:
        return coach_fight(view, page)

    def findings(self, campaign: Campaign) -> Iterable[Finding]:
        return findings(campaign)

    def papers(self, campaign: Campaign) -> Mapping[str, Markup]:
        return papers(campaign)

    def rolls(self, campaign: Campaign, stat: int | None = None, difficulty: int | None = None) -> list[Link]:
        def roll(hero: int) -> Page:
            picks = () if stat is None else (Picks(hero, stat),)
            return RollPage(
                hero, attacks=False, picks=picks, difficulty=str(difficulty) if difficulty else None
            )

        return [Link(one.name, "d20", roll(one.id)) for one in campaign.table.party if one.is_standing]

    def enemy_names(self, campaign: Campaign) -> list[str]:
        return [one.block.name for one in creatures(campaign.table)]

    def setup_cards(self, setup: Setup, *, to_tick: bool = False) -> Markup:
        return fight_cards(fight_in(setup), to_tick=to_tick)

    def setup_page(self, scene: int) -> Page:
        return EncounterPage(scene)

    def stats_page(self, person: int) -> Page:
        return PersonStatsPage(person)

    def forecast(self, view: View, setup: Setup) -> Markup:
        return outlook_line(view, fight_in(setup))

    def preview(self, shared: LinkCommand) -> Markup:
        return super().preview(shared) or preview(shared)

    def page_for(self, shared: LinkCommand) -> Page | None:
        return super().page_for(shared) or {
            SharedEnemy.kind: LibraryPage(),
            SharedEncounter.kind: PREP.page,
        }.get(shared.kind)


@lru_cache(maxsize=16)
def _tension_tool(tension: int) -> Markup:
    pool = join("Tension ", h("span.pool", icon("flame"), h("b", tension)))
    return button(pool, show(TensionPage()), "tool.tension", key="t")
