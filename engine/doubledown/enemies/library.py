"""The campaign's enemy library."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from ...core.folding import has_every_word
from ...core.limits import Count, Name
from ...core.names import suffixed, unused_name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.words import listed
from ..table.command import TableCommand
from ..table.enemy import StatBlock
from ..table.state import MAX_LIBRARY, Table
from .bestiary import BESTIARY, Creature


def creatures(table: Table) -> list[Creature]:
    """The GM's own enemies, newest first, then those of ours that are neither dropped nor rewritten."""
    hidden = {
        name.casefold() for name in (*table.dropped_from_bestiary, *(own.name for own in table.library))
    }
    ours = [creature for creature in BESTIARY if creature.block.name.casefold() not in hidden]
    return [*(Creature("Yours", "", block) for block in reversed(table.library)), *ours]


def search(table: Table, query: str) -> list[Creature]:
    """Those with every word of the query in their name, genre, rank, tags or notes."""

    def words(one: Creature) -> str:
        block = one.block
        return " ".join([one.genre, one.rank, block.name, *(tag.name for tag in block.tags), block.notes])

    return [one for one in creatures(table) if has_every_word(words(one), query)]


def look_up(table: Table, name: str) -> StatBlock:
    for creature in creatures(table):
        if creature.block.name == name:
            return creature.block
    raise Refusal(f"{name} is not in the library.")


def are_new(table: Table, blocks: Iterable[StatBlock]) -> list[bool]:
    """For each, whether neither the library nor an earlier one has it, even under a numbered name."""
    held = {creature.block for creature in creatures(table)}
    held |= {replace(block, name=re.sub(r" \(\d+\)$", "", block.name)) for block in held}
    answers = []
    for block in blocks:
        answers.append(block not in held)
        held.add(block)
    return answers


def is_bestiary_whole(table: Table) -> bool:
    return sum(creature.genre != "Yours" for creature in creatures(table)) == len(BESTIARY)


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
    """Bring back the built-in enemies as they came. An edited one stays too, under another name."""

    def run(self, table: Table, play: Play) -> Table:
        ours = {creature.block.name.casefold(): creature.block for creature in BESTIARY}
        taken, library, renamed = [block.name for block in table.library], [], []
        for block in table.library:
            if (original := ours.get(block.name.casefold())) is None:
                library.append(block)
            elif block != original:
                renamed.append(unused_name(suffixed(block.name, " (edited)"), taken))
                library.append(replace(block, name=renamed[-1]))
        kept = f" Your changes are kept as {listed(renamed)}." if renamed else ""
        play.note("library_changed", f"The built-in enemies are restored.{kept}")
        return replace(table, library=tuple(library), dropped_from_bestiary=())
