"""What a tap can do. A button's meaning is an intent: an action's name and arguments, as JSON."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Concatenate, NewType, ParamSpec, TypeVar, overload

from ui.host import Host
from ui.kit.navigation import Navigator

Intent = NewType("Intent", str)
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
P = ParamSpec("P")

_OVERRIDE = "override"
_handlers: dict[str, tuple[Callable[..., None], tuple[type, ...]]] = {}
_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@overload
def action(a: type[A], /) -> Callable[[Callable[Concatenate[A, P], None]], Callable[P, Intent]]: ...
@overload
def action(
    a: type[A], b: type[B], /
) -> Callable[[Callable[Concatenate[A, B, P], None]], Callable[P, Intent]]: ...
@overload
def action(
    a: type[A], b: type[B], c: type[C], /
) -> Callable[[Callable[Concatenate[A, B, C, P], None]], Callable[P, Intent]]: ...
@overload
def action(
    a: type[A], b: type[B], c: type[C], d: type[D], /
) -> Callable[[Callable[Concatenate[A, B, C, D, P], None]], Callable[P, Intent]]: ...
def action(*needs: type) -> Callable[[Callable[..., None]], Callable[..., Intent]]:
    """Turn a handler into a function that makes intents for it.

    The handler is given what it `needs` from the window's services, then the same arguments.
    """

    def register(handler: Callable[..., None]) -> Callable[..., Intent]:
        name = f"{handler.__module__.removeprefix('ui.')}.{handler.__name__}"
        _handlers[name] = (handler, needs)
        return lambda *args, **kwargs: Intent(_dumps([name, args, kwargs]))

    return register


def overriding(intent: str, face: int | None) -> Intent:
    """The same tap, with the GM setting aside any rule that forbids it."""
    return Intent(_dumps([_OVERRIDE, [intent, face], {}]))


def perform(services: Mapping[type, Any], intent: str, face: int | None = None) -> None:
    """A tap on a pad also brings the die's `face`."""
    name, args, kwargs = json.loads(intent)
    if name == _OVERRIDE:
        services[Host].overriding = True
        return perform(services, *args)
    services[Navigator].explain("")
    handler, needs = _handlers[name]
    return handler(
        *(services[need] for need in needs), *args, **kwargs | ({} if face is None else {"face": face})
    )
