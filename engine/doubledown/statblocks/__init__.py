"""Stat blocks in and out of text, Markdown, CSV and TSV."""

from .reading import MAX_CHARACTERS, MAX_FILE_BYTES, check_file_size, read_enemies, read_enemy_file
from .writing import write_csv, write_text

__all__ = [
    "MAX_CHARACTERS",
    "MAX_FILE_BYTES",
    "check_file_size",
    "read_enemies",
    "read_enemy_file",
    "write_csv",
    "write_text",
]
