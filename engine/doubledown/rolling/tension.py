"""The tension pool."""

from dataclasses import dataclass, replace

from ...core.limits import Tally
from ...core.play import Play
from ...core.refusal import Refusal
from ..table.command import TableCommand
from ..table.state import Table
from .spending import Spends, costs, spend


@dataclass(frozen=True)
class SetTension(TableCommand):
    """Correct the tension pool."""

    tension: Tally

    def run(self, table: Table, play: Play) -> Table:
        play.announce("corrected", f"Tension is set to {self.tension}.")
        return replace(table, tension=self.tension)


@dataclass(frozen=True)
class SpendTension(TableCommand):
    """Turn tension into as many banes as these purchases cost."""

    spends: Spends

    def run(self, table: Table, play: Play) -> Table:
        _, banes = costs(self.spends)
        if not banes:
            raise Refusal("Choose what the tension buys first.")
        if any(one.kind == "tension" for one in self.spends):
            play.forbid("Banes that come from tension cannot buy tension.")
        if banes > table.tension:
            play.forbid(f"That costs {banes} tension, with only {table.tension} in the pool.")
        left = max(0, table.tension - banes)
        play.announce("tension_spent", f"The GM spends {banes} tension, leaving {left}.")
        return spend(replace(table, tension=left), self.spends, 0, banes, play)
