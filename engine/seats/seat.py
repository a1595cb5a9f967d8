"""Who is looking, or sending a command."""

from typing import NamedTuple

from ..core.play import Command


class Seat(NamedTuple):
    """A player's seat has a hero, and may send what is that hero's to choose, unless it only `watches`.

    `asked` is a roll that the GM has set up and handed to this seat.
    """

    hero: int | None = None
    is_gm: bool = False
    asked: Command | None = None
    watches: bool = False


GM = Seat(is_gm=True)
DISPLAY = Seat()
