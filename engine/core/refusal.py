"""How the engine says no."""


class Refusal(Exception):
    """A request that changed nothing, with a sentence that a player can act on.

    `field` is the dotted path of the value at fault. `overridable` is true for a rule
    that the GM may set aside, and never for an impossible value.
    """

    def __init__(self, message: str, field: str = "", *, overridable: bool = False) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.overridable = overridable


class Pending(Refusal):
    """Something else must be settled first. It tells the GM what to do, so a seat says who is waited for."""
