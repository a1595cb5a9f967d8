"""Who sends a command."""

from typing import NamedTuple


class Seat(NamedTuple):
    """A player's seat has a hero, and may send only what is that hero's to choose."""

    hero: int | None = None
    is_gm: bool = False


GM = Seat(is_gm=True)
