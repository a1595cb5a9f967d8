"""A whole party's fight, with places, a group, a condition and a clock."""

from ..doubledown.enemies.editing import AddEnemies, MarkEnemies
from ..doubledown.fight.acting import Move
from ..doubledown.fight.scenes import StartScene, usual_sides
from ..doubledown.heroes.editing import AddHero, SetStress, TagLine
from ..doubledown.table.enemy import EnemyTag, StatBlock
from ..doubledown.table.hero import STARTING_TAGS
from ..scenery.clocks import WriteClock
from ..scenery.conditions import SetCondition
from ..session import Session
from .setting_up import played

ENEMIES = (
    StatBlock(
        "Captain Rook",
        4,
        7,
        (EnemyTag("Boar Spear", 4), EnemyTag("Bark Orders", 3), EnemyTag("Dented Plate", 2)),
        "Wants the ledger, not a fight. Bargains once he is down to 2 health.",
    ),
    StatBlock("Ash Witch", 3, 4, (EnemyTag("Cinder Veil", 3), EnemyTag("Hex", 2))),
    StatBlock("Mastiff", 2, 3, (EnemyTag("Lunge", 2), EnemyTag("Keen Nose", 1))),
)
RAIDER = StatBlock("Raider", 1, 1, (EnemyTag("Torch", 2), EnemyTag("Cudgel", 1)))

# Each hero's tags go from 3◆ down to 1◆, four at a level.
PARTY = {
    "Hale": (
        (3, 2, 5, 2, 1, 4, 4, 3),
        "Poleaxe, Old Sergeant, Stands Firm, Brigandine, Drill Voice, Field Stitches, Night Watch, "
        "Strong Back, Pipe, Snores, Tin Medal, Fishing",
    ),
    "Nettle": (
        (5, 2, 3, 4, 2, 4, 1, 3),
        "Shortbow, Poacher, Silent Step, Snares, Tree Climber, Tame Stoat, Bird Calls, Skinning Knife, "
        "Mushrooms, Grudges, Green Hood, Weather Eye",
    ),
    "Brother Oru": (
        (2, 4, 2, 1, 4, 3, 3, 5),
        "Healing Chant, Iron Censer, Rain Caller, Unafraid, Confessor, Herb Lore, Long Walker, Old Tongues, "
        "Brewer, Sandals, Riddles, Alms Bowl",
    ),
    "Pia Lark": (
        (4, 5, 2, 3, 4, 2, 1, 3),
        "Fast Talker, Sparks, Sword Cane, Disguises, Acrobat, Forged Papers, Hurdy-Gurdy, Rich Aunt, "
        "Red Boots, Card Tricks, Perfume, Bad Poetry",
    ),
}


def mill_fight(at: int = 0) -> Session:
    """Four whole heroes against raiders who have set a mill on fire."""
    heroes = (
        AddHero(name, stats, tuple(map(TagLine, tags.split(", "), STARTING_TAGS)))
        for name, (stats, tags) in PARTY.items()
    )
    session = played(
        Session.start("The burning mill"), at, *heroes, *map(AddEnemies, ENEMIES), AddEnemies(RAIDER, 5)
    )
    session = played(
        session, at, StartScene(usual_sides(session.campaign.table), places=("Yard", "Mill", "Loft"))
    )
    table = session.campaign.table
    yard, mill, loft = (place.id for place in table.running_scene().places)
    party, (rook, witch, *rest) = [hero.id for hero in table.heroes], [enemy.id for enemy in table.enemies]
    return played(
        session,
        at,
        Move((*party, *rest), yard),
        Move((rook,), mill),
        Move((witch,), loft),
        MarkEnemies((rook,), "red"),
        SetStress(party[0], 2),
        SetCondition((party[1],), "hidden", "scene"),
        WriteClock("The roof falls", 6, each_round=True),
    )
