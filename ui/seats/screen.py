"""A seat's whole window, ready to send."""

from dataclasses import replace
from typing import NamedTuple

from engine.seats.view import PlayerView
from ui.display.display import display
from ui.kit.bare import NAME, bare
from ui.kit.frames import Frame
from ui.kit.intents import back
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content
from ui.kit.widgets.buttons import icon, icon_button
from ui.kit.widgets.layout import empty
from ui.reference.terms import meaning

from .controls import Control, tokenised
from .views import SeatView

# A broker takes 256 KiB, and a character can be four bytes, so those near the limit are measured.
MOST_BYTES = 200_000


class Screen(NamedTuple):
    """Each region is its markup, and a visit: when that changes, it starts afresh. `say` is read aloud."""

    title: str
    regions: dict[str, tuple[str, str]]
    say: str = ""
    is_display: bool = False


def display_screen(seen: PlayerView) -> Screen:
    return _bare(display(seen), seen.recent[0] if seen.recent else "")


def _bare(content: Content, say: str = "") -> Screen:
    drawing = bare(content)
    regions = {name: (str(region.html), "") for name, region in drawing.regions.items()}
    return fitted(Screen(drawing.title, regions, say, is_display=True))


def notice_screen(title: str, text: str) -> Screen:
    return _bare(Content(NAME, empty("triangle-alert", title, text)))._replace(is_display=False)


def fitted(screen: Screen) -> Screen:
    texts = [html for html, _ in screen.regions.values()]
    if 4 * sum(map(len, texts)) < MOST_BYTES or len("".join(texts).encode(errors="replace")) < MOST_BYTES:
        return screen
    return notice_screen("This table is too big to send", "The GM can play it from their own device.")


def hero_screen(view: SeatView, pages: Navigator) -> tuple[Screen, dict[str, Control]]:
    """With the controls that are in front. It raises a `Refusal` if the sheet's subject has gone."""
    over = pages.current(pages.frames[-1], view) if len(pages.frames) > 1 else None
    home, sheet = pages.frames[0].form.draw(replace(view, refusal=None)), over and over.form.draw(view)
    message = join(meaning(view, over or pages.frames[0]), _message(view))
    title = h("div.title", h("h1", home.title), home.subtitle and h("p", home.subtitle))
    latest = view.seen.recent[0] if view.seen.recent else ""
    dock = join(
        home.prompt or (latest and h("p.seat-latest", h("span.clamp", latest))),
        not sheet and message,
        home.footer and h("nav.seat-actions", home.footer, aria_label="What you can do"),
    )
    behind: dict[str, Control] = {}
    regions = {
        name: (tokenised(html, "", behind), "")
        for name, html in {
            "top": join(h("span.crest", icon("d20")), title, home.tools),
            "main": home.body,
            "pane": EMPTY,
            "dock": dock,
            "sheet": EMPTY,
        }.items()
    }
    front = {} if over else behind
    if over and sheet:
        visit = f"{over.opened.id} {over.occasion}"
        regions["sheet"] = (tokenised(_sheet(sheet, message, over), visit, front), over.opened.id)
    return fitted(Screen(f"{home.title} · {NAME}", regions, latest)), front


def _sheet(content: Content, message: Markup, frame: Frame) -> Markup:
    close = icon_button("x", "Close", back(), key="Escape")
    return join(
        h("div.sheet-head", h("h2", content.title, id="sheet-title"), content.tools, close),
        h(
            "div.sheet-body.tall" if frame.opened.look == "tall" else "div.sheet-body",
            content.body,
            tabindex=0,
            role="group",
            aria_labelledby="sheet-title",
        ),
        h("div.sheet-foot", message, content.footer and h("div.actions", content.footer)),
    )


def _message(view: SeatView) -> Markup:
    if not view.refusal or view.blamed:
        return EMPTY
    return h("div.message.refusal", icon("triangle-alert"), h("p", view.refusal.message, role="alert"))
