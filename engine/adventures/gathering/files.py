"""Which of the chosen files are notes, and what is inside a zip."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import PurePosixPath
from typing import NamedTuple

from ...core.refusal import Refusal
from ...formats.text import read_text
from ..adventure import MAX_CHARACTERS

MAX_FILES = 10_000
MAX_PAGES = 1000
MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
MAX_ZIP_BYTES = 100_000_000
# Notion puts its zips inside another.
MAX_ZIP_DEPTH = 2

PAGES = (".md", ".markdown", ".mdown", ".txt", ".text")
TABLES = (".csv", ".tsv")
DOCUMENTS = (".docx", ".doc", ".odt", ".rtf", ".pages", ".gdoc")
PASTE_INSTEAD = "Open it, select everything, copy it, and paste it here: headings, lists and tables are kept."
_WHY_NOT = {
    (
        ".png",
        ".jpg",
        ".jpeg",
        ".gif",
        ".webp",
        ".avif",
        ".svg",
        ".bmp",
        ".heic",
    ): "A picture is kept only if the notes name it.",
    DOCUMENTS: f"A word processor's file cannot be read. {PASTE_INSTEAD}",
    (".html", ".htm"): "Web pages are not read. Export as Markdown, or copy the page and paste it here.",
    (".pdf",): "A PDF is not read. Copy its text, and paste it here.",
    (".zip",): "Open a zip by itself.",
    (".excalidraw.md", ".canvas"): "Drawings are not read.",
}
_HOUSEKEEPING = re.compile(
    r"(?:^|/)(?:\.(?!\.?/)|~\$|__macosx/|node_modules/|(?:thumbs\.db|desktop\.ini)$)", re.IGNORECASE
)
_TEMPLATE = re.compile(r"(?:^|/)[\W\d_]*templates/", re.IGNORECASE)
_ENTRY, _ENCRYPTED, _UTF8_NAME = b"PK\x01\x02", 0x1, 0x800


class Listed(NamedTuple):
    """A file before it is read. Its path has forward slashes."""

    path: str
    size: int


class File(NamedTuple):
    path: str
    text: str


class LeftOut(NamedTuple):
    path: str
    why: str


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_one_page(path: str) -> bool:
    """A file that is chosen alone is taken for text, unless its ending says otherwise."""
    return "/" not in path and not path.lower().endswith((*TABLES, *chain(*_WHY_NOT)))


def sort_out(listing: Sequence[Listed]) -> tuple[list[int], list[LeftOut]]:
    """Which are worth reading, by their positions. What a program keeps for itself is not even mentioned."""
    seen = {at: one for at, one in enumerate(listing) if not _HOUSEKEEPING.search(one.path)}
    if len(seen) > MAX_FILES:
        raise _too_many(f"There are {len(seen):,} files here; the most is {MAX_FILES:,}.")
    if seen and all(is_zip(one.path) for one in seen.values()):
        _check_zips(sum(one.size for one in seen.values()))
        return list(seen), []
    reasons = {at: _why_not(one.path) for at, one in seen.items()}
    wanted = [at for at, why in reasons.items() if not why]
    _check_pages([seen[at].size for at in wanted])
    return wanted, [LeftOut(seen[at].path, why) for at, why in reasons.items() if why]


def unpack(chosen: Iterable[tuple[str, bytes]]) -> tuple[list[File], list[LeftOut]]:
    """The text of the files that `sort_out` wanted, and of those inside them."""
    unpacking = _Unpacking()
    for path, raw in chosen:
        unpacking.take(path, raw, 0)
    return unpacking.files, unpacking.left_out


def no_notes(left_out: Sequence[LeftOut]) -> Refusal:
    whys = dict.fromkeys(one.why for one in left_out)
    return Refusal(" ".join(whys) or "There are no notes here.")


class _Unpacking:
    """The limits are on all the zips together, and are checked before anything is inflated."""

    def __init__(self) -> None:
        self.files: list[File] = []
        self.left_out: list[LeftOut] = []
        self._page_sizes: list[int] = []
        self._inner_zip_bytes = self._entries = 0

    def take(self, path: str, raw: bytes, depth: int) -> None:
        if not is_zip(path):
            try:
                self.files.append(File(unicodedata.normalize("NFC", path), read_text(raw)))
            except Refusal:
                self.left_out.append(
                    LeftOut(path, "It is not UTF-8 text. Save it as that, or open it alone.")
                )
            return
        name = PurePosixPath(path).name
        if depth == MAX_ZIP_DEPTH:
            raise Refusal(f"{name} is a zip in a zip in a zip. Unpack it, and open the folder.")
        for inner, content in self._contents(name, raw):
            self.take(inner, content, depth + 1)

    def _contents(self, name: str, raw: bytes) -> Iterator[tuple[str, bytes]]:
        # Counted first, since listing them is what would be slow.
        self._entries += raw.count(_ENTRY)
        if self._entries > 3 * MAX_FILES:
            raise _too_many(f"{name} holds more than {MAX_FILES:,} files.")
        try:
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                entries = [(_path_of(one), one) for one in archive.infolist()]
                entries = [(path, one) for path, one in entries if not path.endswith("/")]
                wanted, left_out = sort_out([Listed(path, one.file_size) for path, one in entries])
                self.left_out += left_out
                self._admit(name, [entries[at][1] for at in wanted])
                for path, entry in (entries[at] for at in wanted):
                    with archive.open(entry) as stream:
                        # An entry may inflate to far more than it declares.
                        yield path, stream.read(entry.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
            raise Refusal(f"{name} is damaged or cut short. Download or export it again.") from error

    def _admit(self, name: str, entries: Sequence[zipfile.ZipInfo]) -> None:
        if any(one.flag_bits & _ENCRYPTED for one in entries):
            raise Refusal(f"{name} is locked with a password. Unpack it, and open the folder.")
        if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in entries):
            raise Refusal(f"{name} is packed in an unusual way. Unpack it, and open the folder.")
        self._inner_zip_bytes += sum(one.file_size for one in entries if is_zip(one.filename))
        self._page_sizes += [one.file_size for one in entries if not is_zip(one.filename)]
        _check_zips(self._inner_zip_bytes)
        _check_pages(self._page_sizes)


def _path_of(entry: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and PowerShell writes backslashes."""
    path = entry.filename.replace("\\", "/")
    with suppress(UnicodeError):
        return path if entry.flag_bits & _UTF8_NAME else path.encode("cp437").decode()
    return path


def _why_not(path: str) -> str:
    lower = path.lower()
    for endings, why in _WHY_NOT.items():
        if lower.endswith(endings):
            return why
    if _TEMPLATE.search(path):
        return "Templates are not part of an adventure."
    return "" if lower.endswith((*PAGES, *TABLES)) else "Only Markdown, text and CSV files are read."


def _check_pages(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_PAGES:
        raise _too_many(f"There are {len(sizes):,} pages here; the most is {MAX_PAGES:,}.")
    if (size := sum(sizes)) > MAX_TEXT_BYTES:
        raise _too_many(f"The notes come to {size:,} bytes; the most is {MAX_TEXT_BYTES:,}.")


def _check_zips(size: int) -> None:
    if size > MAX_ZIP_BYTES:
        raise Refusal(
            f"The zip comes to {size:,} bytes; the most is {MAX_ZIP_BYTES:,}. Unpack it, and open the folder."
        )


def _too_many(cause: str) -> Refusal:
    return Refusal(f"{cause} Choose just one adventure's notes.")
