"""What the book asks of a new hero."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...core.words import listed
from ..table.hero import DEFAULT_STATS, EXTRA_STAT_LEVEL, SPREAD, STARTING_TAGS, Stats
from ..table.state import Table

# A player picks the three best stats and then the three worst, which leaves only 3◆ for the rest.
PICKING_ORDER = (5, 4, 1, 2, 3)


def fitted(levels: Sequence[int | None], stats: int) -> Stats:
    """Cut to this many stats, or padded with unknown ones."""
    return (*levels, *(None,) * stats)[:stats]


def default_stats(table: Table) -> tuple[int, ...]:
    return DEFAULT_STATS + (EXTRA_STAT_LEVEL,) * (len(table.stats) - len(DEFAULT_STATS))


def spread(stats: int) -> tuple[int, ...]:
    """The levels that a new hero shares out. Each stat beyond eight adds a 3◆."""
    return tuple(sorted(SPREAD + (EXTRA_STAT_LEVEL,) * (stats - len(SPREAD)), reverse=True))


def completed_tags(levels: Sequence[int | None]) -> tuple[int, ...]:
    """Those not given take what is left of a new hero's, best first. Any still left come after."""
    left = iter(_left(STARTING_TAGS, levels))
    return (*[level or next(left, 1) for level in levels], *left)


def level_to_pick(picks: Sequence[int | None]) -> int | None:
    """The next level of the spread to give out, if there is one."""
    return None if all(picks) else min(_left(spread(len(picks)), picks), key=PICKING_ORDER.index)


def with_pick(picks: Sequence[int | None], stat: int) -> tuple[int | None, ...]:
    """Give this stat the next level, or take back the one that it has. The last ones follow by themselves."""
    changed = [*picks[:stat], None if picks[stat] else level_to_pick(picks), *picks[stat + 1 :]]
    left = _left(spread(len(picks)), changed)
    is_settled = not picks[stat] and len(set(left)) == 1 and len(left) == changed.count(None)
    return tuple(level or left[0] if is_settled else level for level in changed)


def _left(levels: Iterable[int], taken: Iterable[int | None]) -> list[int]:
    return sorted((Counter(levels) - Counter(filter(None, taken))).elements(), reverse=True)


def random_level(d10: int) -> int:
    return (d10 + 1) // 2


def departures(stats: Stats, tag_levels: tuple[int, ...], *, random_stats: bool) -> list[str]:
    """How a new hero differs from the book's. Each is pointed out, and stands."""
    found, usual = [], spread(len(stats))
    if not random_stats and all(stats) and (gap := _gap(tuple(filter(None, stats)), usual, "stat")):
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
