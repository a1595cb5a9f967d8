"""Handing a file to the GM, and taking one from them."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from engine.core.refusal import Refusal
from ui.kit.notices import Notices
from ui.platform.dates import file_date
from ui.platform.device import Choice, Device, Upload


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
    device: Device,
    notices: Notices,
    check_size: Callable[[int], None],
    use: Callable[[str, bytes], None],
    what: Choice = "one",
) -> None:
    """Ask for a file, and refuse one that is too big before reading any of it."""

    def chosen(upload: Upload) -> None:
        if upload.fault:
            raise Refusal(upload.fault)
        check_size(upload.size)
        read_files(notices, [upload], lambda files: use(*files[0]))

    device.choose_files(what, lambda uploads: taking(notices, lambda: chosen(uploads[0])))


def read_files(
    notices: Notices, uploads: Sequence[Upload], use: Callable[[list[tuple[str, bytes]]], None]
) -> None:
    """`use` gets each one's name and bytes, once all have been read."""
    contents: dict[int, bytes] = {}

    def arrived(at: int, raw: bytes) -> None:
        contents[at] = raw
        if len(contents) == len(uploads):
            taking(notices, lambda: use([(one.name, contents[at]) for at, one in enumerate(uploads)]))

    for at, upload in enumerate(uploads):
        upload.read(partial(arrived, at))


def taking(notices: Notices, step: Callable[[], None]) -> None:
    def explained() -> None:
        try:
            step()
        except Refusal as refusal:
            raise Refusal(f"Nothing was taken from that file. {refusal.message}") from refusal

    notices.answer(explained)
