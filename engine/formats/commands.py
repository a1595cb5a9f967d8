"""A command as JSON: its name, and its fields."""

from dataclasses import is_dataclass
from typing import Any

from ..core.play import Command
from ..core.refusal import Refusal
from .codec import decode, to_data


def command_data(command: Command) -> dict[str, Any]:
    return {type(command).__name__: to_data(command)}


def read_command(data: object) -> Command:
    if not isinstance(data, dict) or len(data) != 1:
        raise Refusal("A command is one name and its fields.")
    ((name, given),) = data.items()
    # The abstract kinds of command are registered too, and are not dataclasses.
    if not is_dataclass(Command.by_name.get(name)):
        raise Refusal(f"There is no command called {name!a}.")
    return decode(Command.by_name[name], given)
