"""Puts the open pages into a window's regions: the top bar, the page, its pane, the dock and any sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ui.kit.actions import Intent, action
from ui.kit.controls import Control
from ui.kit.frames import Frame
from ui.kit.intents import back
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notice, Notices
from ui.kit.pages import Content, View
from ui.kit.widgets.buttons import button, icon, icon_button
from ui.reference.terms import meaning

NAME = "Table Stakes"


class Region(NamedTuple):
    """The content of one of the page's fixed elements. A new `visit` starts it afresh, from the top."""

    html: Markup = EMPTY
    visit: object = None
    parts: Mapping[str, Markup] = {}
    runs: Mapping[str, list[str]] = {}


class Drawing(NamedTuple):
    """A `bare` one is for the players to watch, and has no dock or sheet."""

    title: str
    regions: dict[str, Region]
    bare: bool = False

    def controls(self) -> Iterator[Control]:
        sheet = self.regions.get("sheet")
        for region in [sheet] if sheet and sheet.html else self.regions.values():
            for markup in (region.html, *region.parts.values()):
                yield from markup.controls


class Layout:
    """The GM and the seats each add their own trimmings, through the methods after `draw`."""

    def draw(self, view: View, pages: Navigator, notice: Notice) -> Drawing:
        under = next(frame for frame in reversed(pages.frames) if not frame.is_sheet)
        over = pages.current(pages.frames[-1], view) if pages.frames[-1].is_sheet else None
        under = pages.current(under, view)
        content = self.content(replace(view, refusal=None) if over and view.refusal else view, under)
        visit = (view.campaign_id, under.serial, content.phase)
        if content.bare:
            return bare(content, visit)
        sheet = over and self.content(view, over)
        note, message = self.note(view, over or under), _message(view, notice)
        is_root = under.serial == pages.frames[0].serial
        regions = {
            "top": Region(_top(content, is_root=is_root) if view.open_session or not is_root else EMPTY),
            "main": Region(content.body, visit, content.parts, content.runs),
            "pane": Region(content.pane or EMPTY),
            "dock": Region(self.dock(view, content, *((EMPTY, EMPTY) if over else (note, message)))),
            "sheet": Region(_sheet(sheet, join(note, message), over), over.serial)
            if over and sheet
            else Region(),
        }
        return Drawing(content.title if content.title == NAME else f"{content.title} · {NAME}", regions)

    def content(self, view: View, frame: Frame) -> Content:
        return frame.form.draw(view)

    def note(self, view: View, front: Frame) -> Markup:
        return meaning(view, front)

    def dock(self, view: View, content: Content, note: Markup, message: Markup) -> Markup:
        return EMPTY


def _top(content: Content, *, is_root: bool) -> Markup:
    lead = (
        h("span.crest", icon("d20")) if is_root else icon_button("arrow-left", "Back", back(), key="Escape")
    )
    title = h("div.title", h("h1", content.title), content.subtitle and h("p", content.subtitle))
    return join(lead, title, content.tools)


def _sheet(content: Content, message: Markup, frame: Frame) -> Markup:
    close = icon_button("x", "Close", back(), key="Escape")
    body = "div.sheet-body.tall" if frame.opened.look == "tall" else "div.sheet-body"
    return join(
        h("div.sheet-head", h("h2", content.title, id="sheet-title"), content.tools, close),
        h(body, content.body, tabindex=0, role="group", aria_labelledby="sheet-title"),
        h("div.sheet-foot", message, content.footer and h("div.actions", content.footer)),
    )


def bare(content: Content, visit: object = None) -> Drawing:
    regions = dict.fromkeys(("pane", "dock", "sheet"), Region()) | {
        "top": Region(join(h("div.title", h("h1", content.title)), content.tools)),
        "main": Region(content.body, visit),
    }
    return Drawing(f"{content.title} · {NAME}", regions, bare=True)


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
