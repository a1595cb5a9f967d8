"""The boxes of a PDF form, or why it has none. Importing this needs the extra library pypdf."""

import logging
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader, apply_configuration
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import StreamObject, create_string_object

from ....core.refusal import Refusal
from .files import MAX_FILE_BYTES, PDF_MARGIN, check_file_size

MOST_PAGES = 20
MOST_BOXES = 1000
DEEPEST_NAME = 12

CUT_OFF = "This PDF is cut off: its end is missing. Download it again, or ask for it again."
DAMAGED = "This PDF is damaged. Save it again from the app that it was filled in with."
LOCKED = "This PDF is locked with a password. Save a copy without one, and open that."
ENCRYPTED = (
    "This PDF is protected with AES encryption, which the app cannot undo. "
    "Save a copy with its security turned off, or paste the hero as text."
)
INSTEAD = "Open the fillable sheet that was typed in, or paste the hero as text."
SCANNED = f"This PDF is a scanned picture, with no boxes to read. {INSTEAD}"
FLATTENED = f"This PDF is flattened, as printing to PDF does: it has no boxes left to read. {INSTEAD}"

# It reports each fault that it mends, which is no news to a GM.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class Box(NamedTuple):
    """`text` is None for a tick box. `middle` is measured up the page."""

    name: str
    left: float
    right: float
    middle: float
    text: str | None
    is_ticked: bool


def boxes_by_page(raw: bytes) -> list[list[Box]]:
    check_file_size(len(raw))
    # pypdf would fall back on an earlier save inside the file, and so read an older hero.
    if b"%%EOF" not in raw.rstrip(b"\0\r\n ")[-PDF_MARGIN:]:
        raise Refusal(CUT_OFF)
    try:
        # Its legacy settings are in modules that the build leaves out.
        with apply_configuration(disable_legacy_handling=True, zlib_maximum_output_length=MAX_FILE_BYTES):
            return _read(PdfReader(BytesIO(raw)))
    except Refusal:
        raise
    except FileNotDecryptedError as error:
        raise Refusal(LOCKED) from error
    except DependencyError as error:
        raise Refusal(ENCRYPTED) from error
    # A damaged file can trip pypdf in any way at all.
    except Exception as error:
        raise Refusal(DAMAGED) from error


def _read(reader: PdfReader) -> list[list[Box]]:
    if len(reader.pages) > MOST_PAGES:
        raise Refusal(f"This PDF has {len(reader.pages):,} pages, and the most is {MOST_PAGES}.")
    pages = [boxes for page in reader.pages if (boxes := _boxes(page))]
    if not pages:
        was_a_form = "/AcroForm" in reader.root_object or any(map(_has_writing, reader.pages))
        raise Refusal(FLATTENED if was_a_form else SCANNED)
    return pages


def _boxes(page: Any) -> list[Box]:
    notes = _entry(page, "/Annots", [])
    if len(notes) > MOST_BOXES:
        raise Refusal("This PDF has far more boxes than a hero's sheet.")
    widgets = (note.get_object() for note in notes)
    return [_box(one) for one in widgets if isinstance(one, dict) and one.get("/Subtype") == "/Widget"]


def _box(widget: Any) -> Box:
    family = [widget]
    while "/Parent" in family[-1] and len(family) < DEEPEST_NAME:
        family.append(family[-1]["/Parent"])
    name = ".".join(str(one["/T"]) for one in reversed(family) if "/T" in one)
    kind, value = (next((one[key] for one in family if key in one), None) for key in ("/FT", "/V"))
    x1, y1, x2, y2 = (float(number.get_object()) for number in widget["/Rect"])
    # Boxes share their field's value, so it counts only for one that has no look of its own.
    look = _entry(widget, "/AS", value)
    is_ticked = isinstance(look, str) and look.strip("/") not in ("", "Off")
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    text = None if kind == "/Btn" else str(value) if isinstance(value, str | int | float) else ""
    return Box(name, min(x1, x2), max(x1, x2), (y1 + y2) / 2, text, is_ticked)


def _has_writing(page: Any) -> bool:
    resources = _entry(page, "/Resources", {})
    drawn = (one.get_object() for one in _entry(resources, "/XObject", {}).values())
    return bool(_entry(resources, "/Font", {})) or any(one.get("/Subtype") == "/Form" for one in drawn)


def _entry(record: Any, key: str, default: Any) -> Any:
    """Unlike `get`, it follows a reference."""
    return record[key] if key in record else default  # noqa: SIM401
