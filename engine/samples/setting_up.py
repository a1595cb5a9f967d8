"""Playing a sample up to where it starts."""

from dataclasses import replace

from ..core.play import Command
from ..session import Session


def played(session: Session, at: int, *commands: Command) -> Session:
    for command in commands:
        session = session.apply(command, _no_dice, at=at)
    # Undo should not take the sample apart.
    return replace(session, undo_steps=())


def _no_dice(sides: int) -> int:
    raise AssertionError("Setting up a sample rolls no dice.")
