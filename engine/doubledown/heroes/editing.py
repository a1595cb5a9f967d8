"""Making and correcting heroes and side sheets."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...core.facts import HeroFell, HeroMoved
from ...core.limits import MAX_TAGS, Count, Id, Line, Name, Notes, OptionalName, Tally
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import find, without
from ...plugin import NEWCOMER
from ..fight.harm import with_stress
from ..fight.sides import arrive, out_of_scenes
from ..table.command import TableCommand
from ..table.hero import (
    MAX_STATS,
    OUT,
    STARTING_TAGS,
    Hero,
    Level,
    Owners,
    SideSheet,
    Stats,
    Status,
    Stress,
    Tag,
    TagKind,
)
from ..table.state import Table
from .creation import default_stats, random_level


@dataclass(frozen=True)
class TagLine:
    """A tag as it is written on a sheet. With an id, it rewrites that tag and keeps its state."""

    name: OptionalName
    level: Level
    kind: TagKind = "lasting"
    id: Id | None = None


TagLines = Annotated[tuple[TagLine, ...], Count(MAX_TAGS, "tags")]
BLANK_TAGS = tuple(TagLine("", level) for level in STARTING_TAGS)


@dataclass(frozen=True)
class AddHero(TableCommand):
    """Any stat may be unknown. With no list at all, they are the usual spread or, under that rule, random.

    A hero who `replaces` a dead one also gets the experience that the other had earned.
    `d10s` are real dice for the first random stats; the app rolls the rest.
    """

    name: Name
    stats: Stats | None = None
    tags: TagLines = BLANK_TAGS
    notes: Notes = ""
    experience: Tally = 0
    replaces: Id | None = None
    d10s: Annotated[tuple[int, ...], Count(MAX_STATS, "dice")] = ()

    def run(self, table: Table, play: Play) -> Table:
        experience, hero_id = self.experience, play.new_id()
        if self.replaces:
            dead = table.hero(self.replaces)
            if dead.replaced or dead.status != "dead":
                play.forbid(f"{dead.name} {'has been replaced already' if dead.replaced else 'is not dead'}.")
            table, experience = table.with_(replace(dead, replaced=True)), experience + dead.earned
        with_experience = f", with {experience} experience" if experience else ""
        play.announce("hero_added", f"{self.name} joins the party{with_experience}.", hero_id)
        stats, tags = self.stats or self._usual_stats(table, hero_id, play), _tags(self.tags, (), play)
        hero = Hero(hero_id, self.name, stats, tags, 0, experience, experience, self.notes)
        return arrive(table.with_(hero), hero_id, play)

    def chooser(self, state: Table) -> int | None:
        return None if self.experience or self.replaces else NEWCOMER

    def _usual_stats(self, table: Table, hero: int, play: Play) -> tuple[int, ...]:
        if not table.uses("random_stats"):
            return default_stats(table)
        real = dict(enumerate(self.d10s))
        dice = {name: play.roll(10, real.get(at)) for at, name in enumerate(table.stats)}
        rolled = ", ".join(f"{name} {random_level(die)}◆ (d10: {die})" for name, die in dice.items())
        play.reckon("rolled", f"Random stats: {rolled}.", hero)
        return tuple(map(random_level, dice.values()))


@dataclass(frozen=True)
class EditHero(TableCommand):
    """Rewrite a sheet by hand. No experience is paid or returned."""

    hero: Id
    name: Name
    stats: Stats
    tags: TagLines
    notes: Notes
    experience: Tally

    def run(self, table: Table, play: Play) -> Table:
        old = table.hero(self.hero)
        stats = self.stats + old.stats[max(len(self.stats), len(table.stats)) :]
        hero = replace(old, name=self.name, stats=stats, tags=_tags(self.tags, old.tags, play))
        earned = max(0, old.earned + self.experience - old.experience)
        play.note("corrected", f"{self.name}'s sheet is edited.", old.id)
        return table.with_(replace(hero, notes=self.notes, experience=self.experience, earned=earned))


@dataclass(frozen=True)
class SetStress(TableCommand):
    """Correct a hero's stress."""

    hero: Id
    stress: Stress

    def run(self, table: Table, play: Play) -> Table:
        hero = table.hero(self.hero)
        state = ": OUT" if self.stress == OUT else ""
        play.announce("corrected", f"{hero.name}'s stress is set to {self.stress}{state}.", hero.id)
        if self.stress == OUT and not hero.is_out:
            play.remember(HeroFell(hero.name))
        return with_stress(table, hero, self.stress)


@dataclass(frozen=True)
class MarkTag(TableCommand):
    """Correct whether a tag is exhausted."""

    tag: Id
    exhausted: bool

    def run(self, table: Table, play: Play) -> Table:
        holder, tag = table.tag(self.tag)
        state = "exhausted" if self.exhausted else "ready"
        play.announce("corrected", f"{holder.name}'s {tag.label} is marked {state}.", holder.id)
        return table.with_tag(holder, replace(tag, exhausted=self.exhausted))


@dataclass(frozen=True)
class SetHeroStatus(TableCommand):
    """Retire, kill, delete or bring back a hero. The sheet is kept in every case."""

    hero: Id
    status: Status
    last_deed: Line = ""

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        hero = table.hero(self.hero)
        if hero.status == self.status == "active":
            return table
        verb = {"active": "returns", "retired": "retires", "dead": "dies", "deleted": "is deleted"}[
            self.status
        ]
        deed = f" One last deed: {self.last_deed}." if self.last_deed else ""
        play.announce(
            "died" if self.status == "dead" else "status_changed", f"{hero.name} {verb}.{deed}", hero.id
        )
        if self.status == "dead":
            play.remember(HeroFell(hero.name, died=True))
        elif "deleted" not in (hero.status, self.status):
            play.remember(HeroMoved(hero.name, returned=self.status == "active"))
        table = out_of_scenes(table.with_(replace(hero, status=self.status)), hero.id)
        return arrive(table, hero.id, play) if self.status == "active" else table


@dataclass(frozen=True)
class EraseHolder(TableCommand):
    """Remove a hero or a side sheet for good, to make room."""

    who: Id

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        holder = table.holder(self.who)
        for sheet in table.side_sheets:
            if sheet.owners == (holder.id,):
                raise Refusal(f"Give {sheet.name} another owner first.")
        sheets = tuple(
            replace(sheet, owners=tuple(owner for owner in sheet.owners if owner != holder.id))
            for sheet in without(table.side_sheets, holder.id)
        )
        play.note("erased", f"{holder.name}'s sheet is erased.")
        return out_of_scenes(
            replace(table, heroes=without(table.heroes, holder.id), side_sheets=sheets), holder.id
        )


@dataclass(frozen=True)
class WriteSideSheet(TableCommand):
    """Add a side sheet or, with an id, rewrite one."""

    name: Name
    stats: Stats
    owners: Owners
    tags: TagLines = ()
    notes: Notes = ""
    is_out: bool = False
    sheet: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        if not table.uses("side_sheets"):
            raise Refusal("Turn on side sheets in the campaign's settings first.")
        old = None if self.sheet is None else find(table.side_sheets, self.sheet, "side sheet")
        sheet_id, tags = old.id if old else play.new_id(), _tags(self.tags, old.tags if old else (), play)
        play.note("sheet_written", f"The side sheet {self.name} is {'edited' if old else 'added'}.", sheet_id)
        owners = tuple(dict.fromkeys(self.owners))
        stats = self.stats + (old.stats[max(len(self.stats), len(table.stats)) :] if old else ())
        return table.with_(SideSheet(sheet_id, self.name, stats, owners, tags, self.is_out, self.notes))


def _tags(lines: tuple[TagLine, ...], old: tuple[Tag, ...], play: Play) -> tuple[Tag, ...]:
    return tuple(
        Tag(play.new_id(), line.name, line.level, line.kind)
        if line.id is None
        else replace(find(old, line.id, "tag"), name=line.name, level=line.level, kind=line.kind)
        for line in lines
    )
