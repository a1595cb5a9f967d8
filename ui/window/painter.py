"""Sends the device only what changed since the last drawing."""

import re

from ui.platform.device import Arrange, Device, Paint

from .layout import Drawing, Region

_SLOT = re.compile(r"<!--([\w-]+)-->")


def whole(region: Region) -> str:
    """With its slots filled."""

    def fill(slot: re.Match[str]) -> str:
        return "".join([region.parts[name] for name in region.runs.get(slot[1], [slot[1]])])

    return _SLOT.sub(fill, str(region.html)) if region.parts else str(region.html)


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
        if old and old.html == new.html:
            moved = {slot: run for slot, run in new.runs.items() if run != old.runs[slot]}
            if (moved or not is_fresh) and all(set(run) == set(old.runs[at]) for at, run in moved.items()):
                changed = [Paint(part, html) for part, html in new.parts.items() if html != old.parts[part]]
                return [*changed, Arrange(name, list(moved.values()), is_fresh)] if moved else [*changed]
        return [Paint(name, whole(new), fresh=is_fresh)]
