"""The real static/js/live/seat.js under Node, joined to a GM's fake device by a bad network."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.ui.device import Controls

STEP_MS = 50
HAIL_MS = 2500
PATIENCE_MS = 300_000


class Network:
    """One way. It loses some messages, repeats some, and delays each copy by its own time."""

    def __init__(self, chance):
        self._chance, self._flying = chance, []

    def send(self, text, now):
        for _ in range(self._chance.choice((0, 0, 1, 1, 1, 2, 3))):
            # A few are so late that they come after several later taps.
            delay = self._chance.uniform(0, 8_000 if self._chance.random() < 0.15 else 700)
            self._flying.append((now + delay, text))

    def arrivals(self, now):
        due = sorted(one for one in self._flying if one[0] <= now)
        self._flying = [one for one in self._flying if one[0] > now]
        return [text for _, text in due]


@contextmanager
def real_seat(gm, secret, chance):
    command = ["node", Path(__file__).with_suffix(".mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield RealSeat(node, gm, secret, chance)


class RealSeat:
    """Every step checks that it shows a screen that the GM's device drew, and never goes back to an older."""

    def __init__(self, node, gm, secret, chance):
        self._node, self._secret = node, secret
        self._up, self._down = Network(chance), Network(chance)
        self._now = self._rev = self._read = self.said = 0
        self._drawn, self._regions, self._last_said = {}, {}, {}
        self.gm = gm
        self._step(connected=True)

    def reload_the_gm(self):
        self.gm, self._read = self.gm.reloaded().wait(), 0

    def _step(self, **step):
        print(json.dumps(step), file=self._node.stdin, flush=True)
        seen = json.loads(self._node.stdout.readline())
        assert seen["rev"] >= self._rev
        self.state, self._rev, self.waiting = seen["state"], seen["rev"], seen["waiting"]
        self.said += len(seen["sent"])
        self._regions |= seen["regions"]
        # It keeps the last recaps until a GM who has reloaded has written them again.
        assert self._regions.items() >= self._drawn.get(self._rev, {}).items()
        for text in seen["sent"]:
            self._last_said = json.loads(text)
            self._up.send(text, self._now)

    def wait(self, ms):
        for _ in range(ms // STEP_MS):
            self._now += STEP_MS
            self.gm.device.clock += self._now % 1000 == 0
            for text in self._up.arrivals(self._now):
                self.gm.device.wire.heard(self._secret, text)
            sent = self.gm.wait().device.wire.sent
            for _, text in sent[self._read :]:
                if "regions" in (screen := json.loads(text)):
                    self._drawn[screen["rev"]] = self._drawn.get(screen.get("base"), {}) | screen["regions"]
                self._down.send(text, self._now)
            self._read = len(sent)
            self._step(ms=STEP_MS, hear=self._down.arrivals(self._now))
        return self

    def settle(self):
        """Until it is live, has the newest screen, and has said hello with no tap left to send."""
        self._last_said, deadline = {"tap": None}, self._now + PATIENCE_MS
        while (
            self.waiting or "tap" in self._last_said or self.state != "live" or self._rev != max(self._drawn)
        ):
            assert self._now < deadline, f"It is {self.state}, and last said {self._last_said}."
            self.wait(STEP_MS)
            # As wire.js does, for a seat that may have missed something.
            if self._now % HAIL_MS == 0:
                self._down.send('{"hail":true}', self._now)
        return self

    @property
    def markup(self):
        html = {name: region[0] for name, region in self._regions.items()}
        return html["sheet"] or "".join(html[name] for name in ("top", "main", "dock"))

    def tap(self, *names):
        """All at once, without waiting for an answer."""
        for name in names:
            buttons = Controls(self.markup).buttons
            found = [token for label, token, _ in buttons if label.startswith(name)]
            assert found, f"No {name!r} among {[label for label, _, _ in buttons]}"
            self._step(tap={"control": found[0]})
        return self

    def note(self, text):
        """As the book does, whether or not the GM is there."""
        self._step(note=text)
        return self

    def type(self, text):
        """Key by key, into the first box."""
        box = next(iter(Controls(self.markup).fields))
        for end in range(len(text)):
            self._step(tap={"control": box, "text": text[: end + 1]})
        return self
