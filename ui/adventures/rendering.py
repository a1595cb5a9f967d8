"""Notes as HTML. It brings in the parser, so it is imported only when notes are first shown.

Whatever can be tapped is left as a slot, since what it does depends on the campaign and the rest does not.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token

from engine.adventures.notes.aloud import LISTS, TASK, Passage, passages_in
from engine.adventures.notes.calls import Call, TableRow, calls_in, table_to_roll
from engine.adventures.notes.comments import restored, unmarked
from engine.adventures.notes.page import Block, Page
from engine.adventures.notes.spans import file_named, spans, words_of
from engine.adventures.notes.text import comment_words
from engine.core.refusal import Refusal
from ui.kit.markup import EMPTY, Markup, h, join

_TAGS = {
    "bullet_list": "ul",
    "ordered_list": "ol",
    **{kind: kind for kind in ("table", "thead", "tbody", "tr", "hr")},
}
_EMPHASIS = ("strong", "em", "s", "mark")
_BOX_TITLES = {"gm": "GM only", "dm": "GM only", "monster": "", "details": "More", "blockquote": ""}
_NOTION_ID = re.compile(r" [0-9a-f]{32}$")


class Slot(NamedTuple):
    """`text` is what is read aloud, a link's label, or a tick. A link has the `names` that it may mean.

    Dice and a table have their dice in `names`, and a check its stat and difficulty. For those, `line` tells
    each from the others. A row has its table's, and the `span` of totals that land on it.
    """

    kind: Literal["aloud", "link", "task", "dice", "check", "table", "row", "picture"]
    text: str
    names: tuple[str, ...] = ()
    line: int = 0
    span: range = range(0)


@lru_cache(maxsize=8)
def rendered(notes: str, *, unfolded: bool = False) -> tuple[Markup | Slot, ...]:
    try:
        page = Page(notes)
    except Refusal:
        return (h("p.notes", notes),)
    renderer = _Renderer(page, unfolded)
    pieces = str(renderer.blocks(page.blocks, may_be_read=True)).split("\x00")
    return tuple(renderer.slots[int(one)] if at % 2 else Markup(one) for at, one in enumerate(pieces))


class _Renderer:
    """It escapes all text, and writes nothing that loads or that carries a style."""

    def __init__(self, page: Page, is_unfolded: bool) -> None:
        self.slots: list[Slot] = []
        self._page, self._is_unfolded = page, is_unfolded
        self._rows: dict[int, Slot] = {}
        self._is_inert = False

    def blocks(self, blocks: Sequence[Block], *, may_be_read: bool = False) -> Markup:
        pairs = passages_in(blocks) if may_be_read else ((one, None) for one in blocks)
        tables = {
            id(one): table_to_roll(one, above) for above, one in zip([None, *blocks], blocks, strict=False)
        }
        titles = {id(above) for above, one in pairwise(blocks) if tables[id(one)]}

        def drawn(block: Block, passage: Passage | None) -> Markup:
            if passage:
                return self._passage(block, passage)
            table, was_inert = tables.get(id(block)), self._is_inert
            roll = self._table(*table) if table else EMPTY
            # The dice in a table's title are its own button's.
            self._is_inert = was_inert or id(block) in titles or block.kind == "thead"
            markup = self._block(block, may_be_read and block.kind in LISTS)
            self._is_inert = was_inert
            return join(roll, markup)

        return join(starmap(drawn, pairs))

    def _table(self, dice: str, rows: list[TableRow]) -> Markup:
        key = len(self.slots)
        for low, high, block in rows:
            cells = block.children[1:] or block.children if block.kind == "tr" else block.children[:1]
            words = " · ".join(filter(None, (words_of(spans(one.text)).strip() for one in cells)))
            self._rows[id(block)] = Slot("row", words, (), key, range(low, high + 1))
        return self._slot(Slot("table", "", (dice,), key))

    def _row_mark(self, block: Block) -> Markup:
        return self._slot(self._rows[id(block)]) if id(block) in self._rows else EMPTY

    def _called(self, call: Call) -> Markup:
        if self._is_inert or not any(call[1:]):
            return join(call.text)
        names = (call.dice,) if call.dice else (call.stat, call.difficulty)
        return self._slot(Slot("dice" if call.dice else "check", call.text, names, len(self.slots)))

    def _slot(self, slot: Slot) -> Markup:
        self.slots.append(slot)
        return Markup(f"\x00{len(self.slots) - 1}\x00")

    def _passage(self, block: Block, passage: Passage) -> Markup:
        """The quotation is exactly what the players get. The rest stands under it."""
        title, withheld = block.meta.get("title"), passage.withheld
        withheld = withheld[bool(title) :]
        rest = join(
            self.blocks([one]) if isinstance(one, Block) else self._line("p", one) for one in withheld
        )
        return h(
            "div.spoken",
            title and self._line("p.legend", spans(title)),
            h("blockquote", [h("p", _broken(one)) for one in passage.text.split("\n\n")]),
            rest and h("div.withheld", h("p.legend", "Not shown"), rest),
            self._slot(Slot("aloud", passage.text)),
        )

    def _block(self, block: Block, may_be_read: bool) -> Markup:
        kind = block.kind
        if kind in ("paragraph", "remark", "heading"):
            return self._line("p.heading" if kind == "heading" else "p", spans(block.text))
        if kind in ("th", "td"):
            return h(kind, self._inline(spans(block.text)), scope="col" if kind == "th" else None)
        if kind == "fence":
            code = h("pre", restored(block.text, self._page.comments).rstrip())
            return h(
                "details.box.code", h("summary", unmarked(block.info).strip().capitalize() or "Code"), code
            )
        if kind == "tr" and id(block) in self._rows:
            *cells, last = block.children
            return h("tr", self.blocks(cells), h("td", self._inline(spans(last.text)), self._row_mark(block)))
        if kind == "list_item":
            return self._item(block, may_be_read)
        inside = self.blocks(block.children, may_be_read=may_be_read)
        if kind == "footnote_reference":
            return h("div.footnote", h("sup", block.meta["label"]), h("div", inside))
        if kind == "box" and (title := self._title(block)):
            return h(
                "details.box",
                h("summary", h("span", title)),
                inside,
                open=self._is_unfolded or not block.meta.get("is_folded"),
            )
        if kind in ("box", "quotation"):
            return inside and h("div.box", inside)
        if kind == "table":
            return h(
                "div.table",
                h("table", inside),
                tabindex=0 if len(block.children[0].children[0].children) > 3 else None,
            )
        return Markup("<hr>") if kind == "hr" else h(_TAGS.get(kind, "div"), inside)

    def _title(self, box: Block) -> Markup:
        """A box that opens with a heading needs no other."""
        if title := self._inline(spans(box.meta.get("title") or "")):
            return title
        is_headed = box.children and box.children[0].kind == "heading" and not box.meta.get("is_folded")
        return EMPTY if is_headed else join(_BOX_TITLES.get(box.info, box.info.capitalize()))

    def _item(self, item: Block, may_be_read: bool) -> Markup:
        first = item.children[0] if item.children else None
        if not (first and first.kind == "paragraph" and (task := TASK.match(first.text))):
            inside = self.blocks(item.children, may_be_read=may_be_read)
            return h("li", inside, self._row_mark(item), value=item.info or None)
        tokens = spans(first.text[task.end() :])
        tick = Slot("task", task[1].strip(), (words_of(tokens)[:60],), self._page.number_of(first.start))
        rest = self.blocks(item.children[1:], may_be_read=may_be_read)
        return h("li.task", self._slot(tick), h("div", self._line("p", tokens), rest))

    def _line(self, selector: str, tokens: list[Token]) -> Markup:
        words = self._inline(tokens)
        return h(selector, words) if words.strip() else EMPTY

    def _inline(self, tokens: list[Token]) -> Markup:
        stack: list[tuple[int, list[Markup]]] = [(0, [])]
        for at, token in enumerate(tokens):
            if token.nesting > 0:
                stack.append((at, []))
            elif token.nesting == 0:
                stack[-1][1].append(self._token(token))
            elif len(stack) > 1:
                start, inside = stack.pop()
                stack[-1][1].append(self._around(tokens[start], join(inside), tokens[start + 1 : at]))
        # An HTML block's own line ends would leave gaps.
        lines = str(join(one for _, inside in stack for one in inside)).strip()
        return Markup(re.sub(r" *\n\s*", "<br>", lines))

    def _around(self, opening: Token, inside: Markup, tokens: list[Token]) -> Markup:
        if opening.type != "link_open":
            return h(opening.tag, inside) if opening.tag in _EMPHASIS else inside
        target = str(opening.attrs["href"])
        if target.lower().startswith(("http://", "https://")):
            return h("a", inside or target, href=target, target="_blank", rel="noopener noreferrer")
        return self._link(words_of(tokens), target) if words_of(tokens) else inside

    def _token(self, token: Token) -> Markup:
        if token.type == "comment":
            words = comment_words(self._page, token)
            return join(" ", h("span.comment", words), " ") if words else EMPTY
        if token.type == "picture":
            return self._slot(Slot("picture", token.content, (file_named(token.meta["target"]),)))
        if token.type == "wiki":
            return self._link(token.content, token.meta["target"])
        if token.type == "footnote_ref":
            return h("sup", token.meta["label"])
        text = unmarked(token.content)
        words = join(map(self._called, calls_in(text)))
        return h("code", words) if token.type == "code_inline" else words

    def _link(self, label: str, target: str) -> Markup:
        return self._slot(Slot("link", label, tuple(dict.fromkeys(_names(label, target)))))


def _names(label: str, target: str) -> Iterator[str]:
    page, _, part = unquote(target).partition("#")
    page = _NOTION_ID.sub("", page.rpartition("/")[2].removesuffix(".md"))
    return (one.strip().casefold() for one in (part, page, label) if one.strip())


def _broken(text: str) -> Markup:
    return Markup("<br>").join(text.split("\n"))
