"""Stat blocks, pasted or opened from a file, with a preview before anything is added."""

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.enemy import StatBlock
from engine.doubledown.library import AddToLibrary
from engine.doubledown.statblocks import check_file_size, read_enemies, read_enemy_file, write_text
from ui.actions import action
from ui.campaigns.files import open_file
from ui.doubledown.cards import block_card
from ui.kit.markup import join
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.fields import text_area
from ui.kit.widgets.layout import caution, hint, section
from ui.pages import Page, View, tall_sheet

if TYPE_CHECKING:
    from ui.app import App

EXAMPLE = "Bog Troll\nBonus +3\nHealth 6\nClaws 3◆\nRegrowth 2◆"
MOST_PREVIEWED = 20


@tall_sheet
def paste(view: View) -> Page:
    blocks, fault = _read(view.get("text", ""))
    found, unseen = counted(len(blocks), "enemy", "enemies"), len(blocks) - MOST_PREVIEWED
    preview = join(map(block_card, blocks[:MOST_PREVIEWED]), unseen > 0 and hint(f"And {unseen} more."))
    body = join(
        text_area(view, "text", "Stat blocks, as text, Markdown, CSV or TSV", placeholder=EXAMPLE, lines=7),
        button("Open a file", _open(), icon="upload"),
        fault and caution(fault),
        bool(blocks) and section(f"Preview: {found}", preview),
    )
    return Page(
        "Paste enemies", body, primary(f"Add {found}" if blocks else "Add", _add() if blocks else None)
    )


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[tuple[StatBlock, ...], str]:
    try:
        return tuple(read_enemies(text)) if text.strip() else (), ""
    except Refusal as refusal:
        return (), refusal.message


@action
def _open(app: "App") -> None:
    def use(raw: bytes) -> None:
        app.place = app.place.filled({"text": write_text(read_enemy_file(raw))})

    open_file(app, check_file_size, use)


@action
def _add(app: "App") -> None:
    blocks, _ = _read(app.place.frames[-1].fields["text"])
    app.run(AddToLibrary(blocks), "close", {"query": ""})
