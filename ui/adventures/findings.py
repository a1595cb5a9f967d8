"""Adventures, their scenes and their people, for the search."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, replace
from functools import partial

from engine.adventures.adventure import PlannedAct, Setup
from engine.campaign import Campaign
from engine.checks.state import Act
from ui.checks.plans import PlansPage
from ui.kit.pages import Finding, Page

from .outline import OutlinePage
from .people import PersonPage
from .scene import ScenePage


def prep_findings(
    campaign: Campaign, lines_of: Callable[[Setup | None], Iterable[str]] = lambda _: ()
) -> Iterator[Finding]:
    """`lines_of` gives the words in the game's own part of a scene or a person."""
    for adventure in campaign.prep.kept:
        outline = OutlinePage(adventure.id)
        yield Finding("Adventures", adventure.name, "", outline, adventure.notes, partial(_showing, outline))
        for person in adventure.people:
            detail = "\n".join((person.about, *lines_of(person.stats)))
            yield Finding("People", person.name, detail, PersonPage(person.id))
        for scene in adventure.outline:
            page, detail = ScenePage(scene.id), "\n".join((*lines_of(scene.setup), *_lines(scene.acts)))
            yield Finding("Scenes", scene.name, detail, page, scene.notes, partial(_showing, page))
    for check in campaign.checks.aside:
        yield Finding("Scenes", check.name, "\n".join(("Set aside", *_lines(check.acts))), PlansPage())


def _showing(page: OutlinePage | ScenePage, characters: int) -> Page:
    return replace(page, shown=page.shown if characters < page.shown else characters + page.shown)


def _lines(acts: Iterable[PlannedAct | Act]) -> Iterator[str]:
    for act in acts:
        yield from (act.cue.situation, *astuple(act.stakes), act.cue.prize and f"Raise: {act.cue.prize}")
