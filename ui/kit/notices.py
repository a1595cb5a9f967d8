"""What the app says back."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.refusal import Refusal
from ui.platform.device import Device

NOTICE_SECONDS = 8

Step = Callable[[], object]


class Notice(NamedTuple):
    """The answer to the last tap: news, or a refusal and the intent that would override it."""

    text: str = ""
    refusal: Refusal | None = None
    override: str = ""


class Notices:
    """An action that finishes later comes back into the loop through `answer` or, unasked, `refresh`."""

    def __init__(self, device: Device, refresh: Callable[[Step], None]) -> None:
        self.showing = Notice()
        self.unheard = ""
        self.refresh = refresh
        self._device = device

    def answer(self, step: Step) -> None:
        self.showing = Notice()
        self.refresh(step)

    def say(self, text: str) -> None:
        """It joins any news that is showing."""
        old = self.showing.text
        notice = self.showing = Notice(old if text in old else f"{old} {text}".strip())
        self.unheard = notice.text

        def fade() -> None:
            if self.showing is notice:
                self.answer(lambda: None)

        self._device.later(fade, NOTICE_SECONDS)
