"""What every Double Down command is."""

from abc import ABC, abstractmethod

from ...checks.state import Checks
from ...core.play import Play
from ...plugin import GameCommand
from .state import Table


class TableCommand(GameCommand[Table], ABC):
    """The scene is put in order after each, so none has to remember."""

    game = Table.kind

    @abstractmethod
    def run(self, table: Table, play: Play) -> Table: ...

    def applied(self, state: Table, checks: Checks, play: Play) -> Table:
        return self.run(state, play)
