"""What the GM's window has around its pages."""

from ui.display.players import PlayersPage
from ui.journal.lines import lately
from ui.kit.frames import Frame
from ui.kit.intents import show, start_afresh
from ui.kit.markup import Markup, join
from ui.kit.pages import Content, View, slot
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.layout import banner
from ui.reference.guide import guide
from ui.seats.tools import seat_tool
from ui.window.layout import Layout

from .banners import banners, not_saved
from .dock import dock

_RESTORED = banner("info", "This is what you had entered.", button("Start afresh", start_afresh()))
_MERGED = banner(
    "info",
    "This has changed since you began. Your edits are merged in.",
    button("Discard mine", start_afresh()),
)
_PLAYERS = icon_button("monitor", "Player view", show(PlayersPage()), key="p")


class GmLayout(Layout):
    def content(self, view: View, frame: Frame) -> Content:
        if (content := frame.form.draw(view)).bare:
            return content
        tools = join(seat_tool(view, frame.form), content.tools)
        if frame.is_sheet:
            origin = _MERGED if frame.is_merged else frame.is_restored and _RESTORED
            return content._replace(body=join(not_saved(view), origin, content.body), tools=tools)
        return content._replace(
            body=join(slot("banners"), content.body),
            parts={"banners": banners(view), **content.parts},
            tools=join(tools, _PLAYERS) if view.open_session else tools,
            pane=None if content.pane is None else join(content.pane, lately(view)),
        )

    def note(self, view: View, front: Frame) -> Markup:
        return super().note(view, front) or guide(view, front.form)

    def dock(self, view: View, content: Content, note: Markup, message: Markup) -> Markup:
        return join(note, dock(view, content, message))
