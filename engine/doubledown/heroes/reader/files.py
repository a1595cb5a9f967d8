"""What is known of a file of heroes before it is read."""

from ....formats.text import check_size

MAX_FILE_BYTES = 10_000_000
# How far from either end of a PDF its marks may be.
PDF_MARGIN = 1024


def check_file_size(size: int) -> None:
    check_size(size, MAX_FILE_BYTES)


def is_pdf(raw: bytes) -> bool:
    return b"%PDF-" in raw[:PDF_MARGIN]
