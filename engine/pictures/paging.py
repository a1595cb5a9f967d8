"""Long text for the display, in pages that can be read from across a room."""

import re

LINE_CHARACTERS = 64
PAGE_LINES = 16


def pages_of(text: str) -> list[str]:
    """A page ends at a line's end if it can, or else at a sentence's or a word's."""
    most = LINE_CHARACTERS * (PAGE_LINES - 4)
    pieces = re.findall(
        rf"(?s)[^\n]{{0,{most}}}(?:\n|\Z)|.{{1,{most}}}[.!?。]\S?\s|.{{1,{most}}}\s|.{{1,{most}}}", text
    )
    pages, lines = [""], 0
    for piece in filter(None, pieces):
        height = 1 + len(piece) // LINE_CHARACTERS
        if lines + height > PAGE_LINES:
            pages, lines = [*pages, ""], 0
        pages[-1], lines = pages[-1] + piece, lines + height
    return [page.strip() for page in pages if page.strip()]
