"""An OSR+ hero on paper, with a box for whatever is spent."""

from engine.campaign import Campaign
from engine.checks.party import Stance, Trait
from engine.osrplus.hero import Adventurer
from ui.checks.throw import effect_of
from ui.kit.markup import Markup, h
from ui.reference.printing import hero_paper

from .cards import attribute_grid

FEWEST_BOXES = 6


def adventurer_paper(campaign: Campaign, hero: Adventurer) -> Markup:
    def boxes(label: str, marked: int) -> Markup:
        each = [h("i.on" if at < marked else "i") for at in range(max(FEWEST_BOXES, marked + 2))]
        return h("li", h("b", label), h("span", each, role="img", aria_label=f"{label}: {marked}"))

    def line(trait: Trait | Stance, worth: str) -> Markup:
        return h("li", h("i.on" if trait.spent else "i"), h("span", trait.name), h("b", worth))

    fate = h(
        "li",
        h("b", "Fate points, to tick as spent"),
        h(
            "span",
            [h("i") for _ in range(hero.fate)] or "None",
            role="img",
            aria_label=f"Fate points: {hero.fate}",
        ),
    )
    return hero_paper(
        hero.name,
        campaign.look(hero.name, hero.id),
        attribute_grid(hero),
        h(
            "ul.boxes",
            fate,
            boxes("Wounds", hero.wounds),
            [
                h("li", h("b", name), h("span", f"{one.now} of {one.most}, now ____"))
                for name, one in hero.kept.items()
            ],
        ),
        h(
            "ul.tag-lines",
            [h("li", h("span", one.name), h("b", "Skill, +2")) for one in hero.skills],
            [line(one, "+2, once a night") for one in hero.story_tags],
            [line(one, "Shared, +2, once a night") for one in campaign.roster.shared_tags],
            [line(one, "−2, once a night") for one in hero.weaknesses],
            [line(one, f"Stance: {effect_of(one)}{', once a night' * one.nightly}") for one in hero.stances],
        ),
    )
