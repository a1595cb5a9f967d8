"""The envelope that stored and exported campaigns share, and its version. See docs/saves.md."""

import re
from typing import Any

from ..core.refusal import Refusal
from . import migrations
from .text import read_json

FORMAT = "table-stakes"
MAX_FILE_BYTES = 20_000_000
MAX_CAMPAIGNS_IN_FILE = 100


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"It is too big: the limit is {MAX_FILE_BYTES // 10**6} MB.")


def unwrap(text: str) -> tuple[int, list[Any]]:
    if text.lstrip()[:1] not in "{[" and f'"{FORMAT}"' in text:
        raise Refusal("It has other text before the campaign. Delete everything outside the outer { and }.")
    data = read_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("It is not a Table Stakes file.")
    version, sessions = data.get("version"), data.get("sessions")
    if version is None:
        raise Refusal("It has no version number.")
    if type(version) is not int or version < 1:
        raise Refusal("Its version number must be a plain whole number from 1, with no quotes or point.")
    if version > migrations.VERSION:
        raise Refusal("It is from a newer version of Table Stakes. Update the app to open it.")
    if not isinstance(sessions, list) or not sessions:
        raise Refusal("It holds no campaign.")
    if len(sessions) > MAX_CAMPAIGNS_IN_FILE:
        raise Refusal(f"It holds more than {MAX_CAMPAIGNS_IN_FILE} campaigns.")
    return version, sessions


def is_from_a_newer_version(text: str) -> bool:
    """By how it starts, since the rest may be in any shape."""
    found = re.search(r'"version": *([0-9]+)', text[:80])
    return found is not None and int(found[1]) > migrations.VERSION


def wrap(sessions: str) -> str:
    return f'{{"format":"{FORMAT}","version":{migrations.VERSION},"sessions":{sessions}}}'
