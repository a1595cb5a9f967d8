"""Heroes from text: typed in a chat, kept as Markdown, or copied from a spreadsheet."""

from collections.abc import Sequence
from itertools import islice

from ....core.limits import MAX_HEROES
from ....core.refusal import Refusal
from ....formats.pasted import lines_of
from ..readings import WrittenHero, WrittenTag
from .figures import figure, level_of
from .hero import read_hero
from .items import read_items, tidy
from .party import split_party
from .tables import read_lines

MAX_TEXT = 50_000
MAX_LINES = 2_000


def read_heroes(text: str, stats: Sequence[str]) -> list[WrittenHero]:
    """A number that is in doubt does not refuse the rest: it stays with its hero, for the GM to settle."""
    if len(written := lines_of(text, MAX_TEXT)) > MAX_LINES:
        raise Refusal(f"This is {len(written):,} lines long; the most is {MAX_LINES:,}.")
    lines = list(read_lines(written, stats))
    party = list(islice(split_party(lines, stats), MAX_HEROES + 1))
    if len(party) > MAX_HEROES:
        raise Refusal(f"There is room for {MAX_HEROES} heroes at most.")
    heroes = [read_hero(name, said, stats) for name, said in party]
    is_named = any(line.part == "name" and line.rest for line in lines)
    if not (is_named or any(hero.tags or any(stat.is_written for stat in hero.stats) for hero in heroes)):
        raise Refusal(f"No hero was found. Write a name, then stats such as “{stats[0]} 4”, then tags.")
    return heroes


def read_tag_list(text: str) -> list[WrittenTag]:
    """Tags alone, with commas or lines between them. A number that is not a level stays in the name."""
    tags = []
    for item in (item for line in text.splitlines() for item in read_items(tidy(line))):
        level = figure(level_of(item.name), item.value)
        is_all_name = level.doubt or item.may_count or item.aside
        tags.append(WrittenTag(item.text) if is_all_name else WrittenTag(item.name, level, kind=item.kind))
    return tags
