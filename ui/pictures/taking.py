"""Bringing pictures in."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence

from engine.core.limits import MAX_NAME
from engine.core.refusal import Refusal
from engine.pictures.gallery import MAX_PICTURES, Image
from ui.kit.notices import Notices
from ui.platform.device import Device, Upload

PICTURE_SIDE, PORTRAIT_SIDE = 2048, 512


def take_pictures(
    device: Device,
    notices: Notices,
    files: Sequence[Upload],
    use: Callable[[tuple[Image, ...]], object],
    *,
    side: int = PICTURE_SIDE,
    wanted: Collection[str] | None = None,
    embedded: Mapping[str, str] = {},
) -> None:
    """`use` gets those that could be read, later. Of any other, the cause is told."""

    def taken(results: list[dict[str, str | int]]) -> None:
        images = tuple(
            Image(str(one["file"]), picture_name(str(one["name"])), int(one["width"]), int(one["height"]))
            for one in results
            if "file" in one
        )
        faults = " ".join(
            [f"{one['name']} was not taken. {one['fault']}" for one in results if "fault" in one][:3]
        )
        if faults and not images:
            raise Refusal(faults)
        if images:
            use(images)
        if faults:
            notices.say(faults)

    if wanted is None and len(files) > MAX_PICTURES:
        raise Refusal(f"A campaign holds {MAX_PICTURES} pictures at most.")
    asked = {"side": side, "wanted": wanted if wanted is None else list(wanted), "embedded": embedded}
    device.pictures.take(files, asked, lambda text: notices.answer(lambda: taken(json.loads(text))))


def picture_name(file: str) -> str:
    return " ".join("".join(filter(str.isprintable, file)).split())[-MAX_NAME:].strip() or "Picture"
