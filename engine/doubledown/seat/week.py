"""Tags that a player bought, named or refunded away from the table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from ...core.limits import MAX_HEROES, MAX_TAGS, Count, Id, OptionalName
from ...core.play import Play
from ...core.refusal import Refusal
from ...plugin import SheetChange
from ..heroes.experience import BuyTag, LevelTag, level_cost
from ..table.command import TableCommand
from ..table.hero import Holder, Level
from ..table.state import Table
from .commands import NameTag, own_sheets


@dataclass(frozen=True)
class ListedTag:
    """One that is new has no id until the GM's engine gives it one."""

    name: OptionalName
    level: Level
    id: Id = 0


ListedTags = Annotated[tuple[ListedTag, ...], Count(MAX_TAGS, "tags")]


@dataclass(frozen=True)
class TagsChanged:
    holder: Id
    before: ListedTags
    after: ListedTags


@dataclass(frozen=True)
class ChangeTags(TableCommand, SheetChange):
    """Bring a hero's tags, and their side sheets', from `before` to `after`, at the usual prices."""

    hero: Id
    sheets: Annotated[tuple[TagsChanged, ...], Count(MAX_HEROES, "sheets")]

    def run(self, table: Table, play: Play) -> Table:
        steps: list[tuple[int, TableCommand]] = []
        for sheet in self.sheets:
            holder = table.holder(sheet.holder)
            if holder.id not in (self.hero, *own_sheets(table, self.hero)):
                raise Refusal(f"{holder.name}'s tags are not yours to change.")
            if _listed(holder) != sheet.before:
                raise Refusal(f"{holder.name}'s tags have changed at the table since this was chosen.")
            steps += self._steps(holder, sheet.after)
        # Refunds come first, since they may be what pays for the rest.
        for _, step in sorted(steps, key=lambda one: one[0]):
            if isinstance(step, LevelTag) and not step.chooser(table):
                raise Refusal(f"{table.tag(step.tag)[1].label} is in a roll.")
            table = step.run(table, play)
        return table

    def _steps(self, holder: Holder, after: tuple[ListedTag, ...]) -> Iterator[tuple[int, TableCommand]]:
        """Each with a number that is below 0 if it returns experience or makes room."""
        kept = {one.id: one for one in after}
        for tag in holder.tags:
            if not (new := kept.get(tag.id)):
                yield -1, LevelTag(tag.id, 0, self.hero)
                continue
            if new.name != tag.name:
                yield 0, NameTag(tag.id, new.name)
            if new.level != tag.level:
                yield level_cost(tag, new.level), LevelTag(tag.id, new.level, self.hero)
        yield from ((1, BuyTag(holder.id, one.name, one.level, self.hero)) for one in after if not one.id)

    def chooser(self, state: Table) -> int:
        return self.hero


def sheet_alone(table: Table, who: int) -> Table:
    sheets = (one for one in table.side_sheets if one.id in own_sheets(table, who))
    return Table(
        switches=table.switches,
        stat_names=table.stat_names,
        heroes=(table.hero(who),),
        side_sheets=tuple(replace(one, owners=(who,)) for one in sheets),
    )


def change_between(before: Table, after: Table, who: int) -> ChangeTags | None:
    sheets = []
    for holder in before.holders:
        was = _listed(holder)
        known = {one.id for one in was}
        now = tuple(
            one if one.id in known else replace(one, id=0) for one in _listed(after.holder(holder.id))
        )
        if now != was:
            sheets.append(TagsChanged(holder.id, was, now))
    return ChangeTags(who, tuple(sheets)) if sheets else None


def _listed(holder: Holder) -> tuple[ListedTag, ...]:
    return tuple(ListedTag(tag.name, tag.level, tag.id) for tag in holder.tags)
