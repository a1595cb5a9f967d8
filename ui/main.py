"""Where the page starts."""

import gc
from dataclasses import is_dataclass
from importlib import import_module
from typing import Any, cast

from engine.core.play import Command
from engine.formats.codec import reader
from engine.games import GAMES
from engine.session import Session
from ui.display.players import DisplayWindow, displayed_campaign
from ui.games import SCREENS, SEATS
from ui.kit.pages import PAGES
from ui.seats.invitations import read_seating
from ui.seats.week import WEEK, WeekWindow
from ui.shell.app import App
from ui.storage.keys import SEATING

# What PyScript's own package imports.
PYSCRIPT_NEEDS = ("base64", "html", "inspect", "json", "pathlib")


def warm() -> None:
    """Run before the memory snapshot is taken, so that later starts skip this work and our imports.

    Nothing here may touch the browser, a campaign or a random seed.
    """
    for module in PYSCRIPT_NEEDS:
        import_module(module)
    # A type's reader is built when it is first needed.
    records = [Session, *(game.state for game in GAMES.values()), *PAGES.values(), *Command.by_name.values()]
    for record in records:
        if is_dataclass(record):
            reader(cast(Any, record))
    # All of this lasts as long as the page, so no collection in mid-tap need look through it.
    gc.freeze()
    gc.enable()


def start() -> None:
    # It needs PyScript, which is not there yet when the snapshot is taken.
    from ui.platform.browser import Browser

    browser = Browser()
    fragment = browser.take_fragment()
    if (campaign := displayed_campaign(browser, fragment)) is not None:
        window = DisplayWindow(
            browser, campaign, code=lambda: read_seating(browser.storage.get(SEATING + campaign)).code
        )
        browser.follow_storage(window.storage_changed)
        window.storage_changed()
        browser.ready()
    elif fragment.startswith(WEEK):
        week = WeekWindow(browser, browser.storage.local, fragment.removeprefix(WEEK), SCREENS, SEATS)
        browser.listen(week)
        week.redraw()
        browser.ready()
    else:
        app = App(browser, SCREENS, seats=SEATS)
        browser.listen(app)
        app.start(fragment, browser.ready)
