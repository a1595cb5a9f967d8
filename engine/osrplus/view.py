"""What the players see of an OSR+ party."""

from ..core.words import counted
from ..display.views import CardView, SideView, TableView, TagView
from .hero import ATTRIBUTES, Adventurer
from .roster import Roster


def table_view(roster: Roster) -> TableView:
    cards = [_adventurer(roster, hero) for hero in roster.active]
    if roster.shared_tags and not roster.scene_places:
        cards.append(
            CardView(
                "Shared tags", tags=tuple(TagView(t.name, 0, t.spent, "story") for t in roster.shared_tags)
            )
        )
    return TableView(
        (SideView("The party", tuple(cards)),),
        clocks=roster.clocks,
        places=tuple(one.name for one in roster.scene_places),
    )


def _adventurer(roster: Roster, hero: Adventurer) -> CardView:
    scores = [
        f"{name} {n - lost}" for name, n, lost in zip(ATTRIBUTES, hero.attributes, hero.damage, strict=True)
    ]
    return CardView(
        hero.name,
        state=counted(hero.wounds, "wound") if hero.wounds else "",
        detail=" · ".join(
            [
                *scores,
                f"Fate {hero.fate}",
                *(f"{name} {one.now}/{one.most}" for name, one in hero.kept.items()),
            ]
        ),
        marks=tuple(one.label for one in roster.conditions_on(hero.id)),
        place=roster.place_of(hero.id),
        tags=(
            *(TagView(one.name, 0, one.spent, "skill") for one in hero.skills),
            *(TagView(one.name, 0, one.spent, "story") for one in hero.story_tags),
            *(TagView(one.name, 0, one.spent, "weakness") for one in hero.weaknesses),
            *(TagView(one.name, 0, one.spent, "stance") for one in hero.stances),
        ),
    )
