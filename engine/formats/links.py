"""A record, packed into the fragment of a link."""

import base64
import binascii
import re
import zlib
from typing import TypeVar

from ..core.refusal import Refusal
from . import migrations
from .codec import decode, encode
from .text import read_json

T = TypeVar("T")

MAX_LINK_CHARACTERS = 8000
MAX_UNPACKED_BYTES = 200_000
# What a sentence or a chat app leaves after a link. A code ends in a letter, so none of it is ours.
_TRAILING = re.compile(r"(?:%[0-9A-Fa-f]{2}|[^\w%]|_)*")


def pack(record: object) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(encode(record).encode(), 9))
    # Chat apps leave a final "-" or "_" out of a link, so a letter closes it.
    return f"{migrations.VERSION}.{packed.decode().rstrip('=')}z"


def unpack(cls: type[T], code: str) -> T:
    too_big = Refusal("This link is too big to be one of ours.")
    cut_off = Refusal("This link is cut off or damaged. Ask for it again, and copy the whole of it.")
    if len(code) > MAX_LINK_CHARACTERS:
        raise too_big
    if (version := re.match(r"([0-9]{1,6})\.", code)) and int(version[1]) > migrations.VERSION:
        raise Refusal("This link is from a newer version of Table Stakes. Update the app to open it.")
    body = re.match(r"([1-9])\.([A-Za-z0-9_-]+)z", code)
    if not body or not _TRAILING.fullmatch(code, body.end()):
        raise cut_off
    unzip = zlib.decompressobj()
    try:
        raw = unzip.decompress(base64.urlsafe_b64decode(body[2] + "=="), MAX_UNPACKED_BYTES)
    except (binascii.Error, zlib.error) as error:
        raise cut_off from error
    if not unzip.eof:
        raise too_big if len(raw) == MAX_UNPACKED_BYTES else cut_off
    try:
        return decode(cls, migrations.link(read_json(raw.decode()), int(body[1])))
    except UnicodeError as error:
        raise cut_off from error
    except Refusal as refusal:
        raise Refusal(f"This link holds something impossible. {refusal.message}") from refusal
