"""An OSR+ hero in a link."""

from dataclasses import dataclass, replace
from typing import Literal

from ..core.limits import Name
from ..core.play import Play
from ..plugin import Shared
from ..scenecheck.state import Checks
from .hero import STARTING_FATE, Adventurer, Score, Scores
from .heroes import StanceLine, StanceLines, TraitLine, TraitLines, WriteAdventurer
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class SharedAdventurer(RosterCommand, Shared):
    """`spent` holds positions among the hero's skills, tags and stances."""

    name: Name
    attributes: Scores
    skills: TraitLines
    story_tags: TraitLines
    weaknesses: TraitLines
    stances: StanceLines
    damage: Scores = (0, 0, 0)
    wounds: Score = 0
    fate: Score = STARTING_FATE
    spent: tuple[int, ...] = ()
    kind: Literal["adventurer"] = "adventurer"

    @property
    def title(self) -> str:
        return self.name

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        roster = WriteAdventurer(
            self.name, self.attributes, self.skills, self.story_tags, self.weaknesses, self.stances
        ).run(roster, checks, play)
        hero = replace(roster.heroes[-1], damage=self.damage, wounds=self.wounds, fate=self.fate)
        spent = {trait.id for at, trait in enumerate(hero.traits) if at in self.spent}
        return roster.with_(hero).marking(spent, spent=True)


def share_adventurer(hero: Adventurer) -> SharedAdventurer:
    skills, story_tags, weaknesses = (
        tuple(TraitLine(trait.name) for trait in traits)
        for traits in (hero.skills, hero.story_tags, hero.weaknesses)
    )
    stances = tuple(StanceLine(s.name, s.effect, s.modifier, s.nightly) for s in hero.stances)
    spent = tuple(at for at, trait in enumerate(hero.traits) if trait.spent)
    return SharedAdventurer(
        hero.name,
        hero.attributes,
        skills,
        story_tags,
        weaknesses,
        stances,
        hero.damage,
        hero.wounds,
        hero.fate,
        spent,
    )
