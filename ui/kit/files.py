"""Handing a file to the GM, and taking one from them."""

import re
from collections.abc import Callable

from engine.core.refusal import Refusal
from ui.kit.notices import Notices
from ui.platform.dates import file_date
from ui.platform.device import Device, Upload


def file_name(device: Device, title: str, ending: str) -> str:
    words = re.findall(r"\w+", title.lower())
    return f"{'-'.join(words)[:60] or 'campaign'}-{file_date(device)}.{ending}"


def when_handed_over(notices: Notices, then: Callable[[], object] = lambda: None) -> Callable[[str], None]:
    """For the device to call. Nothing is said or recorded until the file has really gone."""

    def done(name: str) -> None:
        then()
        notices.say(f"Exported as {name}.")

    return lambda name: notices.answer(lambda: done(name))


def open_named_file(
    device: Device, notices: Notices, check_size: Callable[[int], None], use: Callable[[str, bytes], None]
) -> None:
    """Ask for a file, and refuse one that is too big before reading any of it."""

    def explained(step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            raise Refusal(f"Nothing was taken from that file. {refusal.message}") from refusal

    def chosen(upload: Upload) -> None:
        check_size(upload.size)
        upload.read(lambda raw: notices.answer(lambda: explained(lambda: use(upload.name, raw))))

    device.choose_file(lambda upload: notices.answer(lambda: explained(lambda: chosen(upload))))
