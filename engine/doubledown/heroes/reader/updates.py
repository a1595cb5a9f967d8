"""What was read, laid over the hero as they stand. Only a whole list of tags replaces theirs."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.namesakes import namesake
from ...table.hero import Hero
from ...table.state import Table
from ..arrivals import known_as
from ..readings import Figure, WrittenChange, WrittenHero, WrittenTag
from .figures import EXPERIENCE, STRESS, Measure, figure, level_of, measure_called


def settled(hero: WrittenHero, table: Table) -> WrittenHero:
    """With its changes made, or with `needs_an_owner` if it is news about nobody."""
    old = None if hero.as_copy else known_as(table, hero.name)
    is_news = hero.changes or hero.stress.is_written or hero.experience.is_written
    has_its_own = hero.tags or any(stat.is_written for stat in hero.stats)
    if hero.is_partial and not old and (is_news or has_its_own) and not (has_its_own and hero.name):
        return replace(hero, needs_an_owner=bool(is_news or table.party))
    written, hero = hero.tags, replace(hero, needs_an_owner=False)
    if old and not (hero.has_every_tag or _lists_every_tag(hero, old)):
        hero = replace(hero, tags=tuple(WrittenTag(tag.name) for tag in old.tags))
        for tag in written:
            hero = _with_tag(hero, tag)
    for change in hero.changes:
        hero = _changed(hero, change, table.stats, old)
    return replace(hero, changes=(), has_every_tag=bool(old))


def _lists_every_tag(hero: WrittenHero, old: Hero) -> bool:
    """It does if it gives most of the stats too, or about as many tags as they have."""
    stats, named = sum(stat.is_written for stat in hero.stats), sum(bool(tag.name) for tag in old.tags)
    is_long = 2 * len(hero.tags) > named and bool(stats or hero.tags[3:] or not named)
    return bool(hero.tags) and (2 * stats > len(hero.stats) or is_long)


def _changed(hero: WrittenHero, change: WrittenChange, stats: Sequence[str], old: Hero | None) -> WrittenHero:
    about, tag = change.about, namesake(change.about.name, hero.tags)
    if change.verb == "gain" and about.name and not about.level.doubt:
        if not (tag or about.level.is_written):
            about = replace(about, level=Figure(doubt=f"The new tag {about.name[:40]} has no level."))
        return _with_tag(hero, about)
    if change.verb in ("set", "shift") and change.value and (measure := measure_called(about.name, stats)):
        if measure == STRESS:
            return replace(hero, stress=_moved(measure, change, hero.stress, old.stress if old else 0))
        if measure == EXPERIENCE:
            was = old.experience if old else 0
            return replace(hero, experience=_moved(measure, change, hero.experience, was))
        at = stats.index(measure.label)
        level = _moved(measure, change, hero.stats[at], old.stats[at] if old else None)
        return replace(hero, stats=(*hero.stats[:at], level, *hero.stats[at + 1 :]))
    if not tag:
        note = f"Exhausted: {about.name}" if about.exhausted and change.text == about.name else change.text
        return replace(hero, notes=f"{hero.notes}\n{note}".strip(), unread=(*hero.unread, note))
    if change.verb == "lose":
        return replace(hero, tags=tuple(one for one in hero.tags if one is not tag))
    had = namesake(tag.name, old.tags) if old else None
    level = _moved(level_of(tag.name), change, tag.level, had.level if had else 0)
    return _with_tag(hero, replace(about, level=level))


def _moved(measure: Measure, change: WrittenChange, written: Figure, was: int | None) -> Figure:
    """`written` is what the same text gave before this change."""
    if change.verb != "shift":
        return figure(measure, change.value)
    if written.doubt or not change.value.removeprefix("-").isdecimal():
        return written if written.doubt else figure(measure, change.text)
    if (start := was if written.value is None else written.value) is None:
        return Figure(doubt=f"“{change.text[:40]}” changes {measure.label}, which is not known yet.")
    now = start + int(change.value)
    if measure.low <= now <= measure.high:
        return Figure(now)
    label, low, high = measure
    return Figure(
        doubt=f"“{change.text[:40]}” would make {label} {now}, but it must be from {low} to {high}."
    )


def _with_tag(hero: WrittenHero, new: WrittenTag) -> WrittenHero:
    if not (was := namesake(new.name, hero.tags)):
        return replace(hero, tags=(*hero.tags, new))
    level = new.level if new.level.is_written else was.level
    exhausted = was.exhausted if new.exhausted is None else new.exhausted
    merged = WrittenTag(was.name, level, exhausted, new.kind or was.kind)
    return replace(hero, tags=tuple(merged if one is was else one for one in hero.tags))
