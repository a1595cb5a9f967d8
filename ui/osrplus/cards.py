"""An OSR+ hero at a glance."""

from collections.abc import Iterator, Sequence

from engine.checks.party import Stance, Trait
from engine.core.words import counted
from engine.osrplus.hero import ATTRIBUTES, Adventurer
from engine.osrplus.heroes import MarkTrait
from engine.osrplus.roster import Roster
from engine.osrplus.setting import GoTo
from ui.checks.throw import effect_of
from ui.kit.intents import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.layout import group
from ui.kit.widgets.marks import tag, tags


def attribute_grid(hero: Adventurer) -> Markup:
    scores = zip(hero.attributes, hero.damage, strict=True)
    return stat_grid(ATTRIBUTES, [f"{score}−{damage}" if damage else score for score, damage in scores], "")


def vitals(hero: Adventurer) -> str:
    counters = (f"{name} {one.now}/{one.most}" for name, one in hero.kept.items())
    return " · ".join((*counters, counted(hero.fate, "fate point"), counted(hero.wounds, "wound")))


def whereabouts(roster: Roster, hero: int) -> Markup:
    chips = [
        chip(one.name, send(GoTo(hero, one.id), "stay"), on=hero in one.members) for one in roster.places()
    ]
    return join(bool(chips) and group("Where", chips))


def sheet_of(hero: Adventurer) -> Markup:
    """For a preview."""
    return join(h("p.vitals", vitals(hero)), attribute_grid(hero), trait_tags(hero))


def trait_tags(hero: Adventurer) -> Markup:
    def each() -> Iterator[Markup]:
        yield from (tag(one.name) for one in hero.skills)
        yield from (tag(f"+ {one.name}", state="spent" * one.spent, style="story") for one in hero.story_tags)
        yield from (
            tag(f"− {one.name}", state="spent" * one.spent, style="weakness") for one in hero.weaknesses
        )
        yield from (
            tag(
                f"Stance: {one.name}" + f" ({effect_of(one)})" * (one.effect != "nothing"),
                state="used" * one.spent,
                style="stance",
            )
            for one in hero.stances
        )

    return tags(each())


def spendable(title: str, traits: Sequence[Trait | Stance]) -> Markup:
    chips = [
        chip(
            t.name,
            send(MarkTrait(t.id, not t.spent), "stay"),
            on=not t.spent,
            detail="used" * t.spent,
            faded=t.spent,
        )
        for t in traits
    ]
    return join(bool(chips) and group(f"{title}: tap to mark used or ready", chips))
