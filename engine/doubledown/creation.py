"""What the book asks of a new hero."""

from collections import Counter

from ..core.words import listed
from .hero import DEFAULT_STATS, EXTRA_STAT_LEVEL, SPREAD, STARTING_TAGS
from .table import Table


def fitted(levels: tuple[int, ...], stats: int) -> tuple[int, ...]:
    """Cut or padded to this many stats."""
    return (levels + (EXTRA_STAT_LEVEL,) * stats)[:stats]


def default_stats(table: Table) -> tuple[int, ...]:
    return fitted(DEFAULT_STATS, len(table.stats))


def spread(stats: int) -> tuple[int, ...]:
    """The levels that a new hero shares out. Each stat beyond eight adds a 3◆."""
    return tuple(sorted(fitted(SPREAD, stats), reverse=True))


def random_level(d10: int) -> int:
    return (d10 + 1) // 2


def departures(stats: tuple[int, ...], tag_levels: tuple[int, ...], *, random_stats: bool) -> list[str]:
    """How a new hero differs from the book's. Each is pointed out, and stands."""
    found, usual = [], spread(len(stats))
    if not random_stats and (gap := _gap(stats, usual, "stat")):
        found.append(f"The usual spread is {', '.join(map(str, usual))}. This hero {gap}.")
    if gap := _gap(tag_levels, STARTING_TAGS, "tag"):
        found.append(f"A new hero has four tags each at 3◆, 2◆ and 1◆. This one {gap}.")
    return found


def _gap(levels: tuple[int, ...], usual: tuple[int, ...], thing: str) -> str:
    def some(gap: Counter[int]) -> str:
        ranked = sorted(gap.items(), reverse=True)
        return listed(f"a {level}◆ {thing}" if n == 1 else f"{n} {thing}s at {level}◆" for level, n in ranked)

    have, want = Counter(levels), Counter(usual)
    missing = [f"is missing {some(want - have)}"] if want - have else []
    spare = [f"has {some(have - want)} too many"] if have - want else []
    return ", and ".join([*missing, *spare])
