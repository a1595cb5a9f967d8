"""The real page at phone size, driven as a GM would drive it."""

import json
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from engine import exports
from engine.core.direction import isolated

from .imitations import DELIBERATE, LOADED_DICE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
FOLDED_SAMPLES = ("Try a ", "Run a", "Learn to run")
PATIENCE = 60_000
FRONT = "body:not(:has(#dialog[open])), #dialog[open]"

expect.set_options(timeout=15_000)


class Phone:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.add_init_script(LOADED_DICE)
        self.page.add_init_script(DELIBERATE)
        self.taps = 0
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.errors.append(message.text)

    def open(self, url=None):
        self.page.goto(url or self.url, timeout=PATIENCE)
        return self.wait_until_ready()

    def reload(self):
        self.page.reload(timeout=PATIENCE)
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-state=ready]", state="attached", timeout=PATIENCE)
        return self

    def wait_until_offline_ready(self):
        self.wait_for("() => tableStakes.offlineState() === 'ready' && navigator.serviceWorker.controller")

    def wait_for(self, condition):
        self.page.wait_for_function(condition, timeout=PATIENCE, polling=50)

    @property
    def sheet(self):
        return self.page.locator("#sheet")

    @property
    def front(self):
        """The open sheet, or else the whole page."""
        return self.page.locator(FRONT)

    def button(self, name, within=None):
        """A button or switch whose name starts with this."""
        name = isolated(name)
        scope = self.front.get_by_role("group", name=within).last if within else self.front
        start = re.compile(f"^{re.escape(name)}(?![\\w'])")
        both = scope.get_by_role("button", name=start).or_(scope.get_by_role("switch", name=start))
        exact = scope.get_by_role("button", name=name, exact=True)
        return (exact if exact.count() else both).first

    def tap(self, *names, within=None):
        # A tab in the background gets few frames, and each click waits for some.
        self.page.bring_to_front()
        for name in names:
            if name.startswith(FOLDED_SAMPLES) and not self.page.locator("details[open] .samples").count():
                self.unfold("Lessons and other samples")
            self.press(self.button(name, within))
            self.taps += 1
        return self

    def press(self, control):
        """As a GM who means it: with a pause first, if it could pass for the second half of a double tap."""
        control.evaluate("(control) => pauseBefore(control)")
        control.click()
        return self

    def double_tap(self, first, second=None):
        """Two taps 0.15 s apart, each with a `detail` of 1 as on iOS. Controls are names or locators.

        The second lands a few pixels from the first, on whatever is there by then, or else on `second`.
        """
        self.page.bring_to_front()
        x, y = self._aim(first)
        points = [(x, y), self._aim(second) if second else (x + 4, y + 3)]
        devtools, start = self.context.new_cdp_session(self.page), time.time()
        # The events carry their own times, so a busy machine cannot stretch the gap.
        for half, (x, y) in enumerate(points):
            event = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": start + 0.15 * half}
            for kind in ("mousePressed", "mouseReleased"):
                devtools.send("Input.dispatchMouseEvent", event | {"type": kind})
        devtools.detach()
        return self

    def _aim(self, control):
        control = self.button(control) if isinstance(control, str) else control
        control.hover()
        control.evaluate("(control) => pauseBefore(control)")
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def die_face(self, face):
        return self.front.locator(f"[data-face='{face}']")

    def face(self, *faces):
        """Type in real dice, after asking for the pad if it is not there."""
        if not self.front.locator("[data-pad]").count():
            self.tap("Real dice")
        for face in faces:
            self.press(self.die_face(face))
            self.taps += 1
        return self

    def load_dice(self, sides, *faces):
        self.run(f"loadDice({sides}, {list(faces)})")
        return self

    def type(self, label, text):
        self.front.get_by_label(label, exact=True).and_(self.page.locator("input, textarea")).first.fill(text)
        return self

    def unfold(self, summary):
        return self.press(self.front.locator("summary", has_text=summary).first)

    def sees(self, *texts):
        """On what is in front, leaving out the live region."""
        shown = self.front.locator("#sheet, #top, #main, #pane, #dock")
        for text in texts:
            expect(shown.filter(has_text=text).first).to_be_attached()
        return self

    def hears(self, text):
        expect(self.page.locator("#live")).to_contain_text(text)
        return self

    def run(self, expression):
        return self.page.evaluate(expression)

    def imitate(self, *scripts):
        """From the next start on."""
        for script in scripts:
            self.page.add_init_script(script)
        return self

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def choose_file(self, button, content, name="campaign.json"):
        """`content` is bytes or, since a large buffer is slow to hand over, a path."""
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        chooser.value.set_files(content if isinstance(content, Path) else file)
        return self

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path().read_bytes()

    def play(self, session):
        """Import a campaign from the first screen, and open it."""
        self.choose_file("Import", exports.export_sessions([session]).encode()).sees("Imported")
        return self.tap(session.campaign.name)

    def storage(self):
        return self.page.evaluate("() => ({ ...localStorage })")

    def campaign_id(self):
        return json.loads(self.storage()["table-stakes:place"])["campaign"]

    def saved(self):
        """The open campaign, as it is stored at this moment."""
        return exports.join(self.storage()[f"table-stakes:save:{self.campaign_id()}"], {}).campaign
