"""The campaign's enemy library."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..core.folding import has_every_word
from ..core.limits import Count, Name
from ..core.names import unused_name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.words import listed
from .bestiary import BESTIARY, Creature
from .command import TableCommand
from .enemy import StatBlock
from .table import MAX_LIBRARY, Table


def creatures(table: Table) -> list[Creature]:
    """The GM's own enemies, newest first, then those of ours that are neither dropped nor rewritten."""
    hidden = {
        name.casefold() for name in (*table.dropped_from_bestiary, *(own.name for own in table.library))
    }
    ours = [creature for creature in BESTIARY if creature.block.name.casefold() not in hidden]
    return [*(Creature("Yours", "", block) for block in reversed(table.library)), *ours]


def search(table: Table, query: str) -> list[Creature]:
    """Those with every word of the query in their name, genre, rank or tags."""

    def words(one: Creature) -> str:
        return " ".join([one.genre, one.rank, one.block.name, *(tag.name for tag in one.block.tags)])

    return [one for one in creatures(table) if has_every_word(words(one), query)]


def look_up(table: Table, name: str) -> StatBlock:
    for creature in creatures(table):
        if creature.block.name == name:
            return creature.block
    raise Refusal(f"{name} is not in the library.")


@dataclass(frozen=True)
class AddToLibrary(TableCommand):
    """Keep stat blocks. One whose name is taken is numbered, so nothing is replaced."""

    blocks: Annotated[tuple[StatBlock, ...], Count(MAX_LIBRARY, "enemies in the library", least=1)]

    def run(self, table: Table, play: Play) -> Table:
        taken, added = [creature.block.name for creature in creatures(table)], []
        for block in self.blocks:
            added.append(replace(block, name=unused_name(block.name, taken)))
            taken.append(added[-1].name)
        play.note("library_changed", f"Added to the library: {listed(block.name for block in added)}.")
        return replace(table, library=(*table.library, *added))


@dataclass(frozen=True)
class EditInLibrary(TableCommand):
    """Rewrite the entry with this name or, with no block, delete it."""

    name: Name
    block: StatBlock | None

    def run(self, table: Table, play: Play) -> Table:
        old, dropped = look_up(table, self.name), table.dropped_from_bestiary
        if self.name not in dropped and any(creature.block.name == self.name for creature in BESTIARY):
            dropped = (*dropped, self.name)
        table = replace(
            table, library=tuple(b for b in table.library if b is not old), dropped_from_bestiary=dropped
        )
        play.note(
            "library_changed", f"{self.name} is {'edited in' if self.block else 'deleted from'} the library."
        )
        if not self.block:
            return table
        if any(creature.block.name.casefold() == self.block.name.casefold() for creature in creatures(table)):
            raise Refusal(f"The library already has a {self.block.name}.", "block.name")
        return replace(table, library=(*table.library, self.block))


@dataclass(frozen=True)
class RestoreBestiary(TableCommand):
    """Bring back the built-in enemies that were deleted."""

    def run(self, table: Table, play: Play) -> Table:
        play.note("library_changed", "The built-in enemies are restored.")
        return replace(table, dropped_from_bestiary=())
