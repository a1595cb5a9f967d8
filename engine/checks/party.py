"""What a scene check needs to know of the heroes, whichever game they come from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Protocol, Self, TypeVar

from ..core.limits import Between, Id, Name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find
from ..core.sums import Part, total_of

StanceEffect = Literal["nothing", "modifier", "reroll"]
StanceModifier = Annotated[int, Between(-6, 6)]


@dataclass(frozen=True)
class Trait:
    """A skill, story tag or weakness tag."""

    id: Id
    name: Name
    spent: bool = False


@dataclass(frozen=True)
class Stance:
    """A named knack. Once `used` it needs a rest; a `nightly` one also needs a new game night."""

    id: Id
    name: Name
    effect: StanceEffect = "nothing"
    modifier: StanceModifier = 0
    nightly: bool = False
    used: bool = False
    used_tonight: bool = False

    @property
    def spent(self) -> bool:
        return self.used or (self.nightly and self.used_tonight)


class Member(NamedTuple):
    """`attributes` and `damage` follow the party's list of attributes. None is one that is unknown."""

    id: int
    name: str
    attributes: tuple[int | None, ...]
    damage: tuple[int, ...]
    wounds: int
    skills: tuple[Trait, ...]
    story_tags: tuple[Trait, ...]
    weaknesses: tuple[Trait, ...]
    stances: tuple[Stance, ...] = ()
    fate: int = 0
    conditions: tuple[Part, ...] = ()

    @property
    def best_attribute(self) -> int:
        return max(range(len(self.attributes)), key=self.adds)

    def adds(self, attribute: int) -> int:
        """One that is unknown ranks below any that is known."""
        return (
            (self.attributes[attribute] or 0)
            - self.damage[attribute]
            - self.wounds
            + total_of(self.conditions)
        )


class Party(NamedTuple):
    """`bridged` is true for heroes of another game, who play by our house rule. Their tags have `levels`.

    `busy` tags count in a roll of their own game, and `spares` are unnamed ones that are not worth offering.
    """

    attributes: tuple[str, ...]
    members: tuple[Member, ...]
    shared_tags: tuple[Trait, ...] = ()
    bridged: bool = False
    levels: Mapping[int, int] = {}
    busy: frozenset[int] = frozenset()
    spares: frozenset[int] = frozenset()

    def name_of(self, wanted: int) -> str:
        tags = [*self.shared_tags, *(tag for m in self.members for tag in (*m.story_tags, *m.weaknesses))]
        return next((tag.name for tag in tags if tag.id == wanted), "That tag")

    def member(self, wanted: int | None) -> Member:
        for member in self.members:
            if member.id == wanted:
                return member
        raise Refusal("That hero is not taking part in this check.")

    def weakness(self, wanted: int) -> tuple[Member, Trait]:
        for member in self.members:
            if any(tag.id == wanted for tag in member.weaknesses):
                return member, find(member.weaknesses, wanted, "tag")
        raise Refusal("That weakness belongs to nobody in this check.")

    def stance(self, wanted: int) -> tuple[Member, Stance]:
        for member in self.members:
            if any(stance.id == wanted for stance in member.stances):
                return member, find(member.stances, wanted, "stance")
        raise Refusal("That stance belongs to nobody in this roll.")


State = TypeVar("State", covariant=True)


class Cast(Protocol[State]):
    """A game's heroes: who they are, and what a check takes out of them."""

    @property
    def state(self) -> State:
        """The game's state, after whatever the check has done."""

    def party(self) -> Party: ...

    def after_roll(self, helped: tuple[int, ...], weakness: int | None, play: Play, *, poor: bool) -> Self:
        """`helped` holds the skill and story tag that the roll used."""

    def after_act(self, result: str, play: Play) -> Self: ...

    def after_fate(self, hero: int, play: Play) -> Self: ...

    def after_stance(self, stance: int) -> Self: ...


AnyCast = Cast[Any]
