"""Lines of text without their bullets and Markdown, but with the layout that those showed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .quoting import sealed, tidy, visible
from .vocabulary import DIAMOND, DIAMONDS, HOLLOW_DIAMONDS

# How much a line stands out. Headings come before these, as 1 to 6.
BOLD, PLAIN, ITALIC = 7, 8, 9

_BULLET = rf"""
    (?![{DIAMONDS}{HOLLOW_DIAMONDS}])
    [>•‣⁃∙·⋅・§»★☆☐☑\u2190-\u21ff\u25a0-\u25ff\u2713-\u27bf\u2b1b-\u2b2f\uf000-\uf8ff]\ufe0f?
    | [{DIAMONDS}{HOLLOW_DIAMONDS}]\ufe0f?(?=\s*+(?:[^\W\d]|[*`\x02]))
    | [-‐‑–—−+](?![\d]) | [*oØü~](?=\s) | \[[ xX]\](?=\s)
    | \(?(?:\d{{1,3}}|[a-z]|[ivx]{{2,4}})[.)](?=\s++\S) | [A-Z]\)(?=\s)
"""
_PREFIX = re.compile(rf"(\s*+)((?:(?:{_BULLET})\s*+){{0,6}}+)(?:(\#{{1,6}})(?![\d\#])\s*+)?", re.VERBOSE)
_RULE = re.compile(r"[-–—=_*~#>|:+,;•·─━═`\s]*+|\s*+(?:```|~~~)\w*+\s*+")
_UNDERLINE = re.compile(r"\s*+(?:(={3,}+)|-{3,}+)\s*+")
_SOFT_BREAK = re.compile("[\x85\u2028\u2029]")
_LINK = re.compile(r"\[([^\[\]]*+)\]\([^()]*+\)|\[\[([^\[\]]*+)\]\]")
_EMPHASIS = re.compile(r"\\([^\w\s]|_)|[*`]|(?<!\w)_++|(?<!_)_++(?!\w)|</?(?:b|i|u|em|strong)>|\\$")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_EMOJI_STYLE = re.compile(f"(?<={DIAMOND})[\ufe0e\ufe0f]")


class Layout(NamedTuple):
    line: int
    rank: int
    indent: int
    bulleted: bool
    after_gap: bool


def unmarked(text: str) -> str:
    """Sealed text without inline Markdown."""
    text = _LINK.sub(lambda link: link[1] or link[2] or "", _BREAK.sub(";", text))
    text = _EMPHASIS.sub(lambda mark: mark[1] or "", text)
    return tidy(_EMOJI_STYLE.sub("", text).replace("&nbsp;", " ").replace("&amp;", "&").replace("：", ":"))


def laid_out(lines: list[str], first: int) -> Iterator[tuple[Layout, str]]:
    """Each line that says something, sealed and unmarked. `first` is the number of the first."""
    after_gap = True
    for at, line in enumerate(lines):
        for part in _SOFT_BREAK.split(visible(sealed(line))):
            if _RULE.fullmatch(part):
                after_gap = True
                continue
            indent, bullets, hashes, rest = split_prefix(part)
            underline = _UNDERLINE.fullmatch(lines[at + 1]) if at + 1 < len(lines) else None
            rank = len(hashes) or (_rank(rest) if not (underline and after_gap) else 1 if underline[1] else 2)
            body = unmarked((rest.rstrip("# ") if hashes else rest).replace("\t", " | ")).strip("| ")
            if body:
                yield Layout(first + at, rank, len(indent.expandtabs(4)), bool(bullets), after_gap), body
                after_gap = False


def split_prefix(line: str) -> tuple[str, str, str, str]:
    """A line's indent, its bullets, its heading marks and the rest."""
    match = _PREFIX.match(line)
    assert match
    return match[1], match[2], match[3] or "", line[match.end() :].strip()


def _rank(text: str) -> int:
    if text.startswith(("**", "__")):
        return BOLD
    return ITALIC if text.startswith(("*", "_")) else PLAIN
