"""A scene check in three acts."""

from ..checks.scenes import StartCheck
from ..checks.state import Stakes
from ..osrplus.heroes import ShareTags, StanceLine, TraitLine, WriteAdventurer
from ..session import Session
from .setting_up import played


def sample_scene_check(at: int = 0) -> Session:
    """Four OSR+ heroes at the start of a three-act heist."""
    lead = StanceLine("Leadership", "reroll", nightly=True)
    return played(
        Session.start("The bell tower job", "osrplus"),
        at,
        adventurer(
            "Odile",
            (2, 3, 4),
            "Influence, Culture",
            "Knows Everyone, Disgraced Magistrate",
            "Proud, In Debt",
            lead,
        ),
        adventurer(
            "Bram", (5, 2, 2), "Athletics, Weapon", "Dockside Legend, Gentle Giant", "Bad Knee, Cannot Lie"
        ),
        adventurer(
            "Wren",
            (1, 5, 3),
            "Reflexes, Perception",
            "Raised on Rooftops, Locksmith's Child",
            "Wanted, Magpie",
            StanceLine("Cat's Footing", "modifier", 1),
        ),
        adventurer(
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


def adventurer(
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
