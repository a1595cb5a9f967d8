"""Where the page starts."""

from ui.app import App
from ui.platform.browser import Browser

PLAYERS = "players="


def start() -> None:
    browser = Browser()
    fragment = browser.take_fragment()
    if fragment.startswith(PLAYERS):
        from ui.players import PlayerWindow

        window = PlayerWindow(browser, fragment.removeprefix(PLAYERS))
        browser.follow_storage(window.draw)
        window.draw()
    else:
        app = App(browser)
        browser.listen(app)
        app.start(fragment)
    browser.ready()
