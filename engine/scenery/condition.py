"""A word on someone, such as "burning"."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ..core.limits import Between, Id, Name
from ..core.words import counted, signed

MAX_ROUNDS = 20
MAX_MODIFIER = 5

Lasting = Literal["until_removed", "scene", "rounds"]
Rounds = Annotated[int, Between(1, MAX_ROUNDS)]
Modifier = Annotated[int, Between(-MAX_MODIFIER, MAX_MODIFIER)]


@dataclass(frozen=True)
class Condition:
    """A reminder, unless it has a `modifier`. It has not `begun` to count rounds until its bearer's turn."""

    id: Id
    on: Id
    name: Name
    lasts: Lasting = "until_removed"
    rounds: Rounds = 1
    modifier: Modifier = 0
    begun: bool = True

    @property
    def label(self) -> str:
        left = [counted(self.rounds, "round")] if self.lasts == "rounds" else []
        details = ", ".join([*([signed(self.modifier)] if self.modifier else []), *left])
        return f"{self.name} ({details})" if details else self.name
