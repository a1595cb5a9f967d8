"""What a campaign knows of its pictures. Their pixels are the device's, filed under each one's `file`."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from ..core.folding import folded
from ..core.limits import Between, Count, Id, Line, Name, Notes, OptionalName
from ..core.refusal import Refusal
from ..core.rows import find
from .emblems import EMBLEMS, emblem_for, hero_emblem

MAX_PICTURES = 500
MAX_HANDOUTS = 100
MONOGRAM = "monogram"

Pixels = Annotated[int, Between(1, 2048)]
Percent = Annotated[int, Between(0, 100)]


@dataclass(frozen=True)
class Image:
    """`file` is a hash of its bytes, or the name of one that comes with the app."""

    file: Name
    name: Name
    width: Pixels
    height: Pixels

    def verify(self) -> None:
        if not re.fullmatch(r"[0-9a-z-]{1,32}", self.file):
            raise Refusal("That is no picture's file.")


@dataclass(frozen=True)
class Pin:
    place: Name
    x: Percent
    y: Percent


@dataclass(frozen=True)
class Picture:
    """Its `owner` is a scene, a person or an adventure."""

    id: Id
    owner: Id
    image: Image
    pins: Annotated[tuple[Pin, ...], Count(50, "pins")] = ()


@dataclass(frozen=True)
class Face:
    """The choice that was made for a hero, or for whoever has some name."""

    whose: Line
    emblem: OptionalName = ""
    portrait: Image | None = None

    def verify(self) -> None:
        if self.emblem not in ("", MONOGRAM, *EMBLEMS):
            raise Refusal("There is no such emblem.")


class Look(NamedTuple):
    letter: str
    emblem: str = ""
    portrait: str = ""


@dataclass(frozen=True)
class Handout:
    """With no `hero`, it is everyone's."""

    id: Id
    text: Notes = ""
    image: Image | None = None
    hero: Id | None = None


@dataclass(frozen=True)
class Gallery:
    """The picture that is `shown` fills the stage, and the `backdrop` lies under the scene.

    `page` is that of the text that is being read aloud.
    """

    pictures: Annotated[tuple[Picture, ...], Count(MAX_PICTURES, "pictures")] = ()
    faces: Annotated[tuple[Face, ...], Count(MAX_PICTURES, "chosen faces")] = ()
    handouts: Annotated[tuple[Handout, ...], Count(MAX_HANDOUTS, "handouts")] = ()
    shown: Id | None = None
    backdrop: Id | None = None
    page: Annotated[int, Between(0, 4000)] = 0
    is_light: bool = False

    def picture(self, wanted: int) -> Picture:
        return find(self.pictures, wanted, "picture")

    def of(self, owner: int) -> list[Picture]:
        return [one for one in self.pictures if one.owner == owner]

    @property
    def files(self) -> list[str]:
        images = (
            *(one.image for one in self.pictures),
            *(one.image for one in self.handouts),
            *(one.portrait for one in self.faces),
        )
        return list(dict.fromkeys(one.file for one in images if one))

    def keeping(self, pictures: Iterable[Picture]) -> Self:
        kept = tuple(pictures)
        ids = {one.id for one in kept}
        shown, backdrop = (one if one in ids else None for one in (self.shown, self.backdrop))
        return replace(self, pictures=kept, shown=shown, backdrop=backdrop)

    def for_players(self, faces: Container[str], places: Container[str]) -> Self:
        """With no handouts, and no picture's name: a file may be called anything."""
        pictures = (
            Picture(
                one.id,
                0,
                replace(one.image, name="A picture"),
                tuple(pin for pin in one.pins if one.id == self.backdrop and pin.place.casefold() in places),
            )
            for one in self.pictures
            if one.id in (self.shown, self.backdrop)
        )
        seen = (
            replace(one, portrait=one.portrait and replace(one.portrait, name="A portrait"))
            for one in self.faces
            if one.whose in faces
        )
        return replace(self, pictures=tuple(pictures), faces=tuple(seen), handouts=())

    def verify(self) -> None:
        if {self.shown, self.backdrop} - {None, *(one.id for one in self.pictures)}:
            raise Refusal("A picture that is on show is not here.")


def face_key(name: str, hero: int = 0) -> str:
    """Copies of an enemy share one, and so do a person and the enemy that they become."""
    return f"#{hero}" if hero else folded(re.sub(r" (?:× ?)?\d+$", "", name)).lstrip("#")


def look_of(faces: Iterable[Face], name: str, hero: int = 0, tags: Iterable[str] = ()) -> Look:
    """An enemy's tags are the GM's secret, so only a hero's are given."""
    key = face_key(name, hero) if faces else ""
    chosen = next((one for one in faces if one.whose == key), None) or Face("")
    emblem = chosen.emblem or (hero_emblem(name, tuple(tags)) if hero else emblem_for(name))
    letter = next((one for one in name.removeprefix("The ") if one.isalnum()), "◆").upper()
    return Look(letter, "" if emblem == MONOGRAM else emblem, chosen.portrait.file if chosen.portrait else "")
