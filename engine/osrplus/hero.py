"""An OSR+ hero."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from ..checks.party import Stance, Trait
from ..core.limits import MAX_TAGS, Between, Count, Id, Name, Notes

Attribute = Literal["Mighty", "Deft", "Smart"]
ScoreName = Literal["wounds", "fate", Attribute]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
STARTING_FATE = 3
MAX_SCORE = 20
SUGGESTED_SKILLS = (
    "Athletics",
    "Crafting",
    "Culture",
    "Domain Knowledge",
    "Influence",
    "Lore",
    "Nature",
    "Perception",
    "Performance",
    "Psionics",
    "Reflexes",
    "Sorcery",
    "Survival",
    "Thaumaturgy",
    "Weapon",
)

Score = Annotated[int, Between(0, MAX_SCORE)]
Scores = Annotated[tuple[Score, ...], Count(3, "attributes", least=3)]
Traits = Annotated[tuple[Trait, ...], Count(MAX_TAGS, "skills or tags of a kind")]
Status = Literal["active", "retired", "deleted"]


@dataclass(frozen=True)
class Adventurer:
    """`attributes` and `damage` are in the order Mighty, Deft, Smart."""

    id: Id
    name: Name
    attributes: Scores = (3, 3, 3)
    skills: Traits = ()
    story_tags: Traits = ()
    weaknesses: Traits = ()
    stances: Annotated[tuple[Stance, ...], Count(MAX_TAGS, "stances")] = ()
    notes: Notes = ""
    damage: Scores = (0, 0, 0)
    wounds: Score = 0
    fate: Score = STARTING_FATE
    status: Status = "active"

    @property
    def traits(self) -> tuple[Trait | Stance, ...]:
        return (*self.skills, *self.story_tags, *self.weaknesses, *self.stances)
