"""The ladder of outcomes, and what each pays."""

from enum import IntEnum
from typing import NamedTuple


class Outcome(IntEnum):
    LEGENDARY_FAILURE = 0
    OVERWHELMING_FAILURE = 1
    CRITICAL_FAILURE = 2
    FAILURE = 3
    SUCCESS = 4
    CRITICAL_SUCCESS = 5
    OVERWHELMING_SUCCESS = 6
    LEGENDARY_SUCCESS = 7

    @property
    def is_success(self) -> bool:
        return self >= Outcome.SUCCESS

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def factor(self) -> int:
        """How many times over it pays the difficulty's boons or banes."""
        return (6, 4, 2, 1, 0, 1, 2, 3)[self]

    def shifted(self, tiers: int) -> "Outcome":
        return Outcome(self + tiers)


class Band(NamedTuple):
    """A named range of difficulties, with the one that the app offers for it."""

    name: str
    span: str
    usual: int
    boons: int
    banes: int


BANDS = (
    Band("Easy", "10 or less", 10, 2, 1),
    Band("Medium", "11–13", 12, 4, 2),
    Band("Hard", "14–16", 15, 6, 3),
    Band("Expert", "17–19", 18, 8, 4),
    Band("Impossible", "20 or more", 20, 10, 5),
)


def band(difficulty: int) -> Band:
    return BANDS[(difficulty >= 11) + (difficulty >= 14) + (difficulty >= 17) + (difficulty >= 20)]


class Result(NamedTuple):
    """An outcome at a difficulty, which together settle the boons or banes."""

    outcome: Outcome
    difficulty: int
    support: bool = False

    @property
    def boons(self) -> int:
        if self.support and self.outcome is Outcome.SUCCESS:
            return band(self.difficulty).boons // 2
        return band(self.difficulty).boons * self.outcome.factor if self.outcome.is_success else 0

    @property
    def banes(self) -> int:
        return 0 if self.outcome.is_success else band(self.difficulty).banes * self.outcome.factor


def first_outcome(die: int, modifier: int, difficulty: int) -> Outcome:
    if die == 20:
        return Outcome.CRITICAL_SUCCESS
    if die == 1:
        return Outcome.CRITICAL_FAILURE
    return Outcome.SUCCESS if die + modifier >= difficulty else Outcome.FAILURE


def double_down(first: Outcome, die: int, modifier: int, difficulty: int) -> Outcome:
    """Move the first outcome along the ladder by the second die."""
    if die in (1, 20):
        return first.shifted(+2 if die == 20 else -2)
    return first.shifted(+1 if die + modifier >= difficulty else -1)


def contest(winning_total: int, loser_modifier: int, second_die: int | None) -> tuple[Result, Result]:
    """The results of whoever won the first dice and whoever lost them, who may have doubled down."""
    if second_die is None:
        return Result(Outcome.SUCCESS, winning_total), Result(Outcome.FAILURE, winning_total)
    loser = double_down(Outcome.FAILURE, second_die, loser_modifier, winning_total)
    winner = Outcome.FAILURE if loser.is_success else Outcome.SUCCESS
    return Result(winner, second_die + loser_modifier), Result(loser, winning_total)
