"""The one module that touches the browser. Its few listeners are delegated, and live as long as the page."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol

from pyodide.ffi import JsException, create_once_callable, create_proxy
from pyscript import document, window

from engine.core.direction import isolated
from ui.platform.back_button import BackButton
from ui.platform.device import Arrange, Choice, Offline, Paint, StorageFull, Theme, Upload
from ui.platform.gestures import key_pressed, tap_of
from ui.platform.mirror import Mirror
from ui.platform.viewport import fit_above_keyboard, reveal_box
from ui.platform.wire import BrowserWire

_glue = window.tableStakes
# These say what kind of window this is, so they stay in its address.
_LASTING = ("players=", "week=")


class Listener(Protocol):
    def tap(self, key: str, face: int | None = None) -> None: ...
    def type(self, name: str, value: str) -> None: ...
    def back(self) -> None: ...
    def follow_link(self, fragment: str) -> None: ...
    def storage_changed(self, key: str | None) -> None: ...
    def offline_changed(self) -> None: ...
    def redraw(self) -> None: ...


class WebStorage:
    """Where storage is blocked, it is empty and always full."""

    def __init__(self, name: str) -> None:
        try:
            self._store: Any = getattr(window, name) or None
        except JsException:
            self._store = None

    def get(self, key: str) -> str | None:
        try:
            value = None if self._store is None else self._store.getItem(key)
        except JsException:
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        if self._store is None:
            raise StorageFull
        try:
            self._store.setItem(key, value)
        except JsException as error:
            raise StorageFull from error

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._store.removeItem(key)

    def names(self) -> list[str]:
        return (
            [] if self._store is None else json.loads(window.JSON.stringify(window.Object.keys(self._store)))
        )


class IndexedDB:
    """static/js/database.js does the work."""

    def __init__(self) -> None:
        self._store = _glue.database

    def works(self) -> bool:
        return bool(self._store.works())

    def get(self, key: str) -> str | None:
        text: str | None = self._store.get(key)
        return text

    def set(self, key: str, value: str) -> None:
        if not self._store.set(key, value):
            raise StorageFull

    def remove(self, key: str) -> None:
        self._store.remove(key)

    def names(self) -> list[str]:
        return list(json.loads(self._store.names()))

    def settled(self, done: Callable[[bool], None]) -> None:
        self._store.settled().then(done)


class BrowserPictures:
    def take(self, files: Sequence[Upload], asked: Mapping[str, object], done: Callable[[str], None]) -> None:
        _glue.pictures.take(window.Array.of(*(one.file for one in files)), json.dumps(asked)).then(done)

    def sweep(self, everything_saved: Callable[[], str]) -> None:
        _glue.pictures.sweep(create_once_callable(everything_saved))


class Browser:
    def __init__(self) -> None:
        self.storage = Mirror(WebStorage("localStorage"), IndexedDB())
        self.tab_storage = WebStorage("sessionStorage")
        self.wire = BrowserWire(_glue, create_proxy, create_once_callable)
        self.pictures = BrowserPictures()
        self._held: dict[str, bool | None] = {}
        self._offline: Offline = _glue.offlineState()
        # As in static/css/wide.css.
        self._wide = window.matchMedia("(min-width: 760px) and (min-height: 561px)")
        self._desk = window.matchMedia("(min-width: 1000px) and (min-height: 561px)")
        self._back = BackButton(window.history)

    def listen(self, app: Listener) -> None:
        def offline_changed(_: Any) -> None:
            self._offline = _glue.offlineState()
            app.offline_changed()

        def keyboard_moved(event: Any) -> None:
            fit_above_keyboard(event.target, document)
            if event.type == "resize":
                reveal_box(document)

        self._follow_link = app.follow_link
        _on(document, "click", lambda event: self._clicked(app, event))
        _on(document, "input", lambda event: self._typed(app, event.target))
        _on(document, "keydown", lambda event: key_pressed(event, document))
        _on(window, "popstate", lambda _: self._went_back(app))
        _on(window.visualViewport, "resize", keyboard_moved)
        _on(window.visualViewport, "scroll", keyboard_moved)
        _on(window, "table-stakes:offline", offline_changed)
        _on(window, "table-stakes:database-state", lambda _: app.redraw())
        for size in (self._wide, self._desk):
            _on(size, "change", lambda _: app.redraw())
        self.follow_storage(app.storage_changed)

    def follow_storage(self, changed: Callable[[str | None], None]) -> None:
        for source in ("storage", "table-stakes:database"):
            _on(window, source, lambda event: changed(event.key or None))
        # A sleeping tab can miss storage events.
        _on(document, "visibilitychange", lambda _: None if document.hidden else changed(None))

    def _clicked(self, app: Listener, event: Any) -> None:
        if (target := event.target).id == "dialog":
            app.back()
        elif tap := tap_of(target, event):
            app.tap(*tap)
        self._back.tapped()

    def _typed(self, app: Listener, box: Any) -> None:
        if name := box.getAttribute("data-field"):
            app.type(name, box.value)

    def _went_back(self, app: Listener) -> None:
        if window.location.hash and not window.location.hash.startswith(_LASTING, 1):
            self._back.link_followed()
            app.follow_link(self.take_fragment())
        else:
            self._back.moved(app.back)

    def take_fragment(self) -> str:
        """A shared link is cleared from the address, so that a reload does not offer it twice."""
        fragment: str = window.location.hash.removeprefix("#")
        if fragment and not fragment.startswith(_LASTING):
            window.history.replaceState(window.history.state, "", window.location.href.partition("#")[0])
        return fragment

    def ready(self) -> None:
        _glue.ready()

    def now(self) -> int:
        return int(time.time())

    def utc_offset(self, moment: int) -> int:
        return int(window.Date.new(moment * 1000.0).getTimezoneOffset()) * -60

    def address(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def offline(self) -> Offline:
        return self._offline

    def needs_home_screen(self) -> bool:
        # Only Safari on iOS has this property, and it is true once installed.
        return getattr(window.navigator, "standalone", None) is False

    def can_share(self) -> bool:
        return hasattr(window.navigator, "share")

    def is_persistent(self) -> bool:
        return bool(_glue.storageIsPersistent())

    def is_wide(self) -> bool:
        return bool(self._wide.matches)

    def is_desk(self) -> bool:
        return bool(self._desk.matches)

    def theme(self) -> Theme:
        theme: Theme = _glue.theme()
        return theme

    def set_theme(self, theme: Theme) -> None:
        _glue.setTheme(theme)

    def qr_code(self, text: str) -> str:
        return str(_glue.qrCode(text))

    def paint(self, changes: list[Paint | Arrange], title: str) -> None:
        for change in changes:
            if isinstance(change, Paint):
                _glue.paint(*change)
            else:
                _glue.arrange(change.region, json.dumps(change.runs), change.from_the_top)
        _glue.painted(isolated(title))

    def announce(self, text: str, cards: list[int]) -> None:
        _glue.announce(isolated(text), json.dumps(cards))

    def hold(self, *, back: int, **wanted: bool | None) -> None:
        self._back.catch(back)
        if wanted != self._held:
            self._held = wanted
            _glue.hold(json.dumps(wanted))

    def later(self, callback: Callable[[], None], seconds: float = 0) -> None:
        window.setTimeout(create_once_callable(callback), seconds * 1000)

    def save_file(
        self, name: str, text: str, mime: str, done: Callable[[str], None], pictures: Sequence[str] = ()
    ) -> None:
        _glue.saveFile(name, text, mime, json.dumps(pictures)).then(
            lambda went_by: done(went_by) if went_by else None
        )

    def share_file(
        self, name: str, text: str, done: Callable[[str], None], pictures: Sequence[str] = ()
    ) -> None:
        _glue.shareFile(name, text, json.dumps(pictures)).then(
            lambda went_by: done(went_by) if went_by else None
        )

    def share_link(self, link: str) -> None:
        _glue.shareLink(link)

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        _glue.copy(text).then(done)

    def choose_files(self, what: Choice, then: Callable[[list[Upload]], None]) -> None:
        _glue.chooseFiles(what).then(lambda files: then(list(map(_upload, files))) if len(files) else None)

    def can_hold_files(self) -> bool:
        return bool(_glue.canHoldFiles())

    def read_held(self, key: str, what: str, then: Callable[[list[Upload] | None], None]) -> None:
        _glue.readHeld(key, what).then(
            lambda files: then(list(map(_upload, files)) if hasattr(files, "length") else None)
        )

    def before_caret(self) -> str:
        return str(_glue.beforeCaret())

    def complete(self, typed: str, whole: str) -> None:
        _glue.complete(typed, whole)

    def load_extra(self, name: str, done: Callable[[bool], None]) -> None:
        def arrived(data: Any) -> None:
            import_module("sitecustomize").add_bundle(data.to_bytes())
            done(True)

        _glue.fetchExtra(name).then(arrived, lambda _: done(False))

    def open_window(self, address: str) -> None:
        window.open(address, "_blank", "noopener")

    def follow_link(self, fragment: str) -> None:
        self.later(lambda: self._follow_link(fragment))

    def print_page(self) -> None:
        window.print()

    def persist_storage(self, done: Callable[[bool], None]) -> None:
        _glue.persistStorage().then(done)

    def apply_update(self) -> None:
        _glue.applyUpdate()


def _upload(file: Any) -> Upload:
    def read(done: Callable[[bytes], None]) -> None:
        file.arrayBuffer().then(lambda data: done(data.to_bytes()), lambda _: done(b""))

    return Upload(file.size, read, file.webkitRelativePath or file.name, file, getattr(file, "fault", ""))


def _on(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    target.addEventListener(event, create_proxy(handler))
