"""A device made of dictionaries, and an app on it that a test can tap."""

import html
import json
import re
from hashlib import md5
from random import Random

from engine.seats.seat import GM
from tests.storage import MemoryStorage
from tests.ui.controls import Controls
from ui.games import SCREENS, SEATS
from ui.platform.device import Upload
from ui.shell.app import App


class FakeWire:
    """`sent` gathers each secret and text. `calls` counts every use, for a table that should make none."""

    def __init__(self, waiting):
        self.site = '{"broker": true}'
        self.secrets, self.sent, self.calls = [], [], 0
        self.turned_away, self.at_the_door, self.door = {}, {}, None
        self._waiting, self.said_to_partner, self.allowed = waiting, [], {}

    def look(self, done):
        self.soon(lambda: done(self.site))

    def open(self, line, heard, knocked, connected):
        line, self.heard, self.knocked = json.loads(line), heard, knocked
        self.broker, self.secrets, self.door = line["broker"], line["secrets"], line["door"]
        self.soon(lambda: connected(True))

    def new_keys(self, done):
        self.soon(lambda: done(f"{'k' * 43} {'p' * 43}"))

    def listen_to_partner(self, heard):
        self.from_partner = heard

    def to_partner(self, name, given=None, text=""):
        self.calls += 1
        self.said_to_partner.append((name, given, text))

    def answer_knock(self, secret, text):
        self.at_the_door[secret] = json.loads(text)

    def send(self, secret, text):
        self.sent.append((secret, text))

    def allow(self, secret, pictures):
        self.allowed[secret] = list(pictures)

    def turn_away(self, seats):
        self.turned_away = {one["secret"]: one["why"] for one in json.loads(seats)}

    def close(self):
        self.secrets, self.door = [], None

    def test(self, broker, done):
        self.soon(lambda: done("works" if "works" in broker else "login" if "@" in broker else "silent"))

    def soon(self, callback, after_paint=True):
        self.calls += 1
        self._waiting.append(callback)


class FakePictures:
    """Any file is a picture unless its name says otherwise."""

    def __init__(self, waiting):
        self._waiting = waiting

    def take(self, files, asked, done):
        names = [one.name.rpartition("/")[2] for one in files]
        names = [one for one in names if asked["wanted"] is None or one.lower() in asked["wanted"]]
        results = [
            {"name": name, "fault": "It is damaged."}
            if "damaged" in name
            else {"name": name, "file": md5(name.encode()).hexdigest(), "width": 40, "height": 30}
            for name in (*names, *asked["embedded"])
        ]
        self._waiting.append(lambda: done(json.dumps(results)))

    def sweep(self, everything_saved):
        pass


class FakeDevice:
    def __init__(self, storage=None, tab_storage=None):
        self.storage = MemoryStorage() if storage is None else storage
        self.tab_storage = MemoryStorage() if tab_storage is None else tab_storage
        self.chosen_theme = "device"
        self.upload = None
        self.hands_over = self.has_extras = True
        self.persists = self.will_persist = False
        self.asked_to_persist = []
        self.clock = 1_800_000_000
        self.painted = []
        self.waiting = []
        self.downloads = {}
        self.announced = ""
        self.held = {}
        self.wire, self.pictures = FakeWire(self.waiting), FakePictures(self.waiting)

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
        """What waits only a moment is run. A notice does not fade, and no timer fires."""
        if seconds < 0.2:
            self.waiting.append(callback)

    def save_file(self, name, text, mime, done, pictures=()):
        if self.hands_over:
            self.downloads[name] = text
            self.waiting.append(lambda: done(name))

    def choose_files(self, what, then):
        """`upload` is one file's bytes, or several by their names."""

        def upload(name, raw):
            return Upload(len(raw), lambda use: self.waiting.append(lambda: use(raw)), name)

        files = self.upload if isinstance(self.upload, dict) else {"": self.upload}
        self.waiting.append(lambda: then([upload(*one) for one in files.items()]))

    def load_extra(self, name, done):
        self.waiting.append(lambda: done(self.has_extras))

    def persist_storage(self, done):
        self.persists = self.will_persist
        self.asked_to_persist.append(done)

    def is_persistent(self):
        return self.persists

    def theme(self):
        return self.chosen_theme

    def set_theme(self, theme):
        self.chosen_theme = theme

    def ignore(self, *args):
        return False

    def before_caret(self):
        return self.typed

    def complete(self, typed, whole):
        self.completed = (typed, whole)

    def read_held(self, key, what, then):
        self.choose_files(what, then) if self.upload else then(None)

    typed = ""
    needs_home_screen = is_wide = is_desk = can_hold_files = can_share = share_file = share_link = copy = (
        ignore
    )
    open_window = print_page = apply_update = ignore


class Tester:
    """A tap on a control that is not there fails the test, and so does any exception inside the app."""

    __test__ = False

    def __init__(self, storage=None, seed=1, tab_storage=None, games=SCREENS):
        chance = Random(seed)
        self.device = FakeDevice(storage, tab_storage)
        self.app = App(self.device, games, lambda sides: chance.randint(1, sides), report=_fail, seats=SEATS)
        self.app.start()

    @property
    def session(self):
        return self.app.host.session

    @property
    def table(self):
        return self.session.campaign.table

    @property
    def pages(self):
        """The ids of those above the table, or above the first screen."""
        return [frame.opened.id for frame in self.app.pages.frames[1:]]

    @property
    def markup(self):
        """Of the sheet if one is open, or else of a phone's screen."""
        regions = self.app.drawing().regions
        shown = (
            [regions["sheet"]] if regions["sheet"].html else [regions[at] for at in ("top", "main", "dock")]
        )
        return "".join(str(piece) for region in shown for piece in (region.html, *region.parts.values()))

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", self.markup)).split())

    @property
    def fields(self):
        return Controls(self.markup).fields

    def tap(self, *names):
        """A name is a button's whole name, or its first words."""
        for name in names:
            buttons = Controls(self.markup).buttons
            start = re.compile(f"{re.escape(name)}(?![\\w'])")
            found = [one for one in buttons if one[0] == name] or [
                one for one in buttons if start.match(one[0])
            ]
            assert found, f"No {name!r} among {[one[0] for one in buttons]}"
            self.app.tap(*found[0][1:])
        return self

    def real(self, *faces):
        """Enter real dice on the roll sheet."""
        if "data-pad" not in self.markup:
            self.tap("Real dice")
        return self.tap(*map(str, faces))

    def type(self, field, text):
        assert field in self.fields
        self.app.type(field, text)
        return self

    def do(self, *commands):
        """Set something up, without the taps."""
        for command in commands:
            self.app.notices.answer(lambda command=command: self.app.host.submit(GM, command))
            assert not self.app.notices.showing.refusal
        return self

    def bring(self, raw):
        self.device.upload = raw
        return self.tap("Import").wait()

    def wait(self):
        while self.device.waiting:
            self.device.waiting.pop(0)()
        return self

    def reopened(self):
        """In a new tab."""
        return Tester(self.device.storage)

    def reloaded(self):
        return Tester(self.device.storage, tab_storage=self.device.tab_storage)


def _fail(error):
    raise error
