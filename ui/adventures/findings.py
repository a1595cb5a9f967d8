"""Adventures, their scenes and their people, for the search."""

from collections.abc import Iterator
from dataclasses import astuple

from engine.adventures.adventure import Scene
from engine.campaign import Campaign
from ui.checks.plans import PlansPage
from ui.kit.pages import Finding

from .outline import OutlinePage
from .people import PersonPage
from .scene import ScenePage


def prep_findings(campaign: Campaign) -> Iterator[Finding]:
    for adventure in campaign.prep.kept:
        yield Finding("Adventures", adventure.name, _plain(adventure.notes), OutlinePage(adventure.id))
        yield from (Finding("People", one.name, one.about, PersonPage(one.id)) for one in adventure.people)
        yield from (Finding("Scenes", one.name, _words(one), ScenePage(one.id)) for one in adventure.outline)
    yield from (Finding("Scenes", scene.name, "Set aside", PlansPage()) for scene in campaign.checks.aside)


def _words(scene: Scene) -> str:
    acts = (words for act in scene.acts for words in (*astuple(act.stakes), act.cue.situation))
    return " · ".join(filter(None, (scene.setup.summary if scene.setup else "", _plain(scene.notes), *acts)))


def _plain(notes: str) -> str:
    """Near enough for an excerpt, and with no need of the parser."""
    return notes.replace("*", "").replace("\n> ", "\n").removeprefix("> ")
