"""The screens of each game. This is the only list of them."""

from ui.doubledown.screens import DoubleDownScreens
from ui.doubledown.seat.screens import DoubleDownSeat
from ui.kit.pages import GameScreens
from ui.osrplus.screens import OsrPlusScreens
from ui.osrplus.seat import OsrPlusSeat
from ui.seats.views import SeatScreens

SCREENS: dict[str, GameScreens] = {"doubledown": DoubleDownScreens(), "osrplus": OsrPlusScreens()}
SEATS: dict[str, SeatScreens] = {"doubledown": DoubleDownSeat(), "osrplus": OsrPlusSeat()}
