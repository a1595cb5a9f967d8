"""One hero, from their lines. What is not recognised is kept as notes."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.folding import folded
from ....reading.changes import Change
from ....reading.entries import LONGEST_NAME_IN_WORDS, Entry, has_number
from ....reading.names import is_calling
from ....reading.words import says_nothing
from ..readings import Figure, WrittenChange, WrittenHero, WrittenTag
from .figures import EXPERIENCE, STRESS, Measure, agreed, figure, is_figure, level_of, measure_called, tag_of
from .lines import SEVERAL_STATS, Part, Said

# With a number after it, none of these is a tag or a stat, unless it is listed as one.
FACTS = {
    *("age", "level", "page", "session", "player", "height", "weight", "born", "gold", "coins", "money"),
    *("hp", "health", "total", "earned", "spent", "bonus", "xp", "exp", "experience", "stress", "id", "no"),
}
STATS_ELSEWHERE = {"luck", "magic", "sanity", "strength", "dexterity", "constitution", "will", "willpower"}


def is_whole(lines: Sequence[Said], stats: Sequence[str]) -> bool:
    """Whether they are a sheet, and not just news about one."""
    return 2 * len(set().union(*(line.stats(stats) for line in lines))) > len(stats)


def read_hero(name: str, lines: Sequence[Said], stats: Sequence[str], *, is_known: bool) -> WrittenHero:
    is_partial = not is_whole(lines, stats)
    reading = _Reading(stats, awaits_tags=any(line.part == "tags" for line in lines))
    # With no other like it, "Level 3" is a habit from another game, and heads no group of tags.
    alone = [line for line in lines if line.level and not line.rest and line.written[-1].isdigit()]
    among = range(0) if is_partial else _stat_lines(lines, stats)
    for at, line in enumerate(lines):
        is_news = line.is_change or (line.changes and is_partial and (is_known or not name))
        if is_news and reading.under.part != "notes":
            reading.changes += map(_written, line.changes)
        elif alone == [line] or (at < among.start and not line.part and is_calling(line.rest)):
            reading.keep(line.written)
        else:
            reading.take(line, is_among_stats=at in among)
    return reading.hero(name, is_partial=is_partial)


def _stat_lines(lines: Sequence[Said], stats: Sequence[str]) -> range:
    """With those straight after the last that look like more stats, or come before a label for the tags."""
    held = [line.stats(stats) for line in lines]
    firsts = [next(at for at, some in enumerate(held) if stat in some) for stat in set().union(*held)]
    end = max(firsts) + 1
    awaits_tags = any(line.part == "tags" or line.level for line in lines[end:])
    for line in lines[end:]:
        if line.part or line.level or len(line.items) != 1 or not line.items[0].value:
            break
        if not (awaits_tags or folded(line.items[0].name) in STATS_ELSEWHERE):
            break
        end += 1
    return range(min(firsts), end)


class _Reading:
    """`under` is the heading or label that the present line comes under."""

    def __init__(self, names: Sequence[str], *, awaits_tags: bool) -> None:
        self.names, self.awaits_tags, self.lists_tags = names, awaits_tags, awaits_tags
        self.figures: dict[Measure, Figure] = {}
        self.tags: list[Entry] = []
        self.other_stats: list[WrittenTag] = []
        self.changes: list[WrittenChange] = []
        self.notes: list[str] = []
        self.unread: list[str] = []
        self.under, self.is_begun, self.tells_wear = Said(""), False, False

    def take(self, line: Said, *, is_among_stats: bool) -> None:
        if not line.written:
            if self.is_begun and not self.under.is_heading:
                self.under = Said("")
            return
        is_labelled = bool(line.part or line.level)
        if is_labelled or line.is_heading:
            self.under, self.is_begun = line, False
        self.awaits_tags &= not (line.part == "tags" or line.level)
        part: Part = self.under.part or ("tags" if self.under.level else "stats" if is_among_stats else "")
        if line.rest:
            self._take_rest(line, part)
            self.is_begun = True
        # A label with its list on the same line is over, unless the list runs on.
        if self.under.rest and not line.rest.endswith(","):
            self.under = Said("")

    def keep(self, note: str, *, is_labelled: bool = False) -> None:
        self.notes.append(note)
        self.unread += [note] * (has_number(note) and not is_labelled)

    def _take_rest(self, line: Said, part: Part) -> None:
        if line.part in ("notes", "unread"):
            is_note = folded(line.written).lstrip("*#-_ ").startswith("note")
            self.keep(line.rest if is_note else line.written, is_labelled=line.part == "notes")
            return
        items = [_at_level(item, self.under.level, self.names) for item in line.items]
        is_stat_line = len(line.stats(self.names)) >= SEVERAL_STATS
        others = [item for item in items if not self._took_figure(item, part, is_stat_line=is_stat_line)]
        # With no label anywhere, the tags may follow the stats on their line or under their heading.
        is_usual = STATS_ELSEWHERE.issuperset(folded(item.name) for item in others)
        if part == "stats" and (self.lists_tags or is_usual or not others[1:]):
            others = [item for item in others if not self._took_other_stat(item)]
        if part == "exhausted":
            self.tells_wear = True
            worn = (
                item._replace(marks=(*item.marks, "exhausted"))
                for item in others
                if not says_nothing(item.text)
            )
            self.changes += (_written(Change("gain" if item.value else "set", item)) for item in worn)
        elif others and self._are_tags(others, part, line):
            self._take_tags(others, is_listed=part == "tags")
        elif others or not items:
            text = line.written if len(others) == len(items) else ", ".join(item.text for item in others)
            self.keep(text, is_labelled=part == "notes")

    def _take_tags(self, items: list[Entry], *, is_listed: bool) -> None:
        """Among tags with levels and capitals, “hates boats” is a remark."""
        has_form = not is_listed or any(item.value and item.name[:1].isupper() for item in items)
        for item in items:
            if not item.value and has_form and not item.text[:1].isupper():
                self.keep(item.text)
            elif not says_nothing(item.text):
                self.tags.append(item)
            if item.aside:
                self.keep(f"{item.name}: {item.aside}")

    def _took_figure(self, item: Entry, part: Part, *, is_stat_line: bool) -> bool:
        if not item.value or not (measure := measure_called(item.name, self.names)):
            return False
        earlier = self.figures.get(measure, Figure())
        if measure not in (STRESS, EXPERIENCE) and not is_stat_line:
            # A tag may be called Combat, or Tough.
            is_short, is_listed = folded(item.name) != folded(measure.label), self.under.part == "tags"
            if is_short + is_listed + earlier.is_written > 1:
                return False
        # In "12 (7 unspent)" and in "7 (12 in all)", only the words tell which is left to spend.
        is_two_numbers = measure == EXPERIENCE and (any(map(str.isdigit, item.aside)) or item.marks)
        written = f"{item.value} ({item.aside or item.marks[0]})" if is_two_numbers else item.value
        self.figures[measure] = agreed(measure.label, earlier, figure(measure, written))
        if item.aside:
            self.keep(f"{measure.label}: {item.aside}")
        return True

    def _took_other_stat(self, item: Entry) -> bool:
        level = figure(level_of(item.name), item.value)
        is_plain = item.name.replace(" ", "", 1).isalpha() and not (item.aside or item.marks)
        if is_stat := bool(level.value) and is_plain and not FACTS.intersection(folded(item.name).split()):
            self.other_stats.append(WrittenTag(item.name, level))
        return is_stat

    def _are_tags(self, items: list[Entry], part: Part, line: Said) -> bool:
        is_short = all(len(item.name.split()) <= LONGEST_NAME_IN_WORDS for item in items)
        is_sentence = line.rest.endswith((".", "!", "?"))
        if part == "tags":
            is_listed = line is self.under or all(item.value for item in items)
            return is_listed or (is_short and not is_sentence and ": " not in line.rest)
        if part == "notes" or line.part == "stats" or self.awaits_tags or not is_short:
            return False
        if is_sentence and not items[1:] and len(items[0].name.split()) > 2:
            return False
        return 2 * sum(map(_is_levelled, items)) > len(items)

    def hero(self, name: str, *, is_partial: bool) -> WrittenHero:
        stress, experience = (self.figures.get(measure, Figure()) for measure in (STRESS, EXPERIENCE))
        all_lead = len(self.tags) > 1 and all(item.may_count for item in self.tags)
        tags = [tag_of(item._replace(may_count=item.may_count and not all_lead)) for item in self.tags]
        # A sheet that says nothing of wear leaves a known hero's tags as worn as they were.
        if not is_partial and (self.tells_wear or stress.is_written or any(tag.exhausted for tag in tags)):
            tags = [replace(tag, exhausted=bool(tag.exhausted)) for tag in tags]
        return WrittenHero(
            name,
            tuple(self.figures.get(level_of(stat), Figure()) for stat in self.names),
            tuple(tags),
            stress,
            experience,
            "\n".join(self.notes),
            other_stats=tuple(self.other_stats),
            unread=tuple(self.unread),
            changes=tuple(self.changes),
            is_partial=is_partial,
        )


def _written(change: Change) -> WrittenChange:
    return WrittenChange(change.verb, tag_of(change.entry), change.entry.value, change.entry.text)


def _at_level(item: Entry, level: str, stats: Sequence[str]) -> Entry:
    """In a group of one level, a number that is no level is part of a name, as in "Agent 47"."""
    if not level or (item.value and is_figure(item.name, stats)):
        return item
    if item.may_count or figure(level_of(""), item.value).doubt:
        return Entry(item.text, level, text=item.text)
    return item._replace(value=item.value or level)


def _is_levelled(item: Entry) -> bool:
    """Whether it looks like a tag, with nothing but itself to go by."""
    is_a_fact = FACTS.issuperset(folded(item.name).split()) or sum(map(str.isdigit, item.value)) > 2
    is_high = item.value.isdigit() and bool(item.value[1:])
    is_a_count = item.may_count and not item.name[:1].isupper()
    is_talk = not (is_high or item.is_like_a_tag) or (
        is_high and (":" in item.text or not item.name.istitle())
    )
    return bool(item.value) and any(map(str.isalpha, item.name)) and not (is_a_count or is_a_fact or is_talk)
