"""An OSR+ hero."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, get_args

from ..checks.party import Stance, Trait
from ..core.limits import MAX_TAGS, Between, Count, Id, Name, Notes
from ..core.refusal import Refusal

Attribute = Literal["Mighty", "Deft", "Smart"]
ScoreName = Literal["wounds", "fate", Attribute]
CounterName = Literal["HP", "AP", "MP"]

COUNTERS: tuple[CounterName, ...] = get_args(CounterName)
MAX_POINTS = 999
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
Points = Annotated[int, Between(0, MAX_POINTS)]


@dataclass(frozen=True)
class Counter:
    """With no `most`, the table does not keep it."""

    now: Points = 0
    most: Points = 0

    def up_to(self, most: int) -> "Counter":
        """What is missing of it stays missing."""
        return Counter(max(0, most - (self.most - self.now)), most)

    def verify(self) -> None:
        if self.now > self.most:
            raise Refusal(f"{self.now} is more than the most, {self.most}.", "now")


Counters = Annotated[tuple[Counter, ...], Count(3, "counters", least=3)]


@dataclass(frozen=True)
class Adventurer:
    """`attributes` and `damage` are in the order Mighty, Deft, Smart, and `counters` are HP, AP and MP."""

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
    counters: Counters = (Counter(),) * 3

    @property
    def kept(self) -> dict[CounterName, Counter]:
        return {name: one for name, one in zip(COUNTERS, self.counters, strict=True) if one.most}

    def counter(self, name: CounterName) -> Counter:
        return self.counters[COUNTERS.index(name)]

    def at(self, name: CounterName, now: int) -> Self:
        """As near to that as the counter goes."""
        pairs = zip(COUNTERS, self.counters, strict=True)
        new = (Counter(max(0, min(now, one.most)), one.most) if key == name else one for key, one in pairs)
        return replace(self, counters=tuple(new))

    def damaged(self, points: int) -> Self:
        """It comes off AP, then HP, and each point past 0 HP is a wound."""
        armour, health = self.counter("AP").now, self.counter("HP").now
        hero = self.at("AP", armour - points).at("HP", health - max(0, points - armour))
        return replace(hero, wounds=min(MAX_SCORE, self.wounds + max(0, points - armour - health)))

    @property
    def traits(self) -> tuple[Trait | Stance, ...]:
        return (*self.skills, *self.story_tags, *self.weaknesses, *self.stances)
