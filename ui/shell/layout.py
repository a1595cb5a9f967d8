"""What the GM's window has around its pages."""

from ui.display.players import PlayersPage
from ui.journal.lines import lately
from ui.kit.frames import Frame
from ui.kit.intents import show, start_afresh
from ui.kit.markup import EMPTY, Markup, join
from ui.kit.pages import Content, Page, View, slot
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.layout import banner
from ui.reference.guide import guide
from ui.seats.tools import with_seat_tools
from ui.window.layout import Layout, Region

from .banners import banners, not_saved
from .dock import dock

_RESTORED = banner("info", "This is what you had entered.", button("Start afresh", start_afresh()))
_MERGED = banner(
    "info", "This also changed elsewhere. Both changes are here.", button("Discard mine", start_afresh())
)
_PLAYERS = icon_button("monitor", "Player view", show(PlayersPage()), key="p")


class GmLayout(Layout):
    def content(self, view: View, page: Page) -> Content:
        return with_seat_tools(view, page, page.draw(view))

    def note(self, view: View, front: Frame) -> Markup:
        return super().note(view, front) or guide(view, front.form)

    def top_tools(self, view: View) -> Markup:
        return _PLAYERS if view.open_session else EMPTY

    def main(self, view: View, content: Content) -> Region:
        return Region(join(slot("banners"), content.body), parts={"banners": banners(view), **content.parts})

    def pane(self, view: View, content: Content) -> Markup:
        return EMPTY if content.pane is None else join(content.pane, lately(view))

    def dock(self, view: View, content: Content, note: Markup, message: Markup) -> Markup:
        return join(note, dock(view, content, message))

    def sheet_banners(self, view: View, frame: Frame) -> Markup:
        return join(not_saved(view), _MERGED if frame.is_merged else frame.is_restored and _RESTORED)
