"""Scene checks prepared and under way, and the one-hero checks that share their die."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from ..core.limits import MAX_HEROES, MAX_NOTES, Between, Count, Id, Line, Name, OptionalName, Text
from ..core.play import Command, Play
from ..core.refusal import Pending, Refusal
from ..core.sums import Part, terms, total_of
from .d6 import Throw
from .grades import Row, Verdict, judge
from .party import AnyCast

MAX_TARGET = 60
RAISE_COST = -2
UNNAMED = "Scene check"

Target = Annotated[int, Between(-20, MAX_TARGET)]
SoloKind = Literal["success", "target", "opposed"]


@dataclass(frozen=True)
class Fixed:
    """The GM's choice for a role: a hero, a tag, a hero and their tag or, with no ids, nobody."""

    ids: Annotated[tuple[Id, ...], Count(2, "ids for a role")] = ()


@dataclass(frozen=True)
class Casting:
    """What has been chosen of an act's line-up. The rest is open, unless the app `suggests` it."""

    attribute: Annotated[int, Between(0, 99)] | None = None
    leader: Fixed | None = None
    attribute_hero: Fixed | None = None
    skill: Fixed | None = None
    story_tag: Fixed | None = None
    weakness: Fixed | None = None
    suggests: bool = False

    def fixing(self, role: str, choice: Fixed | None) -> Self:
        changes: dict[str, Any] = {role: choice}
        return replace(self, **changes)


@dataclass(frozen=True)
class Stakes:
    """What each result would mean. Any may go unwritten."""

    clean: Line = ""
    cost: Line = ""
    poor: Line = ""


@dataclass(frozen=True)
class Cue:
    """What the GM wrote ahead for an act: what is happening, the attribute to name, and a raise to offer."""

    situation: Annotated[str, Text(MAX_NOTES)] = ""
    attribute: OptionalName = ""
    prize: Line = ""

    def attribute_among(self, names: Sequence[str]) -> int | None:
        return next(
            (at for at, name in enumerate(names) if name.casefold() == self.attribute.casefold()), None
        )


ActStakes = Annotated[tuple[Stakes, ...], Count(3, "acts", least=1)]


@dataclass(frozen=True)
class Said:
    """A player's words, or their answer to a raise. `name` is their hero's at the time."""

    hero: Id
    name: Name
    text: Line = ""
    agrees: bool = True


Sayings = Annotated[tuple[Said, ...], Count(MAX_HEROES, "heroes")]


def saying(said: Sayings, new: Said) -> Sayings:
    """In place of what that hero had said."""
    return (*(one for one in said if one.hero != new.hero), new)


@dataclass(frozen=True)
class Raise:
    """A further prize for −2: a raise if the GM offers it, a wager if the party does."""

    kind: Literal["raise", "wager"]
    prize: Line = ""
    state: Literal["offered", "accepted", "declined"] = "offered"
    voices: Sayings = ()

    @property
    def part(self) -> Part:
        return Part(self.kind.title(), RAISE_COST)


@dataclass(frozen=True)
class Attempt:
    """A roll's sum. The first throw is the leader's; each later one cost a fate point.

    `payer` is the hero who spent the last of those.
    """

    parts: tuple[Part, ...] = ()
    stances: tuple[Part, ...] = ()
    throws: Annotated[tuple[Throw, ...], Count(20, "fate points in one roll")] = ()
    helped: tuple[Id, ...] = ()
    weakness: Id | None = None
    real_dice: bool = False
    payer: Id | None = None

    @property
    def tags(self) -> set[int]:
        return {*self.helped, *([self.weakness] if self.weakness else [])}

    @property
    def unfinished(self) -> Throw | None:
        return next((throw for throw in self.throws if not throw.is_complete), None)

    @property
    def total(self) -> int:
        return sum(sum(throw.counted) for throw in self.throws) + total_of((*self.parts, *self.stances))

    @property
    def is_rolled(self) -> bool:
        return bool(self.throws) and all(throw.is_complete for throw in self.throws)

    @property
    def exploded(self) -> bool:
        return any(throw.exploded for throw in self.throws)

    @property
    def is_critical_failure(self) -> bool:
        return any(throw.is_critical_failure for throw in self.throws)

    @property
    def sum_text(self) -> str:
        dice = " + fate ".join(map(str, self.throws))
        return f"{dice}{terms((*self.parts, *self.stances))} = {self.total}"

    def judged(self, act: int, clean_at: Row) -> Verdict:
        return judge(
            self.total, act, clean_at, exploded=self.exploded, critical_failure=self.is_critical_failure
        )


@dataclass(frozen=True)
class Act:
    """One roll of a scene check, from its stakes to its verdict. `leader` is their name at the time.

    `lines` are what the heroes do in it.
    """

    stakes: Stakes = Stakes()
    clean_at: Row = "good"
    raised: Raise | None = None
    attempt: Attempt = Attempt()
    settled: bool = False
    leader: OptionalName = ""
    casting: Casting = Casting()
    cue: Cue = Cue()
    leader_id: Id | None = None
    lines: Sayings = ()

    @property
    def raise_parts(self) -> tuple[Part, ...]:
        return (self.raised.part,) if self.raised and self.is_raised else ()

    @property
    def is_raised(self) -> bool:
        return bool(self.raised and self.raised.state == "accepted")


@dataclass(frozen=True)
class SceneCheck:
    """One act or three. `absent` heroes sit it out. A name from the GM's notes may give the plot away."""

    name: Name
    acts: Annotated[tuple[Act, ...], Count(3, "acts", least=1)]
    absent: tuple[Id, ...] = ()
    id: Id = 0
    is_name_secret: bool = False

    @property
    def public_name(self) -> str:
        return "" if self.is_name_secret or self.name == UNNAMED else self.name

    @property
    def is_single(self) -> bool:
        return len(self.acts) == 1

    @property
    def is_finished(self) -> bool:
        return self.acts[-1].settled

    @property
    def number(self) -> int:
        """Of the act in play, or else of the last."""
        return min(sum(act.settled for act in self.acts) + 1, len(self.acts))

    @property
    def act(self) -> Act:
        return self.acts[self.number - 1]

    @property
    def allows_raise(self) -> bool:
        return self.is_single or self.number > 1

    def with_act(self, act: Act) -> Self:
        return replace(self, acts=(*self.acts[: self.number - 1], act, *self.acts[self.number :]))


@dataclass(frozen=True)
class SoloCheck:
    """One hero's success check, check against a target, or opposed check."""

    hero: Id
    name: Name
    kind: SoloKind
    target: Target
    attempt: Attempt

    def verdict(self) -> Verdict:
        """Against a number there is no cost: meeting it is clean, and missing it is poor."""
        graded = self.attempt.judged(1, "good")
        if self.kind == "success" or graded.critical == "failure":
            return graded
        if graded.total < self.target:
            return graded._replace(result="poor", critical=None)
        return graded._replace(result="clean", critical="success" if self.attempt.exploded else None)


@dataclass(frozen=True)
class Checks:
    """`scene` stays after its last act, as the recap. Those `aside` are unfinished, and can be resumed.

    `solos` counts the heroes' own checks that are over, which tells one's picks from the next one's.
    """

    scene: SceneCheck | None = None
    aside: Annotated[tuple[SceneCheck, ...], Count(100, "scene checks set aside")] = ()
    solo: SoloCheck | None = None
    solos: Id = 0

    def ids(self) -> list[int]:
        return [scene.id for scene in (self.scene, *self.aside) if scene and scene.id]

    def tags_in_a_roll(self) -> list[int]:
        """Once for each unsettled roll that counts it."""
        scenes = [scene for scene in (self.scene, *self.aside) if scene and not scene.is_finished]
        attempts = [*(scene.act.attempt for scene in scenes), *([self.solo.attempt] if self.solo else [])]
        return [tag for attempt in attempts for tag in attempt.tags]

    @property
    def in_mid_scene(self) -> bool:
        return bool(self.scene and not self.scene.is_finished)

    def running(self) -> SceneCheck:
        if not self.scene or self.scene.is_finished:
            raise Refusal("No scene check is under way.")
        return self.scene

    def with_act(self, act: Act) -> Self:
        return replace(self, scene=self.running().with_act(act))

    def attempt(self) -> Attempt:
        """The roll that dice, fate points and stances go to. A hero's own check comes first."""
        return self.solo.attempt if self.solo else self.running().act.attempt

    def with_attempt(self, attempt: Attempt) -> Self:
        if self.solo:
            return replace(self, solo=replace(self.solo, attempt=attempt))
        return self.with_act(replace(self.running().act, attempt=attempt))

    @property
    def roller(self) -> int | None:
        """Of the hero's own check, or else of the act."""
        return self.solo.hero if self.solo else self.running().act.leader_id

    @property
    def thrower(self) -> int | None:
        """Whose die is waiting to be rolled, if one is. A fate die is its payer's."""
        if not (self.solo or self.in_mid_scene) or not (attempt := self.attempt()).unfinished:
            return None
        return (attempt.throws[0].is_complete and attempt.payer) or self.roller

    def require_no_solo(self) -> None:
        if self.solo:
            raise Pending(f"Finish {self.solo.name}'s check first.")

    def verify(self) -> None:
        scenes = [scene for scene in (self.scene, *self.aside) if scene]
        if any(len(scene.acts) == 2 for scene in scenes):
            raise Refusal("A scene check has one act or three.")
        for scene in scenes:
            settled = [act.settled for act in scene.acts]
            if settled != sorted(settled, reverse=True) or any(
                act.settled and not act.attempt.is_rolled for act in scene.acts
            ):
                raise Refusal("An act is settled out of order, or without its roll.")
        if self.solo and not self.solo.attempt.throws:
            raise Refusal("A check has no die.")


class CheckCommand(Command, ABC):
    @abstractmethod
    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]: ...
