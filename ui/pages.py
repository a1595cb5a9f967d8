"""Pages: what one is given, what it returns, and how a route finds it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from engine.campaign import Campaign
from engine.core.refusal import Refusal
from engine.doubledown.table import Table
from engine.osrplus.roster import Roster
from engine.session import Session
from ui.kit.markup import EMPTY, Markup
from ui.platform.device import Device
from ui.storage.place import Fields
from ui.storage.shelf import Shelf

T = TypeVar("T")

# Outside every limit, so that the engine refuses it with the field's own message.
NOT_A_NUMBER = -99_999


@dataclass(frozen=True)
class View:
    """All that a page is drawn from."""

    device: Device
    shelf: Shelf
    campaign_id: str | None
    open_session: Session | None
    fields: Fields
    refusal: Refusal | None = None

    @property
    def session(self) -> Session:
        if not self.open_session:
            raise Refusal("Open a campaign first.")
        return self.open_session

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    @property
    def table(self) -> Table:
        return self.campaign.table

    @property
    def roster(self) -> Roster:
        return self.campaign.roster

    def get(self, name: str, default: T) -> T:
        value: T = self.fields.get(name, default)
        return value

    def id(self, name: str, default: int | None = None) -> int | None:
        return self.get(name, default)

    def typed(self, name: str, default: str | int) -> str:
        """What a box holds. A field that is set to None goes back to its default."""
        value = self.fields.get(name)
        return str(default if value is None else value)

    def text(self, name: str, default: str = "") -> str:
        return self.typed(name, default).strip()

    def flag(self, name: str, default: bool = False) -> bool:
        return self.get(name, default)

    def number(self, name: str, default: int) -> int:
        typed = self.typed(name, default).strip().replace("−", "-")
        return int(typed) if re.fullmatch(r"[+-]?\d{1,9}", typed) else NOT_A_NUMBER

    def ids(self, name: str, default: Any = ()) -> tuple[int, ...]:
        return tuple(self.get(name, default))


class Page(NamedTuple):
    """`parts` fill the body's slots, and one that changes is redrawn by itself.

    A screen starts again from the top when its `phase` changes.
    """

    title: str
    body: Markup
    footer: Markup = EMPTY
    tools: Markup = EMPTY
    parts: Mapping[str, Markup] = {}
    subtitle: str = ""
    phase: object = None
    bare: bool = False


Draw = Callable[[View], Page]


class Route(NamedTuple):
    draw: Draw
    is_sheet: bool
    is_tall: bool = False


_routes: dict[str, Route] = {}


def screen(draw: Draw) -> Draw:
    """A page that fills the window. Its route is its dotted name under `ui`."""
    _routes[dotted_name(draw)] = Route(draw, is_sheet=False)
    return draw


def sheet(draw: Draw) -> Draw:
    """A page that slides over the screen."""
    _routes[dotted_name(draw)] = Route(draw, is_sheet=True)
    return draw


def tall_sheet(draw: Draw) -> Draw:
    """A sheet whose content comes and goes. It keeps one height, so that nothing moves under the thumb."""
    _routes[dotted_name(draw)] = Route(draw, is_sheet=True, is_tall=True)
    return draw


def dotted_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__.removeprefix('ui.')}.{function.__name__}"


def find_route(name: str) -> Route:
    """A page's module is imported when it is first opened."""
    try:
        if name not in _routes:
            import_module(f"ui.{name.rpartition('.')[0]}")
        return _routes[name]
    except (ModuleNotFoundError, KeyError) as error:
        raise Refusal(f"There is no page called {name}.") from error


def slot(name: str) -> Markup:
    return Markup(f"<!--{name}-->")
