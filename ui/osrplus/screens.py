"""OSR+, as the shared pages plug it in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.campaign import Campaign
from engine.core.play import Command
from engine.core.words import counted
from engine.osrplus.hero import ATTRIBUTES, Adventurer
from engine.osrplus.heroes import WriteAdventurer
from engine.osrplus.sharing import SharedAdventurer
from engine.plugin import LinkCommand
from engine.samples.first_games import first_check
from engine.samples.heist import sample_scene_check
from ui.adventures.findings import prep_findings
from ui.adventures.people import people_link
from ui.adventures.prep import PREP
from ui.adventures.table import WithAdventures
from ui.checks.act import ActPage
from ui.checks.guide import coach_check
from ui.checks.solo import SoloPage
from ui.kit.markup import Markup, h
from ui.kit.pages import Finding, Link, Page, Sample, View
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.marks import tag, tags
from ui.osrplus.cards import attribute_grid, trait_tags
from ui.osrplus.forms import EditAdventurerPage, SharedTagsPage
from ui.osrplus.hero import AdventurerPage
from ui.osrplus.rest import NewNightPage, TakeRestPage
from ui.osrplus.table import RosterPage
from ui.reference.printing import hero_paper, hero_papers
from ui.reference.rules import rule_findings
from ui.reference.scenechecks import SCENE_CHECK
from ui.reference.topics import chapters, summary_sheet

from .reference import OSRPLUS
from .terms import GLOSSARIES


class OsrPlusScreens(WithAdventures):
    pitch = "A whole scene in one or three rolls of a d6: roles, stakes and raises."
    sample_pitch = "A whole heist in three rolls."
    samples = (
        Sample("Try a scene check", sample_scene_check, ActPage()),
        Sample("Learn to run a scene check", first_check, ActPage(), is_guided=True),
    )
    glossaries = GLOSSARIES
    menu = (PREP, Link("Rest", "tent", TakeRestPage()), Link("New game night", "moon", NewNightPage()))

    def table(self) -> Page:
        return RosterPage()

    def new_hero(self, campaign: Campaign, name: str) -> Command:
        return WriteAdventurer(name)

    def additions(self, campaign: Campaign) -> list[Link]:
        return [
            Link("Hero", "user-plus", EditAdventurerPage(), "A name is enough to begin"),
            Link("Shared tag", "users", SharedTagsPage(), "A story tag that anyone can use"),
            people_link(campaign),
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
            "Hero sheets": hero_papers(_paper(campaign, one) for one in campaign.roster.active),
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
        names = [line.name for line in (*shared.skills, *shared.story_tags, *shared.weaknesses)]
        held = tags(map(tag, (*names, *(line.name for line in shared.stances))))
        vitals = h("p.vitals", f"{counted(shared.fate, 'fate point')} · {counted(shared.wounds, 'wound')}")
        return h(
            "article.card.hero",
            h("h3", shared.name),
            vitals,
            stat_grid(ATTRIBUTES, shared.attributes, ""),
            held,
        )


def _paper(campaign: Campaign, hero: Adventurer) -> Markup:
    vitals = h("p.vitals", f"Fate points {hero.fate} · Wounds {hero.wounds}")
    return hero_paper(
        hero.name, campaign.look(hero.name, hero.id), vitals, attribute_grid(hero), trait_tags(hero)
    )
