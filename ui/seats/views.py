"""What a seat's pages are drawn from, and what each game gives them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.seats.view import PlayerView
from ui.kit.markup import Markup
from ui.kit.pages import Content, Page, View


@dataclass(frozen=True, kw_only=True)
class SeatView(View):
    """Its campaign is the filtered one, and its shelf is empty."""

    player: PlayerView
    screens: "SeatScreens"

    @property
    def hero(self) -> int:
        return self.player.seat.hero or 0

    @property
    def watches(self) -> bool:
        return self.player.seat.watches

    @property
    def asked(self) -> Command | None:
        return self.player.seat.asked


class SeatPage(Page, ABC):
    """A page that only a player's phone shows."""

    @abstractmethod
    def at_seat(self, view: SeatView) -> Content: ...

    def draw(self, view: View) -> Content:
        return self.at_seat(seated(view))


def seated(view: View) -> SeatView:
    if not isinstance(view, SeatView):
        raise Refusal("That page belongs on a player's phone.")
    return view


class SeatScreens(ABC):
    """A game's part of a seat. Except for `askable`, these are called only for a hero who is in play."""

    @abstractmethod
    def new_hero(self) -> Page: ...

    @abstractmethod
    def sheet(self, view: SeatView) -> Markup:
        """The whole of the hero."""

    @abstractmethod
    def actions(self, view: SeatView) -> Markup:
        """The buttons of the dock."""

    def is_up(self, view: SeatView) -> bool:
        """Whether the hero may take the next turn."""
        return False

    def decision(self, view: SeatView) -> Page | None:
        """The sheet that asks what this player must answer next."""
        return None

    def askable(self, view: View, page: Page) -> Command | None:
        """On the GM's device: the roll that this page sets up, if a player could be asked to make it."""
        return None
