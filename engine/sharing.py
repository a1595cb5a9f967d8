"""A hero, an enemy, an encounter or an adventure, as the code in a link."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from .adventures.editing import AddAdventure
from .core.limits import Name
from .core.refusal import Refusal
from .formats import links
from .formats.codec import Kinds, encode
from .games import GAMES, game_called
from .plugin import LinkCommand


@dataclass(frozen=True)
class SharedAdventure(AddAdventure, LinkCommand):
    """`rules` is the kind of the game that it was written for."""

    rules: Name
    kind: Literal["adventure"] = "adventure"
    caveat: ClassVar[str] = "Your notes go with it, so it is not for the players."

    @property
    def game(self) -> str:
        return self.rules

    @property
    def title(self) -> str:
        return self.adventure.name

    def verify(self) -> None:
        game_called(self.rules)


def _kinds() -> dict[str, type[LinkCommand]]:
    return {one.kind: one for game in GAMES.values() for one in game.shares} | {"adventure": SharedAdventure}


AnyLinkCommand = Annotated[LinkCommand, Kinds(_kinds)]


@dataclass(frozen=True)
class _Parcel:
    shared: AnyLinkCommand


def pack(shared: LinkCommand) -> str:
    parcel = _Parcel(shared)
    # Text that repeats can pack small, and still be more than a link may unpack to.
    code = links.pack(parcel) if len(encode(parcel).encode()) < links.MAX_UNPACKED_BYTES else None
    if code is None or len(code) > links.MAX_LINK_CHARACTERS:
        raise Refusal(f"{shared.title} is too big for a link. Export it as a file instead.")
    return code


def unpack(code: str) -> LinkCommand:
    return links.unpack(_Parcel, code).shared
