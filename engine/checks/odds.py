"""Exact chances for the exploding d6."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from .d6 import Edge
from .grades import LADDERS, RESULTS, ROWS, Result, Row, grade_of, result_of
from .state import MAX_TARGET, SoloKind

Chances = dict[Result, Fraction]
Reading = Callable[[int], Result]


def act_odds(
    modifier: int, act: int, clean_at: Row = "good", *, edge: Edge = "none", fate: bool = False
) -> Chances:
    """The chance of each result. With `fate`, one point is spent on any roll that is short of clean.

    For what a fate point would buy after the roll, give the total so far as the modifier.
    """
    return dict(_act_odds(modifier, act, clean_at, edge, fate))


def target_odds(modifier: int, target: int, *, edge: Edge = "none") -> Fraction:
    """The chance of meeting a number."""
    chances = _chances(modifier, target, lambda total: "clean" if total >= target else "poor", edge)
    return chances.get("clean", Fraction(0))


@lru_cache(maxsize=512)
def _act_odds(modifier: int, act: int, clean_at: Row, edge: Edge, fate: bool) -> Chances:
    enough = LADDERS[act][ROWS.index(clean_at)] or 0

    def read(total: int) -> Result:
        return result_of(grade_of(total, act), clean_at)

    if not fate:
        return _chances(modifier, enough, read, edge)
    ways, out_of = _values(enough - modifier, edge)
    chances = dict.fromkeys(RESULTS, Fraction(0))
    for value, count in ways.items():
        after: Chances = {"poor": Fraction(1)} if value is None else {read(modifier + value): Fraction(1)}
        if value is not None and "clean" not in after:
            after = _act_odds(modifier + value, act, clean_at, "none", False)
        for result, chance in after.items():
            chances[result] += chance * Fraction(count, out_of)
    return {result: chance for result, chance in chances.items() if chance}


def _chances(modifier: int, enough: int, read: Reading, edge: Edge) -> Chances:
    ways, out_of = _values(enough - modifier, edge)
    counts: Counter[Result] = Counter()
    for value, count in ways.items():
        counts["poor" if value is None else read(modifier + value)] += count
    return {result: Fraction(counts[result], out_of) for result in RESULTS if counts[result]}


def _values(enough: int, edge: Edge) -> tuple[dict[int | None, int], int]:
    """The ways to throw each value, and all the ways. None is a critical failure.

    Sixes are followed only until the value is `enough`, since more would change no result.
    """
    depth = max(0, enough // 6) + 1
    pairs = {"none": [6] * 6, "advantage": range(1, 12, 2), "disadvantage": range(11, 0, -2)}[edge]
    scale = 36 * 6**depth
    first = [count * scale for count in pairs]
    ways: dict[int | None, int] = {None: first[0] // 36, 1: first[0] // 36 * 35}
    ways |= {face: first[face - 1] for face in range(2, 6)}
    exploding = first[5]
    for sixes in range(1, depth + 1):
        exploding //= 6
        ways |= {6 * sixes + face: exploding for face in range(1, 6)}
    ways[6 * (depth + 1)] = exploding
    return ways, 36 * scale


def solo_odds(kind: SoloKind, modifier: int, target: int, *, edge: Edge = "none") -> Chances:
    """Of a hero's own check. Against a number, it is clean or poor."""
    if kind == "success":
        return act_odds(modifier, 1, edge=edge)
    # The odds of an absurd target take long to work out.
    met = target_odds(modifier, min(target, MAX_TARGET), edge=edge)
    return {"clean": met, "poor": 1 - met}
