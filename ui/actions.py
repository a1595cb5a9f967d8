"""What a tap can do. A button carries an intent: an action's name and arguments, as JSON."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, NewType, ParamSpec

from engine.core.play import Command
from engine.formats.codec import encode
from ui.pages import dotted_name
from ui.storage.place import OPENED_WITH, Fields

if TYPE_CHECKING:
    from ui.app import App

Intent = NewType("Intent", str)
P = ParamSpec("P")

_handlers: dict[str, Callable[..., None]] = {}
_dumps = json.JSONEncoder(separators=(",", ":")).encode


def action(handler: Callable[Concatenate["App", P], None]) -> Callable[P, Intent]:
    """Turn a handler into a function that makes intents for it, with the same arguments."""
    name = dotted_name(handler)
    _handlers[name] = handler

    def intent(*args: P.args, **kwargs: P.kwargs) -> Intent:
        return Intent(_dumps([name, args, kwargs]))

    return intent


def perform(app: "App", intent: str) -> None:
    name, args, kwargs = json.loads(intent)
    _handlers[name](app, *args, **kwargs)


@action
def show(app: "App", route: str, /, **fields: Any) -> None:
    app.show(route, fields)


@action
def swap(app: "App", route: str, /, **fields: Any) -> None:
    """Show a page in place of this one."""
    app.place = app.place.popped()
    app.show(route, fields)


@action
def back(app: "App") -> None:
    app.dismiss()


@action
def start_afresh(app: "App") -> None:
    """Throw away a draft that was restored."""
    route, fields, _ = app.place.frames[-1]
    app.show(route, fields[OPENED_WITH])


@action
def fill(app: "App", fields: Fields) -> None:
    app.place = app.place.filled(fields)


@action
def undo(app: "App") -> None:
    app.undo()


@action
def redo(app: "App") -> None:
    app.redo()


@action
def dismiss(app: "App") -> None:
    """Any tap clears the last message, so there is nothing left to do."""


def send(command: Command, then: str = "close", fields: Fields | None = None) -> Intent:
    """Run a command. `then` is "close", "stay", "table" or a route; `fields` go to the page left on top."""
    return _send(type(command).__name__, encode(command), then, fields or {})


def overriding(intent: str) -> Intent:
    return _override(intent)


@action
def _send(app: "App", name: str, command: str, then: str, fields: Fields) -> None:
    app.run(Command.from_data({name: json.loads(command)}), then, fields)


@action
def _override(app: "App", intent: str) -> None:
    app.override = True
    perform(app, intent)
