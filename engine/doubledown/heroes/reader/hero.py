"""One hero, from their lines. What is not recognised is kept as notes."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.folding import folded
from ....core.namesakes import namesake
from ..readings import Figure, WrittenHero, WrittenTag
from .figures import EXPERIENCE, STRESS, TALLIES, Measure, agreed, figure, level_of, stat_called
from .items import Item
from .lines import SEVERAL_STATS, Part, Said, is_figure

LONGEST_TAG_IN_WORDS = 6
# With a number after it, none of these is a tag, unless it is listed as one.
FACTS = {
    *("age", "level", "page", "session", "player", "height", "weight", "born", "gold", "coins", "money"),
    *("hp", "health", "total", "earned", "spent", "bonus", "xp", "exp", "experience", "stress"),
}


def read_hero(name: str, lines: Sequence[Said], stats: Sequence[str]) -> WrittenHero:
    reading = _Reading(stats, awaits_tags=any(line.part == "tags" for line in lines))
    # With no other like it, "Level 3" is a habit from another game, and heads no group of tags.
    alone = [line for line in lines if line.level and not line.rest and line.written[-1].isdigit()]
    for line in lines:
        reading.take(Said(line.written, line.written, part="notes") if alone == [line] else line)
    return reading.hero(name)


class _Reading:
    """`under` is the heading or label that the present line comes under."""

    def __init__(self, names: Sequence[str], *, awaits_tags: bool) -> None:
        self.names, self.awaits_tags = names, awaits_tags
        self.figures: dict[Measure, Figure] = {}
        self.tags: list[Item] = []
        self.exhausted: list[Item] = []
        self.notes: list[str] = []
        self.under, self.is_begun = Said(""), False

    def take(self, line: Said) -> None:
        if not line.written:
            if self.is_begun and not self.under.is_heading:
                self.under = Said("")
            return
        is_labelled = bool(line.part or line.level)
        if is_labelled or line.is_heading:
            self.under, self.is_begun = line, False
        self.awaits_tags &= not (line.part == "tags" or line.level)
        part: Part = self.under.part or ("tags" if self.under.level else "")
        if line.rest:
            self._take_rest(line, part)
            self.is_begun = True
        # A label with its list on the same line is over, unless the list runs on.
        if self.under.rest and not line.rest.endswith(","):
            self.under = Said("")

    def _take_rest(self, line: Said, part: Part) -> None:
        if line.part == "notes":
            self.notes.append(
                line.rest if folded(line.written).lstrip("*#-_ ").startswith("note") else line.written
            )
            return
        items = [_at_level(item, self.under.level, self.names) for item in line.items]
        is_stat_line = len(line.stats(self.names)) >= SEVERAL_STATS
        others = [item for item in items if not self._took_figure(item, part, is_stat_line=is_stat_line)]
        if part == "exhausted":
            self.exhausted += others
        elif others and self._are_tags(others, part, line):
            self.tags += others
            self.notes += [f"{item.name}: {item.aside}" for item in others if item.aside]
        elif len(others) == len(items):
            self.notes.append(line.written)
        elif others:
            self.notes.append(", ".join(item.text for item in others))

    def _took_figure(self, item: Item, part: Part, *, is_stat_line: bool) -> bool:
        if not item.value or not is_figure(item.name, self.names):
            return False
        at = stat_called(item.name, self.names)
        measure = TALLIES[folded(item.name).strip(" .")] if at is None else level_of(self.names[at])
        earlier = self.figures.get(measure, Figure())
        if at is not None and not is_stat_line:
            # A tag may be called Combat, or Tough.
            is_short = folded(item.name) != folded(measure.label)
            if (self.under.part == "tags" and (is_short or earlier.is_written)) or (
                is_short and earlier.is_written
            ):
                return False
        # In "12 (7 unspent)" and in "7 (12 in all)", only the words tell which is left to spend.
        is_two_numbers = measure == EXPERIENCE and any(map(str.isdigit, item.aside))
        written = f"{item.value} ({item.aside})" if is_two_numbers else item.value
        self.figures[measure] = agreed(measure.label, earlier, figure(measure, written))
        if item.aside:
            self.notes.append(f"{measure.label}: {item.aside}")
        return True

    def _are_tags(self, items: list[Item], part: Part, line: Said) -> bool:
        is_short = all(len(item.name.split()) <= LONGEST_TAG_IN_WORDS for item in items)
        is_sentence = line.rest.endswith((".", "!", "?"))
        if part == "tags":
            is_listed = line is self.under or all(item.value for item in items)
            return is_listed or (is_short and not is_sentence and ": " not in line.rest)
        if part == "notes" or self.awaits_tags or not is_short:
            return False
        if is_sentence and not items[1:] and len(items[0].name.split()) > 2:
            return False
        return 2 * sum(map(_is_levelled, items)) > len(items)

    def hero(self, name: str) -> WrittenHero:
        for item in self.exhausted:
            if known := namesake(item.name, self.tags):
                self.tags[self.tags.index(known)] = known._replace(exhausted=True)
            elif item.value:
                self.tags.append(item._replace(exhausted=True))
            elif folded(item.name).strip("-–—. ") not in ("", "none"):
                self.notes.append(f"Exhausted: {item.text}")
        stress, experience = (self.figures.get(measure, Figure()) for measure in (STRESS, EXPERIENCE))
        # A sheet that says nothing of wear leaves a known hero's tags as worn as they were.
        tells_wear = stress.is_written or bool(self.exhausted) or any(item.exhausted for item in self.tags)
        all_lead = len(self.tags) > 1 and all(item.may_count for item in self.tags)
        tags = (_tag(item._replace(may_count=item.may_count and not all_lead)) for item in self.tags)
        return WrittenHero(
            name,
            tuple(self.figures.get(level_of(stat), Figure()) for stat in self.names),
            tuple(tag if tells_wear else replace(tag, exhausted=None) for tag in tags),
            stress,
            experience,
            "\n".join(self.notes),
        )


def _at_level(item: Item, level: str, stats: Sequence[str]) -> Item:
    """In a group of one level, a number that is no level is part of a name, as in "Agent 47"."""
    if not level or (item.value and is_figure(item.name, stats)):
        return item
    if item.may_count or figure(level_of(""), item.value).doubt:
        return Item(item.text, level, text=item.text)
    return item._replace(value=item.value or level)


def _is_levelled(item: Item) -> bool:
    """Whether it looks like a tag, with nothing but itself to go by."""
    is_a_fact = FACTS.issuperset(folded(item.name).split()) or sum(map(str.isdigit, item.value)) > 2
    is_too_high = (
        ":" in item.text and bool(figure(level_of(""), item.value).doubt) and item.value[1:].isdigit()
    )
    is_a_count = item.may_count and not item.name[0].isupper()
    return bool(item.value) and not (is_a_count or is_a_fact or is_too_high)


def _tag(item: Item) -> WrittenTag:
    if item.may_count:
        level = Figure(doubt=f"In “{item.text}”, {item.value} could be the tag's level or part of its name.")
        return WrittenTag(item.text, level, item.exhausted, item.kind)
    name = item.name if item.value else item.name.removesuffix(".")
    return WrittenTag(name, figure(level_of(name), item.value), item.exhausted, item.kind)
