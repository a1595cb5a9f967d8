"""Notes as the words that the GM reads, with no markup."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from markdown_it.token import Token

from ...core.refusal import Refusal
from .aloud import TASK
from .comments import restored, unmarked
from .page import Block, Page, walk
from .spans import file_named, spans

# A comment's own text is parsed too, and so is that of a comment in it.
MOST_NESTED_COMMENTS = 2


@lru_cache(maxsize=2048)
def plain_text(notes: str, depth: int = 0) -> str:
    """A line for each paragraph, secrets and comments included."""
    try:
        page = Page(notes)
    except Refusal:
        return notes
    return "\n".join(lines_of(page, page.blocks, depth))


def lines_of(page: Page, blocks: Iterable[Block], depth: int = 0) -> Iterator[str]:
    def said(token: Token) -> str:
        if token.type != "comment":
            return unmarked(token.content)
        return f" {comment_words(page, token, depth)} "

    for block in walk(blocks):
        if block.kind == "fence":
            text = restored(block.text, page.comments)
        else:
            markdown = block.meta.get("title") or block.text
            task = TASK.match(markdown)
            text = "".join(map(said, spans(markdown[task.end() if task else 0 :])))
        if text := " ".join(text.split()):
            yield text


def comment_words(page: Page, token: Token, depth: int = 0) -> str:
    text = page.comments[token.meta["number"]].text if "number" in token.meta else token.content
    return plain_text(text, depth + 1) if depth < MOST_NESTED_COMMENTS else text


def pictures_named(notes: str) -> list[str]:
    try:
        blocks = walk(Page(notes).blocks) if "![" in notes or "<img" in notes.lower() else ()
    except Refusal:
        return []
    tokens = (token for block in blocks if block.kind != "fence" for token in spans(block.text))
    return [name for one in tokens if one.type == "picture" and (name := file_named(one.meta["target"]))]
