"""What every Double Down command is."""

from abc import ABC, abstractmethod

from ..core.play import Command, Play
from .table import Table


class TableCommand(Command, ABC):
    """A Double Down command. The scene is put `in_order` after each, so none has to remember."""

    @abstractmethod
    def run(self, table: Table, play: Play) -> Table: ...
