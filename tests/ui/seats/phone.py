"""A player's phone on the fake wire. It speaks the protocol as static/js/live/seat.js does."""

import html
import json
import re
from itertools import count

from engine.exports import export_sessions
from tests.paths import FULL_TABLE
from tests.ui.device import Controls, Tester

_tabs = count()


def full_table():
    return Tester().bring(FULL_TABLE.read_bytes()).tap("The Drowned Bell")


def playing(session):
    return Tester().bring(export_sessions([session]).encode()).tap(session.campaign.name)


def invite(gm, row):
    """From the table, and back to it."""
    gm.tap("Menu", "Invite players").wait().tap(row).wait()
    secret = re.search(r"#join=1\.[\w-]{11}\.([\w-]{22})", gm.markup)[1]
    gm.tap("Close", "Close")
    return FakeSeat(gm, secret).hello()


class FakeSeat:
    def __init__(self, gm, secret):
        self.secret, self.tab = secret, f"tab{next(_tabs)}"
        self.rev = self.pings = self.taps = 0
        self.regions, self.received, self.answer = {}, [], {}
        self.reach(gm)

    def reach(self, gm):
        self.gm, self._read = gm, len(gm.device.wire.sent)
        return self

    def message(self, **tap):
        """One to `post`. With a `control`, it is the next tap, on the screen that we have."""
        self.taps += bool(tap)
        return {
            "tab": self.tab,
            "rev": self.rev,
            "tap": {"n": self.taps, "rev": self.rev} | tap if tap else None,
        }

    def post(self, message):
        """Each time with a new ping, as when a tap is sent again."""
        self.pings += 1
        self.gm.device.wire.heard(self.secret, json.dumps({"ping": self.pings} | message))
        return self.listen()

    def hello(self):
        return self.post(self.message())

    def miss(self):
        """Lose whatever is on its way."""
        return self.reach(self.gm.wait())

    def listen(self):
        sent = self.gm.wait().device.wire.sent
        for secret, text in sent[self._read :]:
            if secret == self.secret:
                self.received.append(text)
                message = json.loads(text)
                if "regions" in message and message["rev"] > self.rev == message.get("base", self.rev):
                    self.rev = message["rev"]
                    self.regions |= {name: markup for name, (markup, _) in message["regions"].items()}
                self.answer = message if message.get("tab") == self.tab else self.answer
        self._read = len(sent)
        return self

    @property
    def markup(self):
        self.listen()
        return self.regions["sheet"] or "".join(self.regions[at] for at in ("top", "main", "dock"))

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", self.markup)).split())

    @property
    def buttons(self):
        return [name for name, _, _ in Controls(self.markup).buttons]

    def aim(self, name):
        """The message for a tap on the button whose name starts so."""
        buttons = Controls(self.markup).buttons
        found = [one for one in buttons if one[0] == name] or [
            one for one in buttons if one[0].startswith(name)
        ]
        assert found, f"No {name!r} among {self.buttons}"
        return self.message(control=found[0][1], face=found[0][2])

    def tap(self, *names):
        for name in names:
            self.post(self.aim(name))
            assert not self.answer["refused"], self.text
        return self

    def send(self, **change):
        """A note, or something else that waited on the phone."""
        return self.post(self.message(control="change", text=json.dumps(change)))

    def part(self, name):
        """Of the book."""
        return json.loads(self.listen().regions[name])

    def typing(self, text, box=0):
        return self.message(control=list(Controls(self.markup).fields)[box], text=text)

    def type(self, text, box=0):
        return self.post(self.typing(text, box))
