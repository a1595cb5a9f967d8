"""Stat blocks, pasted or opened from a file, with a preview before anything is added.

The reader is imported when it is first used, since most nights never need it.
"""

from dataclasses import dataclass
from functools import lru_cache

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.enemy import StatBlock
from engine.doubledown.library import AddToLibrary
from ui.doubledown.marks import block_card
from ui.host import Host
from ui.kit.actions import action
from ui.kit.encodings import open_text_file
from ui.kit.intents import submit
from ui.kit.markup import join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import caution, hint, section

EXAMPLE = "Bog Troll\nBonus +3\nHealth 6\nClaws 3◆\nRegrowth 2◆"
MOST_PREVIEWED = 20


@tall_sheet("doubledown.paste")
@dataclass(frozen=True)
class PastePage(Page):
    text: str = ""

    def draw(self, view: View) -> Content:
        blocks, fault = _read(self.text)
        found, unseen = counted(len(blocks), "enemy", "enemies"), len(blocks) - MOST_PREVIEWED
        preview = join(map(block_card, blocks[:MOST_PREVIEWED]), unseen > 0 and hint(f"And {unseen} more."))
        body = join(
            text_area(
                view,
                self.field(lambda f: f.text),
                "Stat blocks, as text, Markdown, CSV or TSV",
                EXAMPLE,
                lines=7,
            ),
            button("Open a file", _open(), icon="upload"),
            fault and caution(fault),
            bool(blocks) and section(f"Preview: {found}", preview),
        )
        return Content(
            "Paste enemies", body, primary(f"Add {found}" if blocks else "Add", _add() if blocks else None)
        )


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[tuple[StatBlock, ...], str]:
    from engine.doubledown.statblocks import read_enemies

    try:
        return tuple(read_enemies(text)) if text.strip() else (), ""
    except Refusal as refusal:
        return (), refusal.message


@action(Host, Navigator, Notices)
def _open(host: Host, pages: Navigator, notices: Notices) -> None:
    from engine.doubledown.statblocks import check_file_size, read_enemies, write_text

    def use(name: str, text: str) -> None:
        pages.fill(pages.top(PastePage).field(lambda f: f.text).change_to(write_text(read_enemies(text))))

    open_text_file(host.device, pages, notices, check_file_size, use)


@action(Host, Navigator)
def _add(host: Host, pages: Navigator) -> None:
    submit(host, pages, AddToLibrary(_read(pages.top(PastePage).text)[0]))
    if not pages.frames[-1].is_sheet:
        # A search that is still in the library's box could hide them.
        pages.start_afresh()
