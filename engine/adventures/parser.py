"""markdown-it, set up for notes. Importing it takes time, so only what is loaded on demand imports this."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.token import Token

from ..core.refusal import Refusal

# The parser counts a list and its item as two levels.
MAX_NESTED_LISTS = 16
_MAX_LEVEL = 2 * MAX_NESTED_LISTS + 1
# How many lines with no “>” of their own a quotation may run on through.
_MAX_LAZY_LINES = 20

FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[^\s:]+:)(?:.*\n){1,200}?---[ \t]*(?=\n|\Z)")
BULLET = re.compile(r"\s*+(?:[-*+•‣◦–]|\d{1,3}[.)])\s++")
_BOLD = re.compile(r"(\\.)|\*\*|__")
_ITALIC = re.compile(r"([*_])([^*_]*[^*_\\])\1")
# Markdown escapes ASCII punctuation with a backslash, and anything else by its number.
_SPECIAL = re.compile(r"([!-/:-@\[\]-`{-~])|^\s|\s$|[\\\u00a0–—：•‣◦]")


class Parser(MarkdownIt):
    """Raw HTML stays text, and so does a link that is not http or https."""

    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False, "breaks": True, "maxNesting": _MAX_LEVEL + 3})
        # A reference's definition would be swallowed, and with it the GM's words.
        self.disable(["reference", "html_block", "html_inline"])
        self.block.ruler.at("blockquote", _blockquote, {"alt": ["paragraph", "blockquote", "list"]})

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://"))

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """The browser does this itself."""
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link

    def tokens(self, text: str) -> list[Token]:
        """Past its own limit the parser drops text without a word, so we refuse just short of that."""
        tokens = self.parse(text)
        for token in tokens:
            if token.level > _MAX_LEVEL and token.map:
                cause = f"lists and quotations are nested too deeply; the most is {MAX_NESTED_LISTS} lists."
                raise Refusal(f"Line {token.map[0] + 1}: {cause}")
        return tokens


def _blockquote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The stock rule looks ahead as far as the next blank line, which can take quadratic time."""
    is_quoted = blockquote(state, start, end, True)
    if silent or not is_quoted:
        return is_quoted
    line, lazy = start, 0
    while line < end and lazy < _MAX_LAZY_LINES and not state.isEmpty(line):
        lazy += state.src[state.bMarks[line] + state.tShift[line]] != ">"
        line += 1
    return blockquote(state, start, end if lazy < _MAX_LAZY_LINES else line, False)


def plain(text: str) -> str:
    """A name or a value without its bold, its escapes, or italics around the whole of it."""
    text = _BOLD.sub(r"\1", text).replace("\u00a0", " ").strip()
    italic = _ITALIC.fullmatch(text)
    return unescapeAll(italic[2].strip() if italic else text)


def title_of(text: str) -> str:
    """A heading or a label, which may end in a colon, inside its emphasis or outside."""
    return plain(re.sub(r"(?<!\\)[:：]([*_]*+)\s*+$", r"\1", text)).strip()


def escaped(text: str, marks: str = "") -> str:
    """Text that `plain` reads back as it is. `marks` matches what would mean something where it is going."""
    if plain(text) == text and not (marks and re.search(marks, text)):
        return text
    return _SPECIAL.sub(lambda found: f"\\{found[1]}" if found[1] else f"&#{ord(found[0])};", text)
