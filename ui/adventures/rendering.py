"""Notes as HTML. It brings in the parser, so it is imported only when notes are first shown."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from engine.adventures.parser import FRONT_MATTER, Parser
from engine.core.refusal import Refusal
from ui.kit.markup import Markup, h


class Passage(NamedTuple):
    """`aloud` is the plain text of a quotation, and empty for the GM's own notes."""

    markup: Markup
    aloud: str = ""


class _Renderer(RendererHTML):
    """It escapes all text, and writes nothing that loads or that carries a style."""

    def image(self, tokens: Sequence[Token], idx: int, *_: Any) -> str:
        return str(h("span.hint", f"[Picture: {tokens[idx].content or tokens[idx].attrs['src']}]"))

    def link_open(self, tokens: Sequence[Token], idx: int, *_: Any) -> str:
        href = str(tokens[idx].attrs["href"])
        opening = Markup('<a href="{}" target="_blank" rel="noopener noreferrer">').format(href)
        return str(opening + href if tokens[idx + 1].type == "link_close" else opening)

    def heading_open(self, *_: Any) -> str:
        return '<p class="heading">'

    def heading_close(self, *_: Any) -> str:
        return "</p>"

    def th_open(self, *_: Any) -> str:
        return '<th scope="col">'

    def td_open(self, *_: Any) -> str:
        return "<td>"


_PARSER = Parser()
_PARSER.enable(["table", "strikethrough"])
_RENDERER = _Renderer()


@lru_cache(maxsize=8)
def passages(notes: str) -> tuple[Passage, ...]:
    front = FRONT_MATTER.match(notes)
    lead = [Passage(h("p.notes.hint", front[0].strip("-\n ")))] if front else []
    try:
        tokens = _PARSER.tokens(notes[front.end() if front else 0 :])
    except Refusal:
        return (Passage(h("p.notes", notes)),)
    return (*lead, *map(_passage, _runs(tokens)))


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each quotation by itself, and whatever lies between."""
    start = 0
    for at, token in enumerate(tokens):
        if token.tag == "blockquote" and not token.level:
            end = at if token.nesting > 0 else at + 1
            if end > start:
                yield tokens[start:end]
            start = end
    if start < len(tokens):
        yield tokens[start:]


def _passage(tokens: list[Token]) -> Passage:
    markup = Markup(_RENDERER.render(tokens, _PARSER.options, {}))
    if tokens[0].type != "blockquote_open":
        return Passage(markup)
    paragraphs = (
        "".join("\n" if child.tag == "br" else child.content for child in token.children or ())
        or token.content
        for token in tokens
    )
    return Passage(markup, "\n\n".join(filter(None, paragraphs)).strip())
