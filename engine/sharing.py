"""A hero, an enemy or an encounter, as the code in a link."""

from dataclasses import dataclass
from typing import Annotated

from .core.refusal import Refusal
from .formats import links
from .formats.codec import Kinds
from .games import GAMES
from .plugin import Shared

AnyShared = Annotated[
    Shared, Kinds(lambda: {one.kind: one for game in GAMES.values() for one in game.shares})
]


@dataclass(frozen=True)
class _Parcel:
    shared: AnyShared


def pack(shared: Shared) -> str:
    code = links.pack(_Parcel(shared))
    if len(code) > links.MAX_LINK_CHARACTERS:
        raise Refusal(f"{shared.title} is too big for a link. Export the campaign instead.")
    return code


def unpack(code: str) -> Shared:
    return links.unpack(_Parcel, code).shared
