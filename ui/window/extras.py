"""Libraries that are left out of the start. A step that imports one is put off until it has been fetched."""

from collections.abc import Callable

from engine.core.refusal import Refusal
from ui.platform.device import Device

# As in `EXTRAS`, in table_stakes/builder/library.py.
PURPOSES = {"pypdf": "reads PDFs", "markdown_it": "reads notes and pastes"}


class Extras:
    def __init__(self, device: Device) -> None:
        self.waiting: list[Callable[[], object]] = []
        self._device = device
        self._has_failed = False

    def put_off(self, error: Exception, retry: Callable[[], object]) -> bool:
        """Return whether the error is that of an extra that may yet come."""
        if self._has_failed or not (name := _missing(error)):
            return False
        self.waiting.append(retry)
        self._device.load_extra(name, lambda is_loaded: self._go_on(retry, is_loaded))
        return True

    def _go_on(self, retry: Callable[[], object], is_loaded: bool) -> None:
        if retry in self.waiting:
            self.waiting.remove(retry)
            self._has_failed = not is_loaded
            retry()
            self._has_failed = False


def refusal_for(error: Exception) -> Refusal | None:
    if not (name := _missing(error)):
        return None
    return Refusal(
        f"The part of the app that {PURPOSES[name]} is not on this device yet. "
        "Connect to the internet, and try again."
    )


def _missing(error: Exception) -> str | None:
    name = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    # Our own readers come with the Markdown parser.
    return "markdown_it" if name in ("engine", "ui") else name if name in PURPOSES else None
