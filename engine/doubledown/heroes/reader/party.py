"""Where one hero ends and the next begins."""

from collections.abc import Iterator, Sequence

from .lines import SEVERAL_STATS, Said, is_figure

LONGEST_NAME_IN_WORDS = 7
# How many lines on to look for more stats, to tell a new hero from a tag that is named like a stat.
LOOK_AHEAD = 6
_TAGS = -1


def split_party(lines: list[Said], stats: Sequence[str]) -> Iterator[tuple[str, list[Said]]]:
    """Each one's name and other lines. The next starts at "Name:", or a name before the stats come again."""
    held = [line.stats(stats) for line in lines]
    starts: list[int] = []
    seen, since = set[int](), 0
    for at, line in enumerate(lines):
        keys = held[at] | (
            {_TAGS} if line.part == "tags" and line.written.lower().startswith("tags") else set()
        )
        if line.part == "name":
            starts.append(at)
            seen, since = set(), at + 1
        elif keys:
            ahead = set().union(*held[at : at + LOOK_AHEAD])
            is_again = keys & seen and (len(held[at]) != 1 or len(ahead) >= SEVERAL_STATS)
            if (is_again or not starts) and (name := _best_name(lines, since, at, stats)) is not None:
                starts.append(name)
                seen = set()
            elif not starts:
                starts.append(-1)
            seen, since = seen | keys, at + 1
    starts = starts or [
        name if (name := _best_name(lines, 0, len(lines), stats, first=True)) is not None else -1
    ]
    for start, begin, end in zip(starts, [0, *starts[1:]], [*starts[1:], len(lines)], strict=True):
        yield (
            "" if start < 0 else lines[start].rest.rstrip(":"),
            [lines[at] for at in range(begin, end) if at != start],
        )


def _best_name(
    lines: list[Said], start: int, end: int, stats: Sequence[str], *, first: bool = False
) -> int | None:
    """Of those that are as like a name as each other, it is the last, unless the `first` is asked for."""
    ranked = []
    for at in range(start, end):
        line, opens = lines[at], not at or not lines[at - 1].written
        words, valued = line.rest.split(), [item for item in line.items if item.value]
        if line.part or line.level or not 0 < len(words) <= LONGEST_NAME_IN_WORDS:
            continue
        if (valued and not (line.is_heading or opens)) or any(is_figure(item.name, stats) for item in valued):
            continue
        is_sentence = line.rest.endswith((".", "!", "?")) or ": " in line.rest
        is_capitalised = not words[0][0].islower() and not words[-1][0].islower()
        likeness = (line.is_heading, not is_sentence, not valued, is_capitalised, opens)
        ranked.append((likeness, -at if first else at, at))
    return max(ranked)[-1] if ranked else None
