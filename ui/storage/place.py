"""Where the GM is: the open campaign, the screens and sheets above it, and whatever is half filled in."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from engine.core.refusal import Refusal
from engine.formats.text import read_json
from ui.platform.device import Storage, StorageFull
from ui.storage.shelf import PICTURE, PREFIX

KEY = f"{PREFIX}place"
MOST_DRAFTS = 5

# Fields that any page may have: those that it was opened with, and two marks.
OPENED_WITH = "@opened_with"
HAS_WORDS = "@has_words"
RESTORED = "@restored"

Fields = dict[str, Any]


class Frame(NamedTuple):
    """A page by its route, and its fields. `serial` tells two visits to one route apart."""

    route: str
    fields: Fields
    serial: int = 0

    @property
    def subject(self) -> str:
        return json.dumps([self.route, self.fields.get(OPENED_WITH, {})])


class Place(NamedTuple):
    """Below the frames lies the campaign's table or, with no campaign, the first screen.

    `drafts` are the fields of sheets that were closed with words typed in them.
    """

    campaign: str | None = None
    frames: tuple[Frame, ...] = ()
    drafts: Mapping[str, Fields] = {}

    def pushed(self, route: str, fields: Fields, serial: int, *, restore: bool = True) -> Self:
        frame, drafts = Frame(route, fields | {OPENED_WITH: fields}, serial), dict(self.drafts)
        if (draft := drafts.pop(frame.subject, None)) and restore:
            frame = frame._replace(fields=draft | {RESTORED: True})
        return self._replace(frames=(*self.frames, frame), drafts=drafts)

    def popped(self) -> Self:
        return self._replace(frames=self.frames[:-1])

    def drafted(self) -> Self:
        """Close the page on top, but keep what was typed in it."""
        if not self.frames or not (top := self.frames[-1]).fields.get(HAS_WORDS):
            return self.popped()
        drafts = [*self.drafts.items(), (top.subject, top.fields)]
        return self.popped()._replace(drafts=dict(drafts[-MOST_DRAFTS:]))

    def filled(self, fields: Fields, serial: int | None = None) -> Self:
        """Fill in the page on top, or else the one with this serial."""
        if serial is None and self.frames:
            serial = self.frames[-1].serial
        frames = (f._replace(fields=f.fields | fields) if f.serial == serial else f for f in self.frames)
        return self._replace(frames=tuple(frames))


def keep(storage: Storage, place: Place) -> bool:
    """Return whether there was room."""
    text = json.dumps([place.campaign, [frame[:2] for frame in place.frames], place.drafts])
    for _ in range(2):
        with suppress(StorageFull):
            storage.set(KEY, text)
            return True
        storage.remove(PICTURE)
    return False


def recall(storage: Storage) -> Place:
    with suppress(Refusal):
        match read_json(storage.get(KEY) or ""):
            case [str() | None as campaign, list(frames), dict(drafts)]:
                return Place(campaign, tuple(_frames(frames)), drafts)
    return Place()


def _frames(data: list[Any]) -> list[Frame]:
    frames = []
    for at, frame in enumerate(data):
        match frame:
            case [str(route), dict(fields)]:
                frames.append(Frame(route, fields, -1 - at))
    return frames
