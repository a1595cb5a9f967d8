"""Two ready-made campaigns, built by the same commands as any other."""

from dataclasses import replace

from .core.play import Command
from .doubledown.enemies import AddEnemies
from .doubledown.enemy import EnemyTag, StatBlock
from .doubledown.heroes import AddHero, SetStress, TagLine
from .doubledown.scenes import StartScene, usual_sides
from .osrplus.heroes import ShareTags, StanceLine, TraitLine, WriteAdventurer
from .scenecheck.scenes import StartCheck
from .scenecheck.state import Stakes
from .session import Session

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
    session = _played(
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
    session = _played(session, at, SetStress(table.heroes[0].id, 2), StartScene(usual_sides(table)))
    # She fights with Intelligence.
    *others, ysolde = session.campaign.table.heroes
    table = replace(session.campaign.table, heroes=(*others, replace(ysolde, attack_stat=4)))
    return replace(session, campaign=replace(session.campaign, game=table))


def sample_scene_check(at: int = 0) -> Session:
    """Four OSR+ heroes at the start of a three-act heist."""
    lead = StanceLine("Leadership", "reroll", nightly=True)
    return _played(
        Session.start("The bell tower job", "osrplus"),
        at,
        _adventurer(
            "Odile",
            (2, 3, 4),
            "Influence, Culture",
            "Knows Everyone, Disgraced Magistrate",
            "Proud, In Debt",
            lead,
        ),
        _adventurer(
            "Bram", (5, 2, 2), "Athletics, Weapon", "Dockside Legend, Gentle Giant", "Bad Knee, Cannot Lie"
        ),
        _adventurer(
            "Wren",
            (1, 5, 3),
            "Reflexes, Perception",
            "Raised on Rooftops, Locksmith's Child",
            "Wanted, Magpie",
            StanceLine("Cat's Footing", "modifier", 1),
        ),
        _adventurer(
            "Casimir",
            (2, 2, 5),
            "Lore, Sorcery",
            "Former Bell-Ringer, Reads Anything",
            "Vertigo, Absent-Minded",
        ),
        ShareTags((TraitLine("A Borrowed Gondola"),)),
        StartCheck(
            "Steal the drowned bell",
            (
                Stakes(
                    "You slip into the tower unseen.",
                    "You are in, but a guard saw a face.",
                    "The gate is barred behind you.",
                ),
                Stakes(
                    "The bell comes down in silence.",
                    "It comes down, cracked.",
                    "It tolls, and the city wakes.",
                ),
                Stakes(
                    "Away on the tide, bell and all.",
                    "You get away, but leave the gear.",
                    "The watch is waiting at the quay.",
                ),
            ),
        ),
    )


def _played(session: Session, at: int, *commands: Command) -> Session:
    for command in commands:
        session = session.apply(command, _no_dice, at=at)
    # Undo should not take the sample apart.
    return replace(session, undo_steps=())


def _no_dice(sides: int) -> int:
    raise AssertionError("Setting up a sample rolls no dice.")


def _hero(name: str, stats: tuple[int, ...], *tags: str) -> AddHero:
    return AddHero(name, stats, tuple(map(TagLine, tags, (3, 3, 2, 2, 1))))


def _adventurer(
    name: str,
    attributes: tuple[int, ...],
    skills: str,
    story_tags: str,
    weaknesses: str,
    *stances: StanceLine,
) -> WriteAdventurer:
    def lines(names: str) -> tuple[TraitLine, ...]:
        return tuple(map(TraitLine, names.split(", ")))

    return WriteAdventurer(name, attributes, lines(skills), lines(story_tags), lines(weaknesses), stances)
