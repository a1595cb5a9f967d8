"""The real page at phone size, driven as a GM would drive it."""

import json
import re

from playwright.sync_api import expect

from engine import exports

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE = 60_000

# The app's dice draw one byte each from the browser, so a test can queue the faces.
LOADED_DICE = """
window.loadedBytes = [];
const draw = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) =>
  array.length === 1 && loadedBytes.length ? array.fill(loadedBytes.shift()) : draw(array);
"""

expect.set_options(timeout=15_000)


class Phone:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.add_init_script(LOADED_DICE)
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
        return self.page.locator("body:not(:has(#dialog[open])), #dialog[open]")

    def button(self, name, within=None):
        """A button or switch whose name starts with this."""
        scope = self.front.get_by_role("group", name=within).last if within else self.front
        start = re.compile(f"^{re.escape(name)}(?![\\w'])")
        both = scope.get_by_role("button", name=start).or_(scope.get_by_role("switch", name=start))
        exact = scope.get_by_role("button", name=name, exact=True)
        return (exact if exact.count() else both).first

    def tap(self, *names, within=None):
        # A tab in the background gets few frames, and each click waits for some.
        self.page.bring_to_front()
        for name in names:
            self.button(name, within).click()
            self.taps += 1
        return self

    def face(self, *faces):
        """Type in real dice."""
        for face in faces:
            self.front.locator(f"[data-face='{face}']").click()
            self.taps += 1
        return self

    def load_dice(self, sides, *faces):
        shift = 8 - sides.bit_length()
        self.page.evaluate("(bytes) => loadedBytes.push(...bytes)", [(face - 1) << shift for face in faces])
        return self

    def type(self, label, text):
        self.front.get_by_label(label, exact=True).and_(self.page.locator("input, textarea")).first.fill(text)
        return self

    def unfold(self, summary):
        self.front.locator("summary", has_text=summary).first.click()
        return self

    def sees(self, *texts):
        """On what is in front, leaving out the live region."""
        shown = self.page.locator("#sheet" if self.sheet.is_visible() else "#top, #main, #dock")
        for text in texts:
            expect(shown.filter(has_text=text).first).to_be_attached()
        return self

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def choose_file(self, button, content, name="campaign.json"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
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
        return json.loads(self.storage()["table-stakes:place"])[0]

    def saved(self):
        """The open campaign, as it is stored at this moment."""
        return exports.join(self.storage()[f"table-stakes:save:{self.campaign_id()}"], {}).campaign
