"""From a chosen file to its text. When that is not UTF, the GM picks the encoding by its preview."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.formats.text import ENCODINGS, UnknownEncoding, read_text
from ui.kit.actions import action
from ui.kit.files import open_named_file
from ui.kit.markup import h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import caution, group, hint
from ui.platform.device import Choice, Device

SAMPLE_LINES = 4
SAMPLE_WIDTH = 80

# It is given the file's name and text, while the page that asked for the file is on top.
UseText = Callable[[str, str], None]


class _Waiting(NamedTuple):
    name: str
    raw: bytes
    use: UseText


# A file is too big for a page's fields. There is one at most.
_waiting: list[_Waiting] = []


def open_text_file(
    device: Device,
    pages: Navigator,
    notices: Notices,
    check_size: Callable[[int], None],
    use: UseText,
    what: Choice = "one",
) -> None:
    open_named_file(device, notices, check_size, lambda name, raw: take_text(pages, name, raw, use), what)


def take_text(pages: Navigator, name: str, raw: bytes, use: UseText) -> None:
    try:
        text = read_text(raw)
    except UnknownEncoding:
        _waiting[:] = [_Waiting(name, raw, use)]
        pages.show(EncodingPage())
    else:
        use(name, text)


@tall_sheet("files.encoding", keeps="nothing")
@dataclass(frozen=True)
class EncodingPage(Page):
    encoding: str = "cp1252"

    def draw(self, view: View) -> Content:
        file = _file()
        try:
            sample, use = h("p.decoded", _sample(read_text(file.raw, self.encoding))), _use()
        except Refusal as refusal:
            sample, use = h("div.decoded", caution(f"{refusal.message} Try another.")), None
        body = join(
            hint(f"{file.name or 'This file'} is not saved as UTF-8. Pick the encoding that reads right."),
            h("div", sample, aria_live="polite"),
            group("Encoding", choices(self.field(lambda f: f.encoding), ENCODINGS.items())),
            hint("If none does, it is not a text file. Save it as plain text or CSV, or paste from it."),
        )
        return Content("Which encoding?", body, primary("That reads right", use))


def _file() -> _Waiting:
    if not _waiting:
        raise Refusal("Open the file again.")
    return _waiting[0]


def _sample(text: str) -> str:
    """Only what is beyond ASCII tells one encoding from another."""
    parts = []
    for line in islice((line for line in text.splitlines() if not line.isascii()), SAMPLE_LINES):
        first = next(at for at, character in enumerate(line) if not character.isascii())
        parts.append(line[max(0, first - SAMPLE_WIDTH // 4) :][:SAMPLE_WIDTH])
    return "\n".join(parts)


@action(Navigator)
def _use(pages: Navigator) -> None:
    file = _file()
    text = read_text(file.raw, pages.top(EncodingPage).encoding)
    pages.close()
    file.use(file.name, text)
    _waiting.clear()
