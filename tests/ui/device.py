"""A device made of dictionaries, and an app on it that a test can tap."""

import html
import re
from html.parser import HTMLParser
from random import Random

from tests.storage import MemoryStorage
from ui.app import App
from ui.kit.widgets.dice import with_face


class FakeDevice:
    def __init__(self, storage=None):
        self.storage = MemoryStorage() if storage is None else storage
        self.clock = 1_800_000_000
        self.painted = []
        self.waiting = []
        self.downloads = {}
        self.announced = ""
        self.held = {}

    def now(self):
        return self.clock

    def utc_offset(self, moment):
        return 0

    def address(self):
        return "https://example.test/"

    def offline(self):
        return "ready"

    def qr_code(self, text):
        return "<svg></svg>"

    def paint(self, changes, title):
        self.painted = changes

    def announce(self, text, cards):
        self.announced = text

    def hold(self, **wanted):
        self.held = wanted

    def later(self, callback, seconds=0):
        if not seconds:
            self.waiting.append(callback)

    def save_file(self, name, text, mime, done):
        self.downloads[name] = text
        done(name)

    def ignore(self, *args):
        return False

    needs_home_screen = can_share = share_file = share_link = copy = choose_file = ignore
    open_window = print_page = persist_storage = apply_update = ignore


class Controls(HTMLParser):
    """The buttons and fields in some markup. A button is its name and its intent."""

    def __init__(self, markup):
        super().__init__()
        self.buttons, self.fields = [], {}
        self._pad = self._open = None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._pad = attrs.get("data-pad", self._pad)
        if "data-field" in attrs:
            self.fields[attrs["data-field"]] = attrs.get("value")
        if tag == "button":
            intent = (
                with_face(self._pad, attrs["data-face"]) if "data-face" in attrs else attrs.get("data-do")
            )
            self._open = [attrs.get("aria-label"), "", intent]

    def handle_data(self, data):
        if self._open:
            self._open[1] += data

    def handle_endtag(self, tag):
        if tag == "button":
            (label, text, intent), self._open = self._open, None
            if intent:
                self.buttons.append((label or text.strip(), intent))


class Tester:
    __test__ = False

    def __init__(self, storage=None, seed=1):
        chance = Random(seed)
        self.device = FakeDevice(storage)
        self.app = App(self.device, lambda sides: chance.randint(1, sides))
        self.app.start()

    @property
    def markup(self):
        """Of the sheet if one is open, or else of the screen."""
        regions = self.app.drawing().regions
        shown = [regions["sheet"]] if regions["sheet"].html else regions.values()
        return "".join(str(piece) for region in shown for piece in (region.html, *region.parts.values()))

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", self.markup)).split())

    def tap(self, *names):
        for name in names:
            buttons = Controls(self.markup).buttons
            found = [i for label, i in buttons if label == name] or [
                i for label, i in buttons if label.startswith(name)
            ]
            assert found, f"No {name!r} among {[label for label, _ in buttons]}"
            self.app.tap(found[0])
        return self

    def type(self, field, text):
        assert field in Controls(self.markup).fields
        self.app.type(field, text)
        return self

    def wait(self):
        while self.device.waiting:
            self.device.waiting.pop(0)()
        return self

    def reopened(self):
        return Tester(self.device.storage)
