"""The book's worked example, as a fight."""

from dataclasses import replace

from ..doubledown.enemies.editing import AddEnemies
from ..doubledown.fight.scenes import StartScene, usual_sides
from ..doubledown.heroes.editing import AddHero, SetStress, TagLine
from ..doubledown.table.enemy import EnemyTag, StatBlock
from ..session import Session
from .setting_up import played

DRAGON = StatBlock(
    "Young Red Dragon",
    bonus=4,
    health=5,
    tags=(
        EnemyTag("Fire Breath", 4),
        EnemyTag("Flying", 3),
        EnemyTag("Hardy Scales", 3),
        EnemyTag("Tail Swipe", 2),
    ),
)


def dragon_fight(at: int = 0) -> Session:
    """Three heroes against the Young Red Dragon. Maren has the numbers of the book's worked example."""
    session = played(
        Session.start("The dragon fight"),
        at,
        _hero(
            "Maren",
            (4, 2, 3, 2, 1, 4, 5, 3),
            "Oathsworn",
            "Tower Shield",
            "Broadsword",
            "Old Scars",
            "Lantern",
        ),
        _hero(
            "Tobin",
            (5, 3, 4, 4, 2, 3, 1, 2),
            "Longbow",
            "Never Seen",
            "Quick Hands",
            "Smoke Pots",
            "Lucky Coin",
        ),
        _hero(
            "Ysolde",
            (3, 4, 2, 2, 5, 3, 1, 4),
            "Frost Sigil",
            "Dragon Lore",
            "Warding Chant",
            "Ash Staff",
            "Salve",
        ),
        AddEnemies(DRAGON),
    )
    table = session.campaign.table
    session = played(session, at, SetStress(table.heroes[0].id, 2), StartScene(usual_sides(table)))
    # She fights with Intelligence.
    *others, ysolde = session.campaign.table.heroes
    table = replace(session.campaign.table, heroes=(*others, replace(ysolde, attack_stat=4)))
    return replace(session, campaign=replace(session.campaign, game=table))


def _hero(name: str, stats: tuple[int, ...], *tags: str) -> AddHero:
    return AddHero(name, stats, tuple(map(TagLine, tags, (3, 3, 2, 2, 1))))
