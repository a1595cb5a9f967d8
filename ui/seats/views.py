"""What a seat's pages are drawn from, and what each game gives them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.request import Askable, Request
from engine.seats.requests import to_answer
from engine.seats.view import PlayerView
from ui.kit.markup import EMPTY, Markup
from ui.kit.pages import Content, Page, View


@dataclass(frozen=True, kw_only=True)
class SeatView(View):
    """Its campaign is the filtered one, and its shelf is empty."""

    player: PlayerView
    shown_code: str = ""
    is_at_the_table: bool = True
    screens: "SeatScreens"

    @property
    def hero(self) -> int:
        return self.player.seat.hero or 0

    @property
    def code(self) -> str:
        return self.shown_code

    @property
    def watches(self) -> bool:
        return self.player.seat.watches

    @property
    def request(self) -> Request | None:
        """The one that this player's answer would go to."""
        return to_answer(self.player.requests, self.hero)

    @property
    def asked(self) -> Askable | None:
        return self.request.command if self.request else None

    @property
    def must_answer(self) -> bool:
        return self.request is not None and self.request.state == "asked"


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
    """A game's part of a seat. These are called only for a hero who is in play."""

    @abstractmethod
    def new_hero(self) -> Page: ...

    @abstractmethod
    def sheet(self, view: SeatView) -> Markup:
        """The whole of the hero."""

    @abstractmethod
    def actions(self, view: SeatView) -> Markup:
        """The buttons of the dock."""

    def between_nights(self, view: SeatView) -> Markup:
        """The buttons for what a player can change with no GM, if the game has a `sheet_alone`."""
        return EMPTY

    def is_up(self, view: SeatView) -> bool:
        """Whether the hero may take the next turn."""
        return False

    def decision(self, view: SeatView) -> Page | None:
        """The sheet for this player's choice in a roll that has landed."""
        return None

    def answer(self, view: SeatView) -> Page | None:
        """The sheet for what the GM has asked, if that is one of this game's own commands."""
        return None
