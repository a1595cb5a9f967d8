"""Sends the device only what changed since the last drawing."""

import re

from ui.platform.device import Arrange, Device, Paint

from .layout import Drawing, Region

_SLOT = re.compile(r"<!--([\w-]+)-->")
_RUN = re.compile(r"((?:<!--[\w-]+-->)+)")


def whole(region: Region) -> str:
    """With its parts in their slots."""
    html = str(region.html)
    return _SLOT.sub(lambda slot: region.parts[slot[1]], html) if region.parts else html


class Painter:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._shown: dict[str, Region] = {}

    def paint(self, drawing: Drawing) -> None:
        changes = [paint for name, new in drawing.regions.items() for paint in self._changes(name, new)]
        self._shown = drawing.regions
        self._device.paint(changes, drawing.title)

    def _changes(self, name: str, new: Region) -> list[Paint | Arrange]:
        old = self._shown.get(name)
        is_fresh = not old or old.visit != new.visit
        if old and not is_fresh and old.html == new.html:
            return [*_changed_parts(old, new)]
        if old and (runs := _rearranged(old.html, new.html)):
            return [*_changed_parts(old, new), Arrange(name, runs, is_fresh)]
        return [Paint(name, whole(new), fresh=is_fresh)]


def _changed_parts(old: Region, new: Region) -> list[Paint]:
    return [Paint(part, html) for part, html in new.parts.items() if html != old.parts[part]]


def _rearranged(old: str, new: str) -> list[list[str]]:
    """The runs of slots whose order has changed, as in a big fight at each turn, if nothing else has."""
    if len(old) != len(new) or (before := _RUN.split(old))[::2] != (after := _RUN.split(new))[::2]:
        return []
    runs = [
        (_SLOT.findall(was), _SLOT.findall(now)) for was, now in zip(before, after, strict=True) if was != now
    ]
    return [now for _, now in runs] if all(set(was) == set(now) for was, now in runs) else []
