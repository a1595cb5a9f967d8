"""Who sends a command."""

from typing import NamedTuple

from ..core.play import Command

# In place of a hero's id, which is never 0: a player who has still to make one.
NEWCOMER = 0


class Seat(NamedTuple):
    """A player's seat has a hero, and may send only what is that hero's to choose.

    `asked` is a roll that the GM has set up and handed to this seat.
    """

    hero: int | None = None
    is_gm: bool = False
    asked: Command | None = None


GM = Seat(is_gm=True)
