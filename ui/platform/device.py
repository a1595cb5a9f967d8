"""What the app needs from whatever it runs on. `browser` is the real one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

Offline = Literal["unavailable", "saving", "ready", "update", "failed"]
Theme = Literal["light", "dark", "device"]


class StorageFull(Exception):
    """A write was turned down, because storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Database(Storage, Protocol):
    """IndexedDB. It answers at once, from memory, and one tap's changes reach the disk together."""

    def works(self) -> bool:
        """Whether there is one, and its last write succeeded."""

    def settled(self, done: Callable[[bool], None]) -> None:
        """`done` is told later whether all that was set is on disk."""


Choice = Literal["one", "several", "folder", "campaign", "pictures"]


class Upload(NamedTuple):
    """A chosen file, which is read only if its size is acceptable. In a folder, `name` is its path.

    `file` is the browser's own, for work that is done outside Python.
    """

    size: int
    read: Callable[[Callable[[bytes], None]], None]
    name: str = ""
    file: object = None
    fault: str = ""


class Paint(NamedTuple):
    """New content for the element with this id. A `fresh` one replaces it; any other is morphed in."""

    id: str
    html: str
    fresh: bool = False


class Arrange(NamedTuple):
    """Each run is the ids of all of one element's children, in a new order. Nothing is drawn again."""

    region: str
    runs: list[list[str]]
    from_the_top: bool


# It is given a sender's secret, and what they said.
Hearer = Callable[[str, str], None]
Tested = Literal["works", "login", "permission", "silent"]


class Wire(Protocol):
    """The way to the seats, through a broker. Each is known by its secret, and every text is encrypted."""

    def look(self, done: Callable[[str], None]) -> None:
        """Fetch what the site's own server says of itself, or "" if it cannot be had."""

    def open(self, line: str, heard: Hearer, knocked: Hearer, connected: Callable[[bool], None]) -> None:
        """Connect and stay connected, or just change the seats. `line` is the JSON of a `Line`."""

    def new_keys(self, done: Callable[[str], None]) -> None:
        """An X25519 key and its public half with a space between, or "" if the library cannot be had."""

    def answer_knock(self, secret: str, text: str) -> None: ...
    def send(self, secret: str, text: str) -> None:
        """It may never arrive."""

    def allow(self, secret: str, pictures: Sequence[str]) -> None:
        """The only ones that this seat may fetch."""

    def turn_away(self, seats: str) -> None:
        """Answer each of these with why it is over. They are JSON: a broker, table, secret and why."""

    def listen_to_partner(self, heard: Callable[..., None]) -> None:
        """It is given JSON from the GM's other device and, when a campaign has come, its text."""

    def to_partner(self, name: str, given: object = None, text: str = "") -> None:
        """Call one of static/js/live/partner.js's functions."""

    def close(self) -> None: ...
    def test(self, broker: str, done: Callable[[Tested], None]) -> None: ...
    def soon(self, callback: Callable[[], None], *, after_paint: bool = True) -> None:
        """Unlike `later`, it is not slowed in a tab that is in the background."""


class Pictures(Protocol):
    """Their pixels, which never pass through Python."""

    def take(self, files: Sequence[Upload], asked: Mapping[str, object], done: Callable[[str], None]) -> None:
        """Scale and keep them. static/js/pictures/loader.js has what is `asked`, and what `done` is given."""

    def sweep(self, everything_saved: Callable[[], str]) -> None:
        """Drop those that this text does not name."""


class DeviceFacts(Protocol):
    """What a page may ask while it is drawn. None of it changes anything."""

    def now(self) -> int: ...
    def utc_offset(self, moment: int) -> int: ...
    def address(self) -> str: ...
    def offline(self) -> Offline: ...
    def needs_home_screen(self) -> bool: ...
    def can_share(self) -> bool: ...
    def is_persistent(self) -> bool:
        """Whether the browser has promised not to clear the site's storage by itself."""

    def is_wide(self) -> bool:
        """Whether there is room for a pane beside the table."""

    def is_desk(self) -> bool:
        """Whether there is room for an outline, notes and their preview side by side."""

    def can_hold_files(self) -> bool: ...
    def before_caret(self) -> str:
        """The last few words before the caret, in the box of notes that is in front."""

    def theme(self) -> Theme: ...
    def qr_code(self, text: str) -> str:
        """An SVG element."""


class Device(DeviceFacts, Protocol):
    @property
    def wire(self) -> Wire: ...
    @property
    def pictures(self) -> Pictures: ...
    @property
    def storage(self) -> Storage: ...
    @property
    def tab_storage(self) -> Storage:
        """This tab's alone. It outlasts a reload, but not the tab."""

    def paint(self, changes: list[Paint | Arrange], title: str) -> None: ...
    def announce(self, text: str, cards: list[int]) -> None: ...
    def hold(self, *, back: int, awake: bool, unsaved: bool, picture: bool | None) -> None:
        """Catch the Back button, keep the screen on, warn before closing, keep a picture to wake to.

        `back` is the number of open pages.
        A `picture` of None leaves the stored one alone.
        """

    def set_theme(self, theme: Theme) -> None:
        """It applies at once, in every window, and is kept for later starts."""

    def later(self, callback: Callable[[], None], seconds: float = 0) -> None: ...
    def save_file(
        self, name: str, text: str, mime: str, done: Callable[[str], None], pictures: Sequence[str] = ()
    ) -> None:
        """With `pictures`, it is a zip. `done` gets the name that it went by, only if it was handed over."""

    def share_file(
        self, name: str, text: str, done: Callable[[str], None], pictures: Sequence[str] = ()
    ) -> None:
        """Through the share sheet, as .txt. `done` is as for `save_file`."""

    def share_link(self, link: str) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def choose_files(self, what: Choice, then: Callable[[list[Upload]], None]) -> None:
        """`then` is not called if nothing is chosen."""

    def read_held(
        self, key: str, what: Choice | Literal[""], then: Callable[[list[Upload] | None], None]
    ) -> None:
        """Read the file or folder that is held under this key. With `what`, it is chosen first."""

    def complete(self, typed: str, whole: str) -> None:
        """Replace what has just been typed in that box of notes."""

    def load_extra(self, name: str, done: Callable[[bool], None]) -> None:
        """Make a library that is left out of the start importable. `done` is told later whether it is."""

    def open_window(self, address: str) -> None: ...
    def follow_link(self, fragment: str) -> None:
        """As if it had come in the address."""

    def print_page(self) -> None: ...
    def persist_storage(self, done: Callable[[bool], None]) -> None:
        """`done` is told later whether the browser agreed."""

    def apply_update(self) -> None: ...
