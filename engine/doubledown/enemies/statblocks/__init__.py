"""Stat blocks in and out of text, Markdown, CSV and TSV."""

from .reading import MAX_CHARACTERS, MAX_FILE_BYTES, Reading, read_enemies, read_paste
from .writing import write_csv, write_text

__all__ = [
    "MAX_CHARACTERS",
    "MAX_FILE_BYTES",
    "Reading",
    "read_enemies",
    "read_paste",
    "write_csv",
    "write_text",
]
