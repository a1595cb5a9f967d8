"""The whole window: the top bar, the page, the dock, any sheet, and the last message."""

from dataclasses import replace

from ui.display.players import PlayersPage
from ui.journal.lines import lately
from ui.kit.actions import Intent, action
from ui.kit.bare import NAME, bare
from ui.kit.frames import Frame
from ui.kit.intents import back, show, start_afresh
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notice, Notices
from ui.kit.pages import Content, View, slot
from ui.kit.widgets.buttons import button, icon, icon_button
from ui.kit.widgets.layout import banner
from ui.platform.painter import Drawing, Region
from ui.reference.guide import guide
from ui.reference.terms import meaning
from ui.seats.tools import with_seat_tools

from .banners import banners, not_saved
from .dock import dock

_RESTORED = banner("info", "This is what you had entered.", button("Start afresh", start_afresh()))


def compose(view: View, pages: Navigator, notice: Notice) -> Drawing:
    under = next(frame for frame in reversed(pages.frames) if not frame.is_sheet)
    over = pages.current(pages.frames[-1], view) if pages.frames[-1].is_sheet else None
    under = pages.current(under, view)
    content = under.form.draw(replace(view, refusal=None) if over and view.refusal else view)
    visit = (view.campaign_id, under.serial, content.phase)
    if content.bare:
        return bare(content, visit)
    content = with_seat_tools(view, under.form, content)
    sheet = over and with_seat_tools(view, over.form, over.form.draw(view))
    front = over or under
    note, message = meaning(view, front) or guide(view, front.form), _message(view, notice)
    regions = {
        "top": Region(
            _top(content, is_root=under.serial == pages.frames[0].serial, in_campaign=bool(view.open_session))
        ),
        "main": Region(
            join(slot("banners"), content.body), visit, {"banners": banners(view), **content.parts}
        ),
        "pane": Region("" if content.pane is None else join(content.pane, lately(view))),
        "dock": Region(dock(view, content, EMPTY) if sheet else join(note, dock(view, content, message))),
        "sheet": Region(_sheet(view, sheet, join(note, message), over), over.serial)
        if over and sheet
        else Region(""),
    }
    return Drawing(content.title if content.title == NAME else f"{content.title} · {NAME}", regions)


def _top(content: Content, *, is_root: bool, in_campaign: bool) -> Markup:
    if is_root and not in_campaign:
        return EMPTY
    lead = (
        h("span.crest", icon("d20")) if is_root else icon_button("arrow-left", "Back", back(), key="Escape")
    )
    players = in_campaign and icon_button("monitor", "Player view", show(PlayersPage()), key="p")
    title = h("div.title", h("h1", content.title), content.subtitle and h("p", content.subtitle))
    return join(lead, title, content.tools, players)


def _sheet(view: View, content: Content, message: Markup, frame: Frame) -> Markup:
    close = icon_button("x", "Close", back(), key="Escape")
    return join(
        h("div.sheet-head", h("h2", content.title, id="sheet-title"), content.tools, close),
        h(
            "div.sheet-body.tall" if frame.opened.look == "tall" else "div.sheet-body",
            not_saved(view),
            frame.is_restored and _RESTORED,
            content.body,
            tabindex=0,
            role="group",
            aria_labelledby="sheet-title",
        ),
        h("div.sheet-foot", message, content.footer and h("div.actions", content.footer)),
    )


def _message(view: View, notice: Notice) -> Markup:
    """A refusal that no field on the page has shown, or a piece of news."""
    if notice.refusal and not view.blamed:
        return h(
            "div.message.refusal",
            icon("triangle-alert"),
            h("p", notice.refusal.message, role="alert"),
            notice.override and button("Override", Intent(notice.override)),
            icon_button("x", "Dismiss", _dismiss()),
        )
    return h("div.message.news", icon("info"), h("p", notice.text)) if notice.text else EMPTY


@action(Notices)
def _dismiss(notices: Notices) -> None:
    notices.showing = Notice()
