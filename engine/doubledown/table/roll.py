"""A roll in progress: the dice that have landed, and what they come to."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from ...core.limits import Between, Count, Id, Name
from ...core.refusal import Refusal
from ...core.sums import Part, terms, total_of
from .outcomes import Result, contest, double_down, first_outcome

MAX_DIFFICULTY = 99

Face = Annotated[int, Between(1, 20)]
Difficulty = Annotated[int, Between(1, MAX_DIFFICULTY)]


@dataclass(frozen=True)
class Effort:
    """One party's die and modifier, fixed when it was rolled so that no later edit rewrites it."""

    who: Id
    name: Name
    is_enemy: bool
    parts: tuple[Part, ...]
    die: Face
    real_die: bool = False
    tag: Id | None = None
    always_exhausts: bool = False
    helpers: tuple[Id, ...] = ()

    @cached_property
    def modifier(self) -> int:
        return total_of(self.parts)

    @property
    def total(self) -> int:
        return self.die + self.modifier

    def exhausts_tag(self, result: Result) -> bool:
        return result.outcome.is_success or self.always_exhausts

    def sum_with(self, die: int) -> str:
        return f"{die}{terms(self.parts)} = {die + self.modifier}"

    def masked_with(self, die: int) -> str:
        """The sum for players who are not shown enemy numbers: an enemy gives only its total."""
        return f"a total of {die + self.modifier}" if self.is_enemy else self.sum_with(die)


@dataclass(frozen=True)
class TagUse:
    """An enemy's tag, which starts to wait once the roll is settled."""

    enemy: Id
    tag: Name


@dataclass(frozen=True)
class Roll:
    """Against a difficulty or a rival, never both. `actor` is whoever spends their turn on it.

    A success fills a segment of its `clock`.
    """

    starter: Effort
    rival: Effort | None = None
    difficulty: Difficulty | None = None
    second_die: Face | None = None
    actor: Id | None = None
    support: bool = False
    helped: Id | None = None
    resists_corruption: bool = False
    enemy_tags: Annotated[tuple[TagUse, ...], Count(2, "enemy tags in a roll")] = ()
    clock: Id | None = None

    def verify(self) -> None:
        if (self.rival is None) == (self.difficulty is None):
            raise Refusal("A roll needs either a difficulty or a rival.")
        if self.rival and self.rival.who == self.starter.who:
            raise Refusal("A contest needs two different parties.")
        if not self.rival and self.starter.is_enemy:
            raise Refusal("Only a hero rolls against a difficulty.")

    @property
    def efforts(self) -> tuple[Effort, ...]:
        return (self.starter, self.rival) if self.rival else (self.starter,)

    @property
    def is_tied(self) -> bool:
        return self.rival is not None and self.rival.total == self.starter.total

    @property
    def involved(self) -> set[int]:
        """Everyone who rolls or helps, and whoever is supported."""
        rolling = {who for effort in self.efforts for who in (effort.who, *effort.helpers)}
        return rolling | ({self.helped} if self.helped else set())

    @cached_property
    def leader(self) -> Effort | None:
        """In a contest, whoever won the first dice."""
        if not self.rival:
            return None
        # A tie goes to a hero over an enemy, and otherwise to the starter, whom `max` meets first.
        return max(self.efforts, key=lambda effort: (effort.total, not effort.is_enemy))

    @property
    def gambler(self) -> Effort:
        """Whoever may double down."""
        return self.rival if self.rival and self.leader is self.starter else self.starter

    @property
    def to_meet(self) -> int:
        """The difficulty of the double down."""
        leader = self.leader
        return leader.total if leader else self.difficulty or 0

    def results(self) -> list[tuple[Effort, Result]]:
        """What each party gets as things stand, the gambler first."""
        return self._results

    @cached_property
    def _results(self) -> list[tuple[Effort, Result]]:
        return self.results_with(self.second_die)

    def results_with(self, second_die: int | None) -> list[tuple[Effort, Result]]:
        gambler, difficulty = self.gambler, self.to_meet
        if leader := self.leader:
            ahead, behind = contest(difficulty, gambler.modifier, second_die)
            return [(gambler, behind), (leader, ahead)]
        outcome = first_outcome(gambler.die, gambler.modifier, difficulty)
        if second_die is not None:
            outcome = double_down(outcome, second_die, gambler.modifier, difficulty)
        return [(gambler, Result(outcome, difficulty, self.support))]

    @property
    def cheered(self) -> str:
        """The hero whose double down has paid, if one's has."""
        has_paid = self.second_die is not None and self.gamble_paid and not self.gambler.is_enemy
        return self.gambler.name if has_paid else ""

    @property
    def gamble_paid(self) -> bool:
        """Whether the second die moved the outcome up."""
        return self.results()[0][1].outcome > self.results_with(None)[0][1].outcome

    @property
    def boons(self) -> int:
        return sum(result.boons for effort, result in self.results() if not effort.is_enemy)

    @property
    def banes(self) -> int:
        """The GM's to spend. An enemy's banes are damage, and are not counted here."""
        return sum(result.banes for effort, result in self.results() if not effort.is_enemy)
