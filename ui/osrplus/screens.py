"""OSR+, as the shared pages plug it in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.adventures.adventure import Setup
from engine.campaign import Campaign
from engine.core.play import Command
from engine.osrplus.heroes import WriteAdventurer
from engine.osrplus.setting import setting_in
from engine.osrplus.sharing import SharedAdventurer
from engine.plugin import LinkCommand
from engine.samples.first_games import first_check
from engine.samples.heist import sample_scene_check
from engine.samples.last_train import last_train
from ui.adventures.findings import prep_findings
from ui.adventures.people import people_link
from ui.adventures.prep import PREP
from ui.adventures.scene import NotesPage
from ui.adventures.table import WithAdventures
from ui.checks.act import ActPage
from ui.checks.guide import coach_check
from ui.checks.solo import SoloPage
from ui.kit.markup import Markup, h
from ui.kit.pages import Finding, Link, Page, Sample, View
from ui.osrplus.bringing import BringAdventurersPage
from ui.osrplus.cards import sheet_of
from ui.osrplus.forms import EditAdventurerPage, SharedTagsPage
from ui.osrplus.hero import AdventurerPage
from ui.osrplus.papers import adventurer_paper
from ui.osrplus.party import AdventurersPage
from ui.osrplus.rest import TakeRestPage
from ui.osrplus.setting import SettingPage
from ui.osrplus.table import RosterPage
from ui.reference.printing import hero_papers
from ui.reference.rules import rule_findings
from ui.reference.scenechecks import SCENE_CHECK
from ui.reference.topics import chapters, summary_sheet
from ui.scenery.clocks import ClockPage, planned_scenery
from ui.scenery.places import PlacePage

from .reference import OSRPLUS
from .terms import GLOSSARIES


class OsrPlusScreens(WithAdventures):
    pitch = "A whole scene in one or three rolls of a d6: roles, stakes and raises."
    sample_pitch = "A whole heist in three rolls, or an evening’s adventure."
    samples = (
        Sample("Try a scene check", sample_scene_check, ActPage()),
        Sample("Run an OSR+ one-shot", last_train, NotesPage()),
        Sample("Learn to run a scene check", first_check, ActPage(), is_guided=True),
    )
    setup_name = "places and clocks"
    setup_example = "### Clocks, and then a line such as The tide 6"
    glossaries = GLOSSARIES
    menu = (PREP, Link("Party", "users", AdventurersPage()), Link("Rest", "tent", TakeRestPage()))

    def table(self) -> Page:
        return RosterPage()

    def new_hero(self, campaign: Campaign, name: str) -> Command:
        return WriteAdventurer(name)

    def additions(self, campaign: Campaign) -> list[Link]:
        return [
            Link("Hero", "user-plus", EditAdventurerPage(), "A name is enough to begin"),
            Link(
                "Paste or open heroes",
                "clipboard-paste",
                BringAdventurersPage(),
                "Text, a chat or a spreadsheet",
            ),
            Link("Shared tag", "users", SharedTagsPage(), "A story tag that anyone can use"),
            people_link(campaign),
            Link("Clock", "timer", ClockPage(), "How close the guards are"),
            Link("Place", "map-pin", PlacePage(), "Who is where"),
        ]

    def rulebooks(self) -> Mapping[str, tuple[str, Sequence[tuple[str, Markup]]]]:
        return {"checks": ("Scene checks", chapters((*SCENE_CHECK, *OSRPLUS)))}

    def coaching(self, view: View, page: Page) -> Markup:
        return coach_check(view, page)

    def findings(self, campaign: Campaign) -> Iterator[Finding]:
        for hero in campaign.roster.heroes:
            yield Finding("Heroes", hero.name, hero.notes, AdventurerPage(hero.id))
            yield from (Finding("Tags", one.name, hero.name, AdventurerPage(hero.id)) for one in hero.traits)
        yield from (
            Finding("Tags", one.name, "Shared", SharedTagsPage()) for one in campaign.roster.shared_tags
        )
        yield from prep_findings(campaign)
        yield from rule_findings("checks", (*SCENE_CHECK, *OSRPLUS), GLOSSARIES)

    def papers(self, campaign: Campaign) -> Mapping[str, Markup]:
        return {
            "Hero sheets": hero_papers(adventurer_paper(campaign, one) for one in campaign.roster.active),
            "Rules summary": summary_sheet("OSR+ scene checks", (*SCENE_CHECK, *OSRPLUS)),
        }

    def rolls(self, campaign: Campaign, stat: int | None = None, difficulty: int | None = None) -> list[Link]:
        def check(hero: int) -> Page:
            page = SoloPage(hero, attribute=stat)
            return replace(page, kind="target", target=str(difficulty)) if difficulty else page

        return [Link(hero.name, "dice-3", check(hero.id)) for hero in campaign.roster.active]

    def preview(self, shared: LinkCommand) -> Markup:
        if not isinstance(shared, SharedAdventurer):
            return super().preview(shared)
        return h("article.card.hero", h("h3", shared.name), sheet_of(shared.as_hero()))

    def setup_cards(self, setup: Setup, *, to_tick: bool = False) -> Markup:
        return planned_scenery(setting_in(setup).places, setting_in(setup).clocks)

    def setup_page(self, scene: int) -> Page:
        return SettingPage(scene)
