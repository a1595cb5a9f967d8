"""Sends the device only what changed since the last drawing."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ui.platform.device import Device, Paint

_SLOT = re.compile(r"<!--([\w-]+)-->")


class Region(NamedTuple):
    """The content of one of the page's fixed elements. A new `visit` starts it afresh, from the top."""

    html: str
    visit: object = None
    parts: Mapping[str, str] = {}


class Drawing(NamedTuple):
    title: str
    regions: dict[str, Region]
    bare: bool = False


class Painter:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._shown: dict[str, Region] = {}

    def paint(self, drawing: Drawing) -> None:
        changes = [paint for name, new in drawing.regions.items() for paint in self._changes(name, new)]
        self._shown = drawing.regions
        self._device.paint(changes, drawing.title)

    def _changes(self, name: str, new: Region) -> list[Paint]:
        old = self._shown.get(name)
        if old and old.visit == new.visit and old.html == new.html:
            return [Paint(part, html) for part, html in new.parts.items() if html != old.parts[part]]
        whole = _SLOT.sub(lambda slot: new.parts[slot[1]], new.html) if new.parts else new.html
        return [Paint(name, whole, fresh=not old or old.visit != new.visit)]
