"""A WebDriver window, driven with the same words as tests/browser/phone.py."""

from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.imitations import DELIBERATE, LOADED_DICE
from tests.browser.phone import FOLDED_SAMPLES
from tests.hosting import DIST

AXE = (DIST.parent / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
# WebDriver cannot search by accessible name, so axe works the names out.
FIND = """
const [wanted] = arguments;
axe.setup();
const named = [...document.querySelectorAll("button")]
  .filter((button) => button.getClientRects().length && !button.closest("[inert]"))
  .map((button) => [axe.commons.text.accessibleText(button), button]);
axe.teardown();
const found = named.find(([name]) => name === wanted) ??
  named.find(([name]) => name.startsWith(`${wanted} `));
return document.getAnimations().length ? null : found?.[1];
"""
# Both halves are made first, so a busy machine cannot stretch the gap.
DOUBLE_TAP = """
const box = arguments[0].getBoundingClientRect();
const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
const init = { ...at, detail: 1, bubbles: true, cancelable: true };
const halves = [new MouseEvent("click", init), new MouseEvent("click", init)];
for (const half of halves) document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(half);
"""


class Window:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        self.imitate(LOADED_DICE, DELIBERATE)

    def imitate(self, *scripts):
        """WebDriver has no scripts that run first, so the host adds them to the page."""
        for script in scripts:
            path = f"/imitation-{len(self.host.scripts)}.js"
            self.host.scripts[path] = script
            self.host.injected += f'<script src="{path}"></script>'
        return self

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, condition):
        return self._until(lambda: self.run(f"({condition})()"), condition)

    def _until(self, found, what):
        return WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: found(), what)

    def open(self):
        self.driver.get(self.host.url)
        # That news redraws the page, and WebDriver would lose its hold on a button.
        self._wait_until_ready().wait_for("() => tableStakes.offlineState() !== 'saving'")
        return self

    def reload(self):
        # Not refresh(), which in Firefox goes past the service worker.
        self.driver.get(self.host.url)
        return self._wait_until_ready()

    def _wait_until_ready(self):
        self.wait_for("() => ['ready', 'failed'].includes(document.documentElement.dataset.state)")
        assert self.run("document.documentElement.dataset.state") == "ready", self.run("loading.innerText")
        return self

    def button(self, name):
        if not self.run("Boolean(window.axe)"):
            self.driver.execute_script(AXE)
        # The host adds nothing to a seat's page.
        if not self.run("Boolean(window.pauseBefore)"):
            self.driver.execute_script(DELIBERATE)
        return self._until(lambda: self.driver.execute_script(FIND, name), f"No button is named {name}.")

    def die_face(self, face):
        return self.run(f"""document.querySelector("[data-face='{face}']:not([inert] *)")""")

    def _aim(self, control):
        self.wait_for("() => !document.getAnimations().length")
        script = "arguments[0].scrollIntoView({ block: 'nearest' }); return pauseBefore(arguments[0])"
        self.driver.execute_script(script, control)
        return control

    def tap(self, *names):
        for name in names:
            if name.startswith(FOLDED_SAMPLES):
                self.run("document.querySelector('details:has(.samples)').open = true")
            self._aim(self.button(name)).click()
        return self

    def face(self, *faces):
        for face in faces:
            self._aim(self.die_face(face)).click()
        return self

    def double_tap(self, control):
        self.driver.execute_script(DOUBLE_TAP, self._aim(control))
        return self

    def load_dice(self, sides, *faces):
        self.run(f"loadDice({sides}, {list(faces)})")
        return self

    def sees(self, text):
        self._until(lambda: text in self.run("document.body.innerText"), f"{text} is not shown.")
        return self

    def hears(self, text):
        assert text in self.run("document.getElementById('live').textContent")
        return self
