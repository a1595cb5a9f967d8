"""Where the GM is: the open campaign, the screens and sheets above it, and whatever is half filled in."""

import json
from contextlib import suppress
from typing import Any, NamedTuple, Self

from engine.files import read_json
from engine.refusal import Refusal

from .device import Storage, StorageFull
from .shelf import PREFIX

KEY = f"{PREFIX}place"

Fields = dict[str, Any]


class Frame(NamedTuple):
    """A page by its route, and its fields. `serial` tells two visits to one route apart."""

    route: str
    fields: Fields
    serial: int = 0


class Place(NamedTuple):
    """Below the frames lies the campaign's table or, with no campaign, the first screen."""

    campaign: str | None = None
    frames: tuple[Frame, ...] = ()

    def pushed(self, route: str, fields: Fields, serial: int) -> Self:
        return self._replace(frames=(*self.frames, Frame(route, fields, serial)))

    def popped(self) -> Self:
        return self._replace(frames=self.frames[:-1])

    def filled(self, fields: Fields) -> Self:
        if not self.frames:
            return self
        top = self.frames[-1]
        return self.popped().pushed(top.route, top.fields | fields, top.serial)


def keep(storage: Storage, place: Place) -> None:
    with suppress(StorageFull):
        storage.set(KEY, json.dumps([place.campaign, [frame[:2] for frame in place.frames]]))


def recall(storage: Storage) -> Place:
    with suppress(Refusal):
        match read_json(storage.get(KEY) or ""):
            case [str() | None as campaign, list(frames)]:
                return Place(campaign, tuple(_frames(frames)))
    return Place()


def _frames(data: list[Any]) -> list[Frame]:
    frames = []
    for at, frame in enumerate(data):
        match frame:
            case [str(route), dict(fields)]:
                frames.append(Frame(route, fields, -1 - at))
    return frames
