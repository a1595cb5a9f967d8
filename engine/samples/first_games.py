"""The two small games that the guide coaches. Their dice are rolled like any others."""

from ..checks.scenes import StartCheck
from ..checks.state import Cue, Stakes
from ..doubledown.enemies.editing import AddEnemies
from ..doubledown.fight.scenes import StartScene, usual_sides
from ..doubledown.heroes.editing import AddHero, SetStress, TagLine
from ..doubledown.table.enemy import EnemyTag, StatBlock
from ..osrplus.heroes import StanceLine, TraitLine, WriteAdventurer
from ..session import Session
from .setting_up import played


def first_fight(at: int = 0) -> Session:
    """Two heroes and a troll. Each starts with some stress, so that boons have something to recover."""
    session = played(
        Session.start("The troll bridge"),
        at,
        AddHero(
            "Pia",
            (4, 3, 4, 5, 2, 3, 1, 2),
            (TagLine("Acrobat", 3), TagLine("Two Daggers", 2), TagLine("Quick Wits", 1)),
        ),
        AddHero(
            "Garrick",
            (2, 3, 5, 1, 2, 3, 4, 4),
            (TagLine("War Hammer", 3), TagLine("Oak Shield", 2), TagLine("Old Soldier", 1)),
        ),
        AddEnemies(StatBlock("Troll", 3, 6, (EnemyTag("Huge Club", 3), EnemyTag("Thick Hide", 2)))),
    )
    table = session.campaign.table
    return played(
        session, at, *(SetStress(one.id, 1) for one in table.heroes), StartScene(usual_sides(table))
    )


def first_check(at: int = 0) -> Session:
    """Three heroes and a single act, which is the shortest check that allows a raise."""
    stakes = Stakes(
        "She is out, and nobody knows.", "She is out, but a guard saw you.", "You share her cell tonight."
    )
    return played(
        Session.start("The jailbreak", "osrplus"),
        at,
        _adventurer("Isolt", (2, 3, 4), "Influence", "Once a Jailer", "Loud Laugh"),
        _adventurer("Dunstan", (5, 2, 2), "Athletics", "Quarry Hand", "Clumsy"),
        _adventurer(
            "Fen", (1, 5, 3), "Reflexes", "Knows the Drains", "Wanted", StanceLine("Nerve", "reroll")
        ),
        StartCheck("Free the smuggler", (stakes,), cues=(Cue(prize="You take the warden's keys too."),)),
    )


def _adventurer(
    name: str, attributes: tuple[int, ...], skill: str, story_tag: str, weakness: str, *stances: StanceLine
) -> WriteAdventurer:
    return WriteAdventurer(
        name, attributes, (TraitLine(skill),), (TraitLine(story_tag),), (TraitLine(weakness),), stances
    )
