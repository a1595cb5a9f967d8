"""A box for stat blocks, and a preview of them that is corrected in place.

The reader is imported when it is first used, since most nights never need it.
"""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.table.enemy import MAX_COPIES, Group
from engine.formats.codec import checked
from engine.formats.pasted import Line, lines_of
from engine.formats.patches import diff
from engine.formats.text import check_size
from ui.doubledown.enemies.forms import BlockForm, block_fields
from ui.doubledown.marks import block_card
from ui.host import Host
from ui.kit.actions import Intent, action
from ui.kit.encodings import open_text_file
from ui.kit.fields import rows_of, whole_number
from ui.kit.intents import set_all, set_to
from ui.kit.markup import Child, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import number_field, text_area
from ui.kit.widgets.layout import caution, hint, section
from ui.kit.widgets.leftovers import unread_notes, unused_lines

EXAMPLE = "3x Bog Troll\nBonus +3\nHealth 6\nClaws 3\nRegrowth 2\nIt fears fire."
AT_A_TIME = 20


@dataclass(frozen=True)
class Correction:
    """`key` stands for the enemy as it was read, so a correction outlasts changes to the rest of the text."""

    key: str
    block: BlockForm
    count: str
    left_out: bool = False


class Entry(NamedTuple):
    """An enemy as it now stands. `fault` says why it cannot be kept so."""

    key: str
    group: Group
    left_out: bool = False
    fault: str = ""
    unread: tuple[str, ...] = ()


class _Read(NamedTuple):
    entries: Sequence[Entry] = ()
    unused: Sequence[Line] = ()
    fault: str = ""


@dataclass(frozen=True)
class Pasting(Page):
    """`editing` is the key of the enemy whose form is open."""

    text: str = ""
    corrections: tuple[Correction, ...] = ()
    editing: str = ""
    shown: int = AT_A_TIME

    def entries(self) -> list[Entry]:
        corrected = {one.key: _corrected(one) for one in self.corrections}
        return [corrected.get(entry.key, entry) for entry in _read(self.text).entries]

    def kept(self) -> list[Group]:
        return [entry.group for entry in self.entries() if not entry.left_out]

    def content(
        self, view: View, many: int, add: Intent, where: Child = None, remarks: Mapping[str, str] = {}
    ) -> Content:
        """`add` takes `many` enemies. `remarks` go under the enemies with those keys."""
        read, entries = _read(self.text), self.entries()
        faults = [entry.fault for entry in entries if entry.fault and not entry.left_out]
        label = "Stat blocks, as text, Markdown, CSV or TSV"
        cards = [self._card(view, entry, remarks.get(entry.key, "")) for entry in entries[: self.shown]]
        more = set_to(self.field(lambda f: f.shown), self.shown + 2 * AT_A_TIME)
        body = join(
            text_area(view, self.field(lambda f: f.text), label, EXAMPLE, lines=3 if entries else 7),
            read.fault and caution(read.fault),
            button("Open a file", _open(), icon="upload"),
            bool(entries) and join(where, section(f"Preview: {_enemies(len(entries))}", cards)),
            len(entries) > self.shown and button("Show more", more),
            unused_lines("Not part of any enemy", read.unused),
        )
        footer = primary(f"Add {_enemies(many)}" if many else "Add", add if many and not faults else None)
        return Content(
            "Paste enemies", body, h("div.throw", caution(faults[0]), footer) if faults else footer
        )

    def _card(self, view: View, entry: Entry, remark: str) -> Markup:
        corrections, editing = self.field(lambda f: f.corrections), self.field(lambda f: f.editing)
        block, count = entry.group.block, entry.group.count
        row = next((row for row in rows_of(corrections) if row.value.key == entry.key), None)
        if row and self.editing == entry.key:
            many = number_field(view, row.part(lambda c: c.count), "How many", 1, MAX_COPIES)
            done = button("Done", None if entry.fault else set_to(editing, ""), icon="check")
            return h("div.card.enemy.correcting", block_fields(view, row.part(lambda c: c.block), many), done)

        def correct(*, left_out: bool) -> object:
            if row:
                return row.part(lambda c: c.left_out).change_to(left_out)
            new = Correction(entry.key, BlockForm.of(block), str(count), left_out)
            return corrections.change_to((*self.corrections, new))

        if entry.left_out:
            back = icon_button("undo-2", f"Put back {block.name}", set_all(correct(left_out=False)))
            return h(
                "div.previewed.left-out",
                h("p.card", h("s", block.name), " is left out."),
                h("div.corner", back),
            )
        tools = h(
            "div.corner",
            icon_button(
                "pencil", f"Edit {block.name}", set_all(correct(left_out=False), editing.change_to(entry.key))
            ),
            icon_button("x", f"Leave out {block.name}", set_all(correct(left_out=True))),
        )
        card = (
            h("div.card.enemy", h("h3", block.name), caution(entry.fault))
            if entry.fault
            else block_card(block, count)
        )
        return h("div.previewed", card, tools, unread_notes(entry.unread), remark and hint(remark))


def _enemies(many: int) -> str:
    return counted(many, "enemy", "enemies")


def _corrected(correction: Correction) -> Entry:
    entry = Entry(
        correction.key, Group(correction.block.block, whole_number(correction.count)), correction.left_out
    )
    try:
        checked(entry.group)
    except Refusal as refusal:
        return entry._replace(fault=refusal.message)
    return entry


@lru_cache(maxsize=1)
def _read(text: str) -> _Read:
    if not text.strip():
        return _Read()
    from engine.doubledown.enemies.statblocks import read_paste

    try:
        reading = read_paste(text)
    except Refusal as refusal:
        return _Read(fault=refusal.message)
    entries, seen = [], Counter[int]()
    for group, unread in zip(reading.groups, reading.unread_by_group, strict=True):
        seen[digest := zlib.crc32(repr(group).encode())] += 1
        entries.append(Entry(f"{digest:x}-{seen[digest]}", group, unread=tuple(line.text for line in unread)))
    return _Read(entries, reading.unused)


@action(Host, Navigator, Notices)
def _open(host: Host, pages: Navigator, notices: Notices) -> None:
    def check(size: int) -> None:
        # Not before: a phone opens its file picker only straight after a tap.
        from engine.doubledown.enemies.statblocks import MAX_FILE_BYTES

        check_size(size, MAX_FILE_BYTES)

    def use(name: str, text: str) -> None:
        from engine.doubledown.enemies.statblocks import MAX_CHARACTERS

        # It goes in the box, where a line that is refused can be mended.
        text = "\n".join(line.text for line in lines_of(text, MAX_CHARACTERS))
        if not text:
            raise Refusal("It is empty.")
        page = pages.top(Pasting)  # type: ignore[type-abstract]
        pages.fill(diff(page, replace(page, text=text, corrections=(), editing="")))

    open_text_file(host.device, pages, notices, check, use)
