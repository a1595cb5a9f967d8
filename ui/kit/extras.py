"""Steps that need a library which is left out of the start."""

from engine.core.refusal import Refusal
from ui.kit.notices import Notices, Step
from ui.platform.device import Device, Extra

PURPOSES: dict[Extra, str] = {"pypdf": "reads PDFs"}


def with_extra(device: Device, notices: Notices, name: Extra, step: Step) -> None:
    """Take the step once the library can be imported, or say why it cannot."""

    def refuse() -> None:
        raise Refusal(
            f"The part of the app that {PURPOSES[name]} is not on this device yet. "
            "Connect to the internet, and try again."
        )

    device.load_extra(name, lambda is_loaded: notices.answer(step if is_loaded else refuse))
