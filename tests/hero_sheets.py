"""A small PDF form with the fields of Double Down's fillable sheet, laid out as they are there."""

from io import BytesIO

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    RectangleObject,
    StreamObject,
    TextStringObject,
)

from engine.doubledown.table.hero import STATS

ODILE = {
    "name": "Odile Marsh",
    "stats": list(zip(STATS, (4, 2, 3, 5, 3, 4, 1, 2), strict=True)),
    "tags": [("Lockpicks", 3), ("Twin Knives", 3), ("Forger", 2), ("Old Debt", 1), ("Night Eyes", 5)],
    "exhausted": ("Twin Knives", "Old Debt"),
    "stress": 3,
    "experience": "7",
}


def sheet(name="", stats=(), tags=(), exhausted=(), stress=0, experience="", password=None, quirk=""):
    """A level is how many boxes are ticked, or else a tuple of which ones.

    The `quirk` of some apps is "values" on every box, ticked or not, "no looks", text in "streams", or "AES".
    """
    writer, boxes = PdfWriter(), []
    page = writer.add_blank_page(792, 612)

    def box(title, kind, rectangle, value, look=None):
        if quirk == "streams" and value:
            text, value = value, StreamObject()
            value.set_data(b"\xfe\xff" + text.encode("utf-16-be"))
            value = writer._add_object(value)
        *parents, last = title.split(".")
        parent = {}
        for one in parents:
            parent = {"/Parent": writer._add_object(_record({"/T": TextStringObject(one), **parent}))}
        entries = {"/Subtype": NameObject("/Widget"), "/FT": NameObject(kind), "/T": TextStringObject(last)}
        entries |= {"/Rect": RectangleObject(rectangle), **parent}
        entries |= ({"/V": value} if value else {}) | ({"/AS": NameObject(look)} if look else {})
        boxes.append(writer._add_object(_record(entries)))

    def tick(title, x, y, is_on, size=18):
        look = "/Yes" if is_on else "/Off"
        value = {"values": NameObject("/Yes"), "no looks": NameObject(look)}.get(quirk)
        box(title, "/Btn", (x, y, x + size, y + size), value, None if quirk == "no looks" else look)

    def line(title, left, right, y, text="", level=0):
        box(title, "/Tx", (left, y, right, y + 22), TextStringObject(text))
        ticked = level if isinstance(level, tuple) else range(1, level + 1)
        for at in range(5):
            # Two boxes lie in each place, and only one gets the tick.
            for is_on in (False, at + 1 in ticked):
                tick(f"f{len(boxes)}", right + 2 + 9 * at, y - 2 + 9 * (at % 2), is_on)

    box("name", "/Tx", (88, 575, 450, 597), TextStringObject(name))
    box("exp", "/Tx", (664, 576, 774, 598), TextStringObject(experience))
    for at in range(9):
        row, column = divmod(at, 3)
        left = 33 + 252 * column + 20 * (row % 2)
        title = f"{('Text18', 'Text181', 'Text182')[row]}.{column}"
        line(title, left, left + 158, 502 - 45 * row, *(stats[at] if stats[at:] else ()))
    for at in range(18):
        row, column = divmod(at, 3)
        left, y, tag = 52 + 252 * column + 18 * (row % 2), 331 - 45 * row, tags[at] if tags[at:] else ("", 0)
        line(f"{('lol', 'lmao')[row % 2]}.{row // 2}.{column}", left, left + 139, y, *tag)
        tick(f"z{len(boxes)}", left - 28, y - 2, tag[0] in exhausted, 24)
    for at in range(8):
        tick(f"S1.{at}", 27 + 54 * at, 36, at < stress)
    page[NameObject("/Annots")] = ArrayObject(reversed(boxes))
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128" if quirk == "AES" else None)
    return _saved(writer)


def flattened():
    writer = PdfWriter()
    font = _record({"/F1": _record({"/BaseFont": NameObject("/Helvetica")})})
    writer.add_blank_page(792, 612)[NameObject("/Resources")] = _record({"/Font": font})
    return _saved(writer)


def scanned():
    Image.new("1", (80, 60)).save(file := BytesIO(), "PDF")
    return file.getvalue()


def _record(entries):
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})


def _saved(writer):
    writer.write(file := BytesIO())
    return file.getvalue()
