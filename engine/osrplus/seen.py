"""What the players see of an OSR+ party."""

from ..core.words import counted
from ..seats.seen import SeenCard, SeenSide, SeenTable, SeenTag
from .hero import ATTRIBUTES, Adventurer
from .roster import Roster


def seen_table(roster: Roster) -> SeenTable:
    cards = [_adventurer(hero) for hero in roster.active]
    if roster.shared_tags:
        cards.append(
            SeenCard(
                "Shared tags", tags=tuple(SeenTag(t.name, 0, t.spent, "story") for t in roster.shared_tags)
            )
        )
    return SeenTable((SeenSide("The party", tuple(cards)),))


def _adventurer(hero: Adventurer) -> SeenCard:
    scores = [
        f"{name} {n - lost}" for name, n, lost in zip(ATTRIBUTES, hero.attributes, hero.damage, strict=True)
    ]
    return SeenCard(
        hero.name,
        state=counted(hero.wounds, "wound") if hero.wounds else "",
        detail=" · ".join([*scores, f"Fate {hero.fate}"]),
        tags=(
            *(SeenTag(one.name, 0, one.spent, "skill") for one in hero.skills),
            *(SeenTag(one.name, 0, one.spent, "story") for one in hero.story_tags),
            *(SeenTag(one.name, 0, one.spent, "weakness") for one in hero.weaknesses),
            *(SeenTag(one.name, 0, one.spent, "stance") for one in hero.stances),
        ),
    )
