"""Heroes who come by link, file or paste. One who is at the table already is brought up to date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from ...core.facts import HeroFell
from ...core.limits import MAX_HEROES, MAX_TAGS, Count, Name, Notes, OptionalName, Tally
from ...core.names import unused_name
from ...core.namesakes import namesake, paired, shifts
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.words import counted, listed
from ..fight.harm import with_stress
from ..fight.sides import arrive
from ..table.command import TableCommand
from ..table.hero import MAX_STATS, Hero, Level, Stress, Tag, TagKind
from ..table.state import Table
from .creation import completed_tags, fitted
from .editing import AddHero, TagLine
from .stats import can_add_stats, with_more_stats

UNNUMBERED = 0


@dataclass(frozen=True)
class ArrivingTag:
    """Whatever is None was not said."""

    name: OptionalName
    level: Level | None = None
    exhausted: bool | None = None
    kind: TagKind | None = None


@dataclass(frozen=True)
class Arrival:
    """Whatever is None was not said: a known hero keeps it, and a new one's stat is unknown."""

    name: Name
    stats: Annotated[tuple[Level | None, ...], Count(MAX_STATS, "stats")] = ()
    tags: Annotated[tuple[ArrivingTag, ...], Count(MAX_TAGS, "tags")] | None = None
    stress: Stress | None = None
    experience: Tally | None = None
    earned: Tally | None = None
    notes: Notes = ""
    as_copy: bool = False


class Landing(NamedTuple):
    """The hero as they will be, and as they were if they are known. What is new has no id yet."""

    hero: Hero
    old: Hero | None
    changes: list[str]


@dataclass(frozen=True)
class BringHeroes(TableCommand):
    """Add or update them all, as one step to undo. The campaign gains `new_stats` first."""

    heroes: Annotated[tuple[Arrival, ...], Count(MAX_HEROES, "heroes", least=1)]
    new_stats: Annotated[tuple[Name, ...], Count(MAX_STATS, "stats")] = ()

    def run(self, table: Table, play: Play) -> Table:
        if self.new_stats:
            if not can_add_stats(table, self.new_stats):
                raise Refusal("The campaign cannot take these stats. See Stats, in its settings.")
            table.require_no_roll()
            play.note("settings_changed", f"The campaign's stats now include {listed(self.new_stats)}.")
            table = with_more_stats(table, self.new_stats)
        for hero, old, changes in landings(table, self.heroes):
            if not old:
                table = _added(table, hero, play)
            elif changes:
                table = _updated(table, hero, old, changes, play)
        return table


def known_as(table: Table, name: str) -> Hero | None:
    """The retired can come back. The dead and the deleted only share a name."""
    return namesake(name, table.party) or namesake(name, (h for h in table.heroes if h.status == "retired"))


def landings(table: Table, arrivals: Iterable[Arrival]) -> list[Landing]:
    """What would become of each. The second of a name is a copy, so that neither is lost."""
    landed: list[Landing] = []
    for arrival in arrivals:
        earlier, old = [one.hero for one in landed], known_as(table, arrival.name)
        if namesake(arrival.name, earlier) or (old and arrival.as_copy):
            name = unused_name(arrival.name, (one.name for one in (*table.heroes, *earlier)))
            arrival, old = replace(arrival, name=name), None
        hero = _merged(arrival, old or _newcomer(table, arrival))
        landed.append(Landing(hero, old, list(_changes(table, old, hero)) if old else []))
    return landed


def _newcomer(table: Table, arrival: Arrival) -> Hero:
    blanks = tuple(Tag(UNNUMBERED, "", level) for level in completed_tags(()))
    stats = fitted(arrival.stats, len(table.stats))
    return Hero(UNNUMBERED, arrival.name, stats, blanks if arrival.tags is None else ())


def _merged(arrival: Arrival, old: Hero) -> Hero:
    said = dict(enumerate(arrival.stats))
    experience = old.experience if arrival.experience is None else arrival.experience
    # Less experience than before was spent, and is still earned.
    earned = old.earned + max(0, experience - old.experience) if arrival.earned is None else arrival.earned
    known = old.notes.splitlines()
    news = [line for line in arrival.notes.splitlines() if line not in known]
    return replace(
        old,
        stats=tuple(said.get(at) or level for at, level in enumerate(old.stats)),
        tags=old.tags if arrival.tags is None else _merged_tags(arrival.tags, old.tags),
        stress=old.stress if arrival.stress is None else arrival.stress,
        experience=experience,
        earned=max(earned, old.earned, experience),
        notes="\n".join([old.notes, *news]).strip() if news else old.notes,
        status="active",
    )


def _merged_tags(tags: tuple[ArrivingTag, ...], old: tuple[Tag, ...]) -> tuple[Tag, ...]:
    """A tag that stays keeps its id, which a roll in mid-air may be holding."""
    pairs = paired(tags, old)
    had = (was.level if was else None for was in pairs)
    levels = completed_tags([tag.level or level for tag, level in zip(tags, had, strict=True)])
    bases = (was or Tag(UNNUMBERED, tag.name, 1) for tag, was in zip(tags, pairs, strict=True))
    return tuple(
        replace(
            base,
            level=level,
            kind=tag.kind or base.kind,
            exhausted=base.exhausted if tag.exhausted is None else tag.exhausted,
        )
        for tag, base, level in zip(tags, bases, levels, strict=False)
    )


def _changes(table: Table, old: Hero, new: Hero) -> Iterator[str]:
    if old.status != new.status:
        yield "Returns from retirement"
    yield from shifts(zip(table.stats, old.stats, new.stats, strict=False), "◆")
    before = {tag.id: tag for tag in old.tags}
    for tag in new.tags:
        if not (was := before.pop(tag.id, None)):
            yield f"Gains {tag.title} {tag.level}◆"
            continue
        yield from shifts([(tag.label, was.level, tag.level)], "◆")
        if was.exhausted != tag.exhausted:
            yield f"{tag.label} is {'exhausted' if tag.exhausted else 'ready'}"
        if was.kind != tag.kind:
            yield f"{was.title} → {tag.title}"
    yield from (f"Loses {tag.title} {tag.level}◆" for tag in before.values() if tag.name)
    if blanks := sum(not tag.name for tag in before.values()):
        yield f"Loses {counted(blanks, 'unnamed tag')}"
    yield from shifts([("Stress", old.stress, new.stress), ("Experience", old.experience, new.experience)])
    if old.experience == new.experience:
        yield from shifts([("Experience earned in all", old.earned, new.earned)])
    if old.notes != new.notes:
        yield "More notes"


def _added(table: Table, hero: Hero, play: Play) -> Table:
    lines = tuple(TagLine(tag.name, tag.level) for tag in hero.tags)
    table = AddHero(hero.name, hero.stats, lines, hero.notes, hero.experience).run(table, play)
    added = table.heroes[-1]
    tags = tuple(replace(tag, id=made.id) for tag, made in zip(hero.tags, added.tags, strict=True))
    return table.with_(replace(hero, id=added.id, tags=tags))


def _updated(table: Table, hero: Hero, old: Hero, changes: list[str], play: Play) -> Table:
    play.note("corrected", f"{hero.name}'s sheet is updated. {'. '.join(changes)}.", hero.id)
    if hero.is_out and not old.is_out:
        play.announce("went_out", f"{hero.name} is OUT.", hero.id)
        play.remember(HeroFell(hero.name))
    tags = tuple(replace(tag, id=play.new_id()) if tag.id == UNNUMBERED else tag for tag in hero.tags)
    hero = replace(hero, tags=tags)
    table = table.with_(hero) if hero.stress == old.stress else with_stress(table, hero, hero.stress)
    return table if old.status == "active" else arrive(table, hero.id, play)
