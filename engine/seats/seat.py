"""Who is looking, or sending a command."""

from typing import NamedTuple


class Seat(NamedTuple):
    """A player's seat has a hero, and may send what is that hero's to choose, unless it only `watches`."""

    hero: int | None = None
    is_gm: bool = False
    watches: bool = False


GM = Seat(is_gm=True)
DISPLAY = Seat()
