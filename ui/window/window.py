"""One person's pages over one view of the campaign."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from math import inf

from engine.core.refusal import Refusal
from ui.host import Host
from ui.kit.actions import overriding, perform
from ui.kit.background import Background
from ui.kit.controls import Control
from ui.kit.fields import patch_at
from ui.kit.navigation import Navigator
from ui.kit.notices import Notice, Notices, Step
from ui.kit.pages import View
from ui.platform.device import Device

from .extras import Extras, refusal_for
from .layout import Drawing, Layout

Report = Callable[[Exception], None]

MOVED_ON = "The table moved on, so that tap was not applied."


class Window(ABC):
    """Everything goes through `refresh`: act, draw, keep, present. A step that fails is rolled back.

    `services` are all that this window's actions can be given. `report` is told of any fault of ours.
    """

    layout = Layout()
    most_typed = 200_000
    trouble = "Something went wrong, so nothing was changed. Your campaign is as it was."

    def __init__(self, device: Device, pages: Navigator, report: Report) -> None:
        self.pages = pages
        self.notices = Notices(device, self.refresh)
        self._device, self._report = device, report
        self._background = Background(device, self.refresh)
        self._extras = Extras(device)
        self._services: dict[type, object] = {
            Navigator: pages,
            Notices: self.notices,
            Background: self._background,
        }
        self._drawn = Drawing("", {})
        self._is_waking = False

    @property
    def controls(self) -> Iterable[Control]:
        """Those that are in front. A sheet covers all the rest."""
        return self._drawn.controls()

    def tap(self, key: str, face: int | None = None) -> None:
        """A tap on a pad also brings the die's `face`."""
        if control := next((one for one in self.controls if one.key == key), None):
            self.act(control.meaning, face)
        else:
            self.refuse(MOVED_ON)

    def act(self, intent: str, face: int | None = None) -> None:
        self.notices.showing = Notice()
        # A step that waits for a library is dropped: they have moved on, or are tapping it again.
        self._extras.waiting.clear()
        # Only the GM may set a rule aside.
        override = overriding(intent, face) if Host in self._services else ""
        self.refresh(lambda: perform(self._services, intent, face), override)

    def type(self, path: str, text: str) -> None:
        if len(text) <= self.most_typed:
            self.notices.answer(lambda: self.pages.fill(patch_at(path, [text])))
        else:
            self.pages.repaint()
            self.refuse(f"That is {len(text):,} characters, and a box holds {self.most_typed:,} at most.")

    def refuse(self, message: str) -> None:
        self.notices.showing = Notice(refusal=Refusal(message))
        self.redraw()

    def redraw(self) -> None:
        self.refresh(lambda: None)

    def refresh(
        self, step: Step, override: str = "", *, opens_pages: bool = True, retry: Step | None = None
    ) -> None:
        """Take a step, and keep it only if it and the drawing of it both succeed."""
        if self._is_waking:
            # A start is waiting for a library. A drawing now would store the first screen as the place.
            return
        stack, serial, roll_back = self.pages.stack, self.pages.new_serial(), self._checkpoint()
        try:
            step()
            self._follow()
            self.drawing(opened_after=serial if opens_pages else inf)
        except Exception as error:
            self.pages.stack = stack
            roll_back()
            if self._extras.put_off(error, retry or (lambda: self.refresh(step, override))):
                return
            refusal = self._refusal(error)
            self.notices.showing = Notice(refusal=refusal, override=override if refusal.overridable else "")
            self._draw_something()
        self._keep()
        self._present(self._drawn)

    def drawing(self, opened_after: float = inf) -> Drawing:
        """A page whose subject has gone, as after an undo, closes. One that was just opened says why."""
        while True:
            try:
                self._drawn = self.layout.draw(view := self._view(), self.pages, self.notices.showing)
            except Refusal:
                if len(self.pages.frames) == 1 or self.pages.frames[-1].serial > opened_after:
                    raise
                self.pages.close()
            else:
                self._background.want(view.jobs)
                return self._drawn

    def _draw_something(self) -> None:
        """Back away from pages that cannot be drawn."""
        try:
            self.drawing()
        except Exception as error:
            self.notices.showing = Notice(refusal=self._refusal(error))
            if len(self.pages.frames) > 1:
                self.pages.close()
                self._draw_something()
            else:
                self._drawn = self._last_resort()

    def _refusal(self, error: Exception) -> Refusal:
        if refusal := error if isinstance(error, Refusal) else refusal_for(error):
            return refusal
        self._report(error)
        return Refusal(self.trouble)

    @abstractmethod
    def _view(self) -> View: ...

    @abstractmethod
    def _last_resort(self) -> Drawing:
        """What to show when even the bottom page cannot be drawn."""

    @abstractmethod
    def _present(self, drawing: Drawing) -> None:
        """Paint it here, or send it over the wire."""

    def _checkpoint(self) -> Step:
        """Before a step: return what would put back everything but the pages."""
        return lambda: None

    def _follow(self) -> None:
        """After a step: bring the pages in line with the campaign."""
        return

    def _keep(self) -> None:
        """After a drawing: store what has changed."""
        return
