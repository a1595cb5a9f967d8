"""Where one hero ends and the next begins."""

from collections.abc import Iterator, Sequence

from ....reading.names import called, is_calling, is_preamble, split_name
from .figures import is_figure, measure_called, stat_called
from .lines import SEVERAL_STATS, Said

LONGEST_NAME_IN_WORDS = 7
# How many lines on to look for more stats, to tell a new hero from a tag that is named like a stat.
LOOK_AHEAD = 6
_TAGS = -1


def split_party(
    lines: list[Said], stats: Sequence[str], known: Sequence[str]
) -> Iterator[tuple[str, list[Said]]]:
    """Each one's name and other lines."""
    starts = list(_starts(lines, stats, known))
    if not starts:
        # With no stats to go by, “Hook 1” is a tag.
        end = next((at for at, line in enumerate(lines) if line.is_news), len(lines))
        starts = [_best_name(lines, 0, end, stats, known)]
    elif starts[1:] and starts[0] is None and not any(line.stats(stats) for line in lines[starts[1] :]):
        # The name came after the sheet.
        del starts[0]
    ends = [start or 0 for start in starts[1:]]
    for start, begin, end in zip(starts, [0, *ends], [*ends, len(lines)], strict=True):
        name, remark = ("", "") if start is None else split_name(lines[start].rest)
        said = [Said(remark, remark, part="unread") if at == start else lines[at] for at in range(begin, end)]
        yield name, [line for at, line in enumerate(said, begin) if at != start or remark]


def _starts(lines: list[Said], stats: Sequence[str], known: Sequence[str]) -> Iterator[int | None]:
    """At “Name:”, at a known name with news below it, or at a name before the same numbers come again."""
    held = [line.stats(stats) for line in lines]
    seen, since, begin = set[object](), 0, len(lines)
    for at, line in enumerate(lines):
        keys: set[object] = {
            *held[at],
            *[_TAGS] * (line.part == "tags" and line.written.lower().startswith("tags")),
        }
        tallies = _tallies(line, stats)
        ahead = set().union(*held[at : at + LOOK_AHEAD])
        is_again = (keys | tallies) & seen and (len(held[at]) != 1 or len(ahead) >= SEVERAL_STATS)
        above = next((one for one in range(at - 1, max(since, at - 3) - 1, -1) if lines[one].written), None)
        start, is_begun = None, begin < at
        if line.part == "name":
            start = at
        elif line.is_news and above is not None and _is_known(lines[above], known):
            start = above
        elif is_again or (keys and not is_begun) or (tallies and not (is_begun or ahead)):
            start = _best_name(lines, since, at, stats, known)
        if (
            start is None
            and held[at]
            and len(ahead) >= SEVERAL_STATS
            and len(seen) <= SEVERAL_STATS
            and is_begun
        ):
            start = _name_after_news(lines, begin, at, stats)
        if start is not None or (keys and not is_begun):
            yield start
            seen, begin = set(), at
        seen |= keys | tallies
        since = at + 1 if keys or start is not None else since


def _name_after_news(lines: list[Said], begin: int, end: int, stats: Sequence[str]) -> int | None:
    """A whole sheet may follow a change to someone else's, and repeat none of its numbers."""
    news = [at for at in range(begin, end) if lines[at].is_news]
    name = _best_name(lines, news[0] + 1, end, stats, ()) if news else None
    is_labelled = lines[begin].part == "name" and lines[begin].written != lines[begin].rest
    if name is None or is_labelled or is_calling(lines[name].rest):
        return None
    return name if not lines[name - 1].written or any(lines[at].is_change for at in news) else None


def _tallies(line: Said, stats: Sequence[str]) -> set[object]:
    """What it gives a number to, other than a sheet's stats and tags."""
    names = [change.entry.name for change in line.changes if change.is_sure]
    names += [item.name for item in line.items if item.value and stat_called(item.name, stats) is None]
    return set(filter(None, (measure_called(name, stats) for name in names)))


def _is_known(line: Said, known: Sequence[str]) -> bool:
    return not (line.part or line.level) and bool(called(line.rest.rstrip(":"), known))


def _best_name(
    lines: list[Said], start: int, end: int, stats: Sequence[str], known: Sequence[str]
) -> int | None:
    """Of those that are equally like a name it is the first, unless a list may have run on into them."""
    ranked = []
    is_listing = bool(start) and not lines[start - 1].rest
    for at in range(start, end):
        line, opens = lines[at], not at or not lines[at - 1].written
        is_listing = not line.rest if line.part or line.level else is_listing and not opens
        name = split_name(line.rest)[0]
        words, valued = name.split(), [item for item in line.items if item.value and name == line.rest]
        if line.part or line.level or line.is_change or not 0 < len(words) <= LONGEST_NAME_IN_WORDS:
            continue
        if (valued and not (line.is_heading or opens)) or any(is_figure(item.name, stats) for item in valued):
            continue
        is_sentence = name.endswith((".", "!", "?")) or ": " in name
        is_capitalised = not words[0][0].islower() and not words[-1][0].islower()
        is_other = is_preamble(name) or is_calling(name)
        likeness = (line.is_heading and not is_other, not is_sentence, _is_known(line, known), not is_other)
        ranked.append((likeness, not valued, is_capitalised, opens, at if is_listing or opens else -at, at))
    return max(ranked)[-1] if ranked else None
