"""A page of notes as a tree of blocks: the one parse that reading, showing, search and the players share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from ...core.limits import MAX_NAME
from .blocks import MAX_DEPTH, add_block_rules, too_deep
from .comments import MARK, lifted, unmarked

_ROUND_BULLET = re.compile(r"^([ \t>]*+)[●•◦○■▪‣·][ \t]*+", re.MULTILINE)
# What a word processor leaves around the marks of a heading.
_ODD_HEADING = re.compile("^[\ufeff\u200b]*+(#{1,6})[ \u202f\u3000]", re.MULTILINE)
_PIPE_IN_LINK = re.compile(r"(\[\[[^\[\]|\\\n]++)\|(?=[^\[\]\n]*+\]\])")

_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 3})
# GMs indent prose, and a reference's definition would be swallowed.
_PARSER.enable("table").disable(["code", "reference", "html_block"]).use(footnote_plugin, move_to_end=False)
add_block_rules(_PARSER)


@dataclass(slots=True)
class Block:
    """`kind` is its token's type, and `text` its inline Markdown. `start` and `end` index the page's lines.

    Beside markdown-it's own kinds there are `quotation`, `box` (whose `info` is its type) and `remark`.
    """

    kind: str
    start: int
    end: int
    text: str
    info: str
    meta: dict[str, Any]
    level: int = 0
    children: list["Block"] = field(default_factory=list)


class Page:
    """`lines` have a mark for each comment, so one that spans many lines of the source is within one."""

    def __init__(self, source: str) -> None:
        text, self.comments, self._heights = lifted(re.sub("[\x00-\x04\r]", "", source))
        self.lines = text.split("\n")
        text = text.replace("\u00a0", " ")
        text = _PIPE_IN_LINK.sub(r"\1\\|", _ODD_HEADING.sub(r"\1 ", _ROUND_BULLET.sub(r"\1- ", text)))
        tokens: list[Token] = []
        env = {"depth": 0, "calls": 0, "line": 0, "is_quoted": False, "number_of": self.number_of}
        _PARSER.block.parse(text, _PARSER, env, tokens)
        self.blocks = self._tree(tokens)

    def number_of(self, line: int) -> int:
        """As an editor would number it."""
        return self._numbers[line]

    def text_of(self, lines: Iterable[int]) -> str:
        """Without their comments."""
        return unmarked("\n".join(self.lines[number] for number in lines)).strip("\n")

    @cached_property
    def _numbers(self) -> list[int]:
        heights = (1 + sum(self._heights[int(one)] for one in MARK.findall(line)) for line in self.lines)
        return list(accumulate(heights, initial=1))

    def _tree(self, tokens: list[Token]) -> list[Block]:
        stack = [Block("page", 0, 0, "", "", {})]
        for token in tokens:
            if token.type == "inline":
                stack[-1].text = token.content
            elif token.nesting < 0:
                _tidy(stack.pop())
            else:
                start, end = token.map or (stack[-1].start, stack[-1].end)
                block = Block(
                    token.type.removesuffix("_open"), start, end, token.content, token.info, token.meta
                )
                # Past its own limit the parser drops text without a word, so we refuse just short of that.
                if len(stack) > MAX_DEPTH + 1:
                    raise too_deep(self.number_of(start))
                block.level = int(token.tag[1]) if block.kind == "heading" else 0
                stack[-1].children.append(block)
                stack += [block] * token.nesting
        return stack[0].children


def _tidy(block: Block) -> None:
    if block.kind == "quotation" and block.children and (first := block.children[0]).kind == "box":
        if first.start == block.start and "is_folded" in first.meta:
            block.kind, block.info, block.meta = "box", first.info, first.meta
            block.children[:1] = first.children
    elif block.kind == "heading" and block.end > block.start + 1 and _is_prose(block.text):
        # A rule that is typed straight under a paragraph is no underline.
        block.kind, block.level = "paragraph", 0


def _is_prose(text: str) -> bool:
    return "\n" in text or len(text) > MAX_NAME or text.endswith(".")


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, and then all that is inside it."""
    for block in blocks:
        yield block
        if block.children:
            yield from walk(block.children)
