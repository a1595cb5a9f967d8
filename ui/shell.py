"""What surrounds every page: the top bar, the dock, the sheet's frame and the last message."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.doubledown.table import Table
from ui.actions import back, dismiss, overriding, redo, show, start_afresh, undo
from ui.banners import banners, not_saved
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, icon, icon_button
from ui.kit.widgets.layout import banner
from ui.pages import Page, View, find_route, slot
from ui.platform.painter import Drawing, Region
from ui.storage.place import RESTORED, Frame

NAME = "Table Stakes"
_RESTORED = banner("info", "This is what you had typed.", button("Start afresh", start_afresh()))


class Notice(NamedTuple):
    """The answer to the last tap: news, or a refusal and the intent that met it."""

    text: str = ""
    refusal: Refusal | None = None
    intent: str = ""


def compose(view: View, frames: tuple[Frame, ...], notice: Notice) -> Drawing:
    base = Frame(_base_route(view), {})
    under = next((frame for frame in reversed(frames) if not find_route(frame.route).is_sheet), base)
    over = frames[-1] if frames and frames[-1] is not under else None
    page = find_route(under.route).draw(
        replace(view, fields=under.fields, refusal=None if over else view.refusal)
    )
    visit = (view.campaign_id, under.route, under.serial, page.phase)
    if page.bare:
        return bare(page, visit)
    sheet = over and find_route(over.route).draw(replace(view, fields=over.fields))
    message = _message(notice, (sheet or page).body)
    regions = {
        "top": Region(_top(page, is_base=under is base, in_campaign=bool(view.open_session))),
        "main": Region(join(slot("banners"), page.body), visit, {"banners": banners(view), **page.parts}),
        "dock": Region(join(None if sheet else message, _dock(view, page))),
        "sheet": Region(_sheet(view, sheet, message, over), over.serial) if over and sheet else Region(""),
    }
    title = page.title if page.title == NAME else f"{page.title} · {NAME}"
    return Drawing(title, regions)


def bare(page: Page, visit: object = None) -> Drawing:
    """A page with nothing of the GM's around it."""
    top = Region(join(h("div.title", h("h1", page.title)), page.tools))
    regions = {"top": top, "main": Region(page.body, visit), "dock": Region(""), "sheet": Region("")}
    return Drawing(f"{page.title} · {NAME}", regions, bare=True)


def _base_route(view: View) -> str:
    if not view.open_session:
        return "campaigns.home.home"
    return "doubledown.table.table" if isinstance(view.campaign.game, Table) else "osrplus.table.table"


def _top(page: Page, *, is_base: bool, in_campaign: bool) -> Markup:
    if is_base and not in_campaign:
        return EMPTY
    lead = (
        h("span.crest", icon("d20")) if is_base else icon_button("arrow-left", "Back", back(), key="Escape")
    )
    players = in_campaign and icon_button("monitor", "Player view", show("players.players"), key="p")
    title = h("div.title", h("h1", page.title), page.subtitle and h("p", page.subtitle))
    return join(lead, title, page.tools, players)


def _dock(view: View, page: Page) -> Markup:
    footer = page.footer and h("div.actions", page.footer)
    if not (session := view.open_session):
        return footer
    game = session.campaign.game
    tension = game.tension if isinstance(game, Table) else None
    return join(footer or _latest(view), _tools(bool(session.undo_steps), bool(session.redo_steps), tension))


def _latest(view: View) -> Markup:
    entry = view.session.journal.last
    text = " ".join(event.text for event in entry.events)[:300] if entry else "The journal is empty."
    line = join("Undone: ", h("s", text)) if entry and entry.undone else text
    label = join(h("span.sr-only", "Journal: "), h("span.clamp", line))
    return button(label, show("journal.journal"), "latest", icon="scroll-text", key="j")


@lru_cache(maxsize=32)
def _tools(can_undo: bool, can_redo: bool, tension: int | None) -> Markup:
    if tension is None:
        middle = button("Check", show("checks.plans.plans"), "tool", icon="dices", key="c")
    else:
        pool = join("Tension ", h("span.pool", icon("flame"), h("b", tension)))
        middle = button(pool, show("doubledown.spend.tension"), "tool.tension", key="t")
    return h(
        "nav.tools",
        button("Undo", undo() if can_undo else None, "tool", icon="undo-2", key="u"),
        button("Redo", redo() if can_redo else None, "tool", icon="redo-2", key="y"),
        middle,
        button("Add", show("menu.add"), "tool", icon="plus", key="a"),
        button("Menu", show("menu.menu"), "tool", icon="menu", key="m"),
        aria_label="Table tools",
    )


def _sheet(view: View, page: Page, message: Markup, frame: Frame) -> Markup:
    return join(
        h(
            "div.sheet-head",
            h("h2", page.title, id="sheet-title"),
            page.tools,
            icon_button("x", "Close", back(), key="Escape"),
        ),
        h(
            "div.sheet-body.tall" if find_route(frame.route).is_tall else "div.sheet-body",
            not_saved(view),
            frame.fields.get(RESTORED) and _RESTORED,
            page.body,
            tabindex=0,
            role="group",
            aria_labelledby="sheet-title",
        ),
        h("div.sheet-foot", message, page.footer and h("div.actions", page.footer)),
    )


def _message(notice: Notice, body: Markup) -> Markup:
    """A refusal that no field on the page has claimed, or a piece of news."""
    refusal = notice.refusal
    if refusal and 'id="field-error"' not in body:
        anyway = refusal.overridable and notice.intent and button("Override", overriding(notice.intent))
        close = icon_button("x", "Dismiss", dismiss())
        return h(
            "div.message.refusal",
            icon("triangle-alert"),
            h("p", refusal.message, role="alert"),
            anyway,
            close,
        )
    return h("div.message.news", icon("info"), h("p", notice.text)) if notice.text else EMPTY
